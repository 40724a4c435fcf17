import type { Seat } from '../../../games/game.ts';
import type { WarView } from '../../../games/war/index.ts';
import type { Card } from '../../../tiles/card.ts';
import { times } from '../../../util/lists.ts';
import { type CardSize, cardBack, cardSpace, cardTile } from '../../art/card.ts';
import { faint } from '../../art/palette.ts';
import { beside, type Picture } from '../../art/picture.ts';
import { inBattle, laysOnShow } from './words.ts';

const SHOW_DOWN_COLUMNS = 24;

/** The face-down tiles of a battle that is going on are only a count, unless a replay supplies them as `secret`. */
function faceDown(down: number | readonly Card[], peeking: boolean, secret: readonly Card[]): Picture[] {
  const cards = typeof down === 'number' ? times(down, (index) => secret.at(index)) : down;
  return cards.map((card) => (card && peeking ? cardTile(card, 'small') : cardBack('small')));
}

/** What one seat has laid in the battle on show. If there is no room for all its Show Downs, the last ones are drawn. */
export function laidPicture(
  view: WarView,
  seat: Seat,
  peeking: boolean,
  columns: number,
  secret: readonly Card[] = [],
): Picture {
  const size: CardSize = 'large';
  const all = laysOnShow(view);
  const lays = all[seat];
  if (lays.length === 0) return cardSpace(size);

  const fitting = 1 + Math.floor((columns - 7) / SHOW_DOWN_COLUMNS);
  const longest = Math.max(...all.map(({ length }) => length));
  const first = longest <= fitting ? 0 : Math.min(lays.length - 1, longest - fitting + 1);
  const won = !inBattle(view) && view.lastBattle?.winner === seat;
  const shown = lays
    .slice(first)
    .map(({ down, up }, index, { length }) =>
      beside([
        ...faceDown(down, peeking, secret.slice(Math.max(0, first + index - 1) * 3)),
        cardTile(up, size, won && index === length - 1 ? { surface: 'lit' } : {}),
      ]),
    );
  return beside([...(first > 0 ? [[faint('…')]] : []), ...shown], 2);
}
