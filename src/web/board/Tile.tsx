import type { ReactNode } from 'react';
import type { Card, Suit } from '../../core/tiles/card.ts';
import { colourOf, rankName } from '../../core/tiles/card.ts';
import type { Face, Piece } from '../tables/drawing.ts';
import { pipsOf } from './pips.ts';
import './tile.css';

/** The side of one half, in a tile's own SVG units. */
export const HALF = 100;

/** Paths, since some phones draw the suits' characters as emoji. */
const SUITS: Readonly<Record<Suit, string>> = {
  S: 'M0-32C10-16 29-8 29 8C29 22 11 26 3 14C4 23 7 28 12 32H-12C-7 28-4 23-3 14C-11 26-29 22-29 8C-29-8-10-16 0-32Z',
  H: 'M0 31C-9 16-30 4-30-13C-30-32-5-34 0-15C5-34 30-32 30-13C30 4 9 16 0 31Z',
  D: 'M0-33Q11-14 26 0Q11 14 0 33Q-11 14-26 0Q-11-14 0-33Z',
  C: 'M-8-5A15 15 0 1 1 8-5A15 15 0 1 1 3 14Q4 26 12 32H-12Q-4 26-3 14A15 15 0 1 1-8-5Z',
};
const STAR = 'M0-32L8-11L31-10L13 5L19 27L0 14L-19 27L-13 5L-31-10L-8-11Z';

/** The way that is down on the screen, in a turned tile's own terms. Its thickness shows there. */
const downFor = (turn: number): number[] => [Math.sin, Math.cos].map((part) => part((turn * Math.PI) / 180));

const BODY = { x: -48, y: -98, width: 96, height: 196, rx: 13 };

/** The rank and the suit read upright, however the tile is turned. */
function CardFace({ card, turn }: { readonly card: Card; readonly turn: number }): ReactNode {
  if (!card.suit)
    return (
      <>
        <path className="pips-red" d={STAR} transform="translate(0 -44)" />
        <path className="pips-black" d={STAR} transform="rotate(180) translate(0 -44)" />
      </>
    );
  return (
    <g className={`pips-${colourOf(card)}`}>
      <text className="tile-rank" y={26} transform={`translate(0 -44) rotate(${-turn})`}>
        {rankName(card.rank)}
      </text>
      <path d={SUITS[card.suit]} transform={`translate(0 44) rotate(${-turn})`} />
    </g>
  );
}

function Markings({ face, turn }: { readonly face: Face; readonly turn: number }): ReactNode {
  if (face.kind === 'card') return <CardFace card={face.card} turn={turn} />;
  if (face.kind === 'back') return <path className="tile-emblem" d="M-32-82H32V82H-32ZM0-26L16 0L0 26L-16 0Z" />;
  const { halves, isChinese = false } = face;
  return (
    <>
      {!isChinese && <path className="tile-bar" d="M-36 0H36" />}
      {[-1, 1].map((side, half) =>
        pipsOf(halves[half], isChinese, halves[0] === halves[1]).map(({ path, paint }) => (
          <path key={`${side}${paint}`} className={paint} d={path} transform={`translate(0 ${side * 49})`} />
        )),
      )}
    </>
  );
}

type TileProps = Pick<Piece, 'face' | 'turn' | 'look'>;

/** A tile inside an SVG, upright about the origin. Whoever places it also turns it. */
export function TileShape({ face, turn = 0, look }: TileProps): ReactNode {
  const [x, y] = downFor(turn);
  return (
    <g className="tile-shape" data-look={look} data-face={face.kind}>
      <rect className="tile-shadow" {...BODY} transform={`translate(${x * 13} ${y * 13})`} />
      <rect className="tile-side" {...BODY} transform={`translate(${x * 7} ${y * 7})`} />
      <rect className="tile-top" {...BODY} />
      <Markings face={face} turn={turn} />
      {look === 'dim' && <rect className="tile-veil" {...BODY} />}
    </g>
  );
}

/** A tile by itself, `size` pixels to a half, or as many as the CSS variable `--half` says. It is only a picture, with no name. */
export function Tile({ size, ...tile }: TileProps & { readonly size?: number }): ReactNode {
  const { turn = 0 } = tile;
  const [across, down] = turn % 180 === 0 ? [1, 2] : [2, 1];
  const half = size === undefined ? 'var(--half, 24px)' : `${size}px`;
  return (
    <svg
      className="tile"
      aria-hidden="true"
      viewBox={`${(-across * HALF) / 2} ${(-down * HALF) / 2} ${across * HALF} ${down * HALF}`}
      style={{ width: `calc(${across} * ${half})`, height: `calc(${down} * ${half})` }}
    >
      <g transform={`rotate(${turn})`}>
        <TileShape {...tile} />
      </g>
    </svg>
  );
}
