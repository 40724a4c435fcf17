import type { Card } from '../../../core/tiles/card.ts';
import { type Domino, otherHalf } from '../../../core/tiles/domino.ts';
import type { Face } from '../drawing.ts';

export const BACK: Face = { kind: 'back' };

export const faceOf = (first: number, second: number): Face => ({ kind: 'domino', halves: [first, second] });

/** `first` is the half that is on top while the tile stands upright. */
export const dominoFace = (tile: Domino, first: number = tile.high): Face => faceOf(first, otherHalf(tile, first));

export const cardFace = (card: Card): Face => ({ kind: 'card', card });
