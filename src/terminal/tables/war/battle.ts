import type { Seat } from '../../../core/game/game.ts';
import type { Card } from '../../../core/tiles/card.ts';
import { times } from '../../../core/util/lists.ts';
import type { WarView } from '../../../games/war/index.ts';
import { inBattle, laysOnShow } from '../../../games/war/words.ts';
import { type CardSize, cardBack, cardColumns, cardSpace, cardTile } from '../../drawing/card.ts';
import { faint } from '../../drawing/palette.ts';
import { beside, type Picture } from '../../drawing/picture.ts';
import type { Size } from '../../tty/terminal.ts';

/** The sizes of the tiles that are turned up, and of those laid face down, and the width of a player's two piles. */
export interface Scale {
  readonly up: CardSize;
  readonly down: CardSize;
  readonly pilesColumns: number;
}

const ROOMY_ROWS = 28;

export const USUAL_SCALE: Scale = { up: 'large', down: 'small', pilesColumns: 22 };

export const scaleFor = ({ rows }: Size): Scale =>
  rows >= ROOMY_ROWS ? { up: 'huge', down: 'large', pilesColumns: 26 } : USUAL_SCALE;

/** The face-down tiles of a battle that is going on are only a count, unless a replay supplies them as `secret`. */
function faceDown(
  down: number | readonly Card[],
  peeking: boolean,
  secret: readonly Card[],
  size: CardSize,
): Picture[] {
  const cards = typeof down === 'number' ? times(down, (index) => secret.at(index)) : down;
  return cards.map((card) => (card && peeking ? cardTile(card, size) : cardBack(size)));
}

/** What one seat has laid in the battle on show. If there is no room for all its Show Downs, the last ones are drawn. */
export function laidPicture(
  view: WarView,
  seat: Seat,
  peeking: boolean,
  columns: number,
  scale: Scale,
  secret: readonly Card[] = [],
): Picture {
  const all = laysOnShow(view);
  const lays = all[seat];
  if (lays.length === 0) return cardSpace(scale.up);

  const showDownColumns = 2 + 3 * cardColumns(scale.down) + cardColumns(scale.up);
  const fitting = 1 + Math.floor((columns - cardColumns(scale.up)) / showDownColumns);
  const longest = Math.max(...all.map(({ length }) => length));
  const first = longest <= fitting ? 0 : Math.min(lays.length - 1, longest - fitting + 1);
  const won = !inBattle(view) && view.lastBattle?.winner === seat;
  const shown = lays
    .slice(first)
    .map(({ down, up }, index, { length }) =>
      beside([
        ...faceDown(down, peeking, secret.slice(Math.max(0, first + index - 1) * 3), scale.down),
        cardTile(up, scale.up, won && index === length - 1 ? { surface: 'lit' } : {}),
      ]),
    );
  return beside([...(first > 0 ? [[faint('…')]] : []), ...shown], 2);
}
