import type { PointerEvent, ReactNode } from 'react';
import { useRef } from 'react';
import type { HandMove } from '../../core/game/rounds.ts';
import type { Names } from '../../core/match/names.ts';
import { domino } from '../../core/tiles/domino.ts';
import { clamp } from '../../core/util/lists.ts';
import type { Choice } from '../../games/shared/picking.ts';
import { Tile } from '../board/Tile.tsx';
import { useSize } from '../board/use-size.ts';
import type { Face, HandTile, Size } from '../tables/drawing.ts';
import { handLayout } from './hand-layout.ts';
import { m } from './messages.en.ts';
import './hand.css';

/** What makes the tiles of a hand into buttons. */
export interface Lifting {
  /** The tile that is being dragged. */
  readonly dragged: string | null;
  /** Puts the tiles into the order that the player has chosen. */
  arrange(tiles: readonly HandTile[]): readonly HandTile[];
  lift(slot: number): void;
  grab(event: PointerEvent, tile: HandTile): void;
}

interface Props {
  readonly tiles: readonly HandTile[];
  readonly choice: Choice;
  readonly names: Names;
  /** The size of the whole table. */
  readonly table: Size;
  readonly lifting?: Lifting;
}

function nameOfFace(face: Face, names: Names): string {
  if (face.kind === 'back') return names.t(m.faceDown);
  return face.kind === 'card' ? names.card(face.card) : domino(...face.halves).name;
}

/** The viewer's tiles. On their turn, those that cannot be played are dimmed. */
export function Hand({ tiles, choice, names, table, lifting }: Props): ReactNode {
  const { t } = names;
  const element = useRef<HTMLFieldSetElement>(null);
  const width = useSize(element)?.width ?? table.width;
  const isBeside = width < table.width * 0.6;
  const room = { width, height: table.height * (isBeside ? 0.52 : tiles.length > 16 ? 0.3 : 0.25) };
  const layout = handLayout(tiles.length, room, clamp(table.height / 14, isBeside ? 48 : 30, 58));
  const isChoosing = choice.slots.some((moves) => moves.length > 0);

  function button(tile: HandTile): ReactNode {
    const { id, face, slot, mark } = tile;
    const fits = slot !== null && choice.slots[slot]?.some((move) => (move as HandMove).tile);
    const isLifted = slot !== null && slot === choice.slot;
    const isDim = isChoosing && slot !== null && !fits;
    const name = nameOfFace(face, names);
    const marked = mark ? t(m.markedTile({ tile: name, mark })) : name;
    const label = isDim ? t(m.tileThatDoesNotFit({ tile: marked })) : marked;
    return (
      <button
        key={id}
        type="button"
        className="hand-tile"
        style={{ width: layout.width, height: layout.height }}
        disabled={!lifting || slot === null}
        tabIndex={fits ? 0 : -1}
        aria-label={label}
        aria-pressed={isLifted}
        data-tile={id}
        data-dragged={lifting?.dragged === id}
        data-pick={lifting && fits ? name : undefined}
        onClick={() => slot !== null && lifting?.lift(slot)}
        onPointerDown={(event) => fits && lifting?.grab(event, tile)}
      >
        <Tile face={face} size={layout.half} look={isDim ? 'dim' : isLifted ? 'last' : undefined} />
        {mark && <span className="mark">{mark}</span>}
      </button>
    );
  }

  return (
    <fieldset ref={element} className="hand" aria-label={t(m.hand)} data-repeats>
      <div style={{ maxWidth: layout.columns * layout.width, minHeight: layout.height }}>
        {(lifting?.arrange(tiles) ?? tiles).map(button)}
      </div>
    </fieldset>
  );
}
