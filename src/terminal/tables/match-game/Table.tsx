import type { ReactNode } from 'react';
import type { Seat } from '../../../core/game/game.ts';
import type { Card } from '../../../core/tiles/card.ts';
import { shortened } from '../../../core/util/width.ts';
import type { MatchGameView } from '../../../games/match-game/index.ts';
import type { MatchGameMove } from '../../../games/match-game/rules.ts';
import { m } from '../../../games/match-game/words.en.ts';
import { matchGameWords } from '../../../games/match-game/words.ts';
import { cardBack, cardTile } from '../../drawing/card.ts';
import { faint, strong } from '../../drawing/palette.ts';
import { beside, centred, type Picture, stacked } from '../../drawing/picture.ts';
import { Art, Middle } from '../../widgets/Art.tsx';
import type { TableProps } from '../drawing.ts';
import { MoveLine } from '../shared/MoveLine.tsx';
import { nameTag } from '../shared/seats.ts';
import { boardPicture } from './board.ts';

type Props = TableProps<MatchGameView, MatchGameMove>;

const MIDDLE_COLUMNS = 16;
const ROOMY = { columns: 102, rows: 25 };

function player({ view, names, area, choice, faceUp }: Props, seat: Seat): Picture {
  const size = area.columns >= ROOMY.columns && area.rows >= ROOMY.rows ? 'large' : 'small';
  const set = view.sets ? ` · ${names.t(m.ranks({ set: view.sets[seat] }))}` : '';
  const title = `${nameTag(view, names, seat, 12)} ${strong(String(view.scores[seat]))}${faint(`/24${set}`)}`;
  const hidden = faceUp?.[seat].tiles as readonly Card[] | undefined;
  return [title, ...boardPicture(names.t, view, seat, { size, move: choice.move, hidden })];
}

/** Between the boards: the toss, and later the tile that is changing hands. */
function between({ view, names }: Props): Picture {
  const { t } = names;
  const { toss, turned, turn, step } = view;
  if (turn === null) return [];
  if (turned) {
    const who = { ...names.person(turn), name: shortened(names.of(turn), MIDDLE_COLUMNS - 8) };
    const label = t(m.tileFor({ who }));
    return stacked([cardTile(turned.card, 'large'), [strong(turn === 0 ? `◂ ${label}` : `${label} ▸`)]]);
  }
  if (!toss) return stacked([[faint(t(m.theToss))], cardBack('large')]);
  if (step === 'reveal') return [];
  const tiles = toss.turned.map((card, index, { length }) => cardTile(card, index === length - 1 ? 'large' : 'small'));
  return stacked([[faint(t(m.theCall({ colour: toss.call })))], ...tiles]);
}

export function MatchGameTable(props: Props): ReactNode {
  const { view, names, choice } = props;
  const middle = ['', ...between(props)].map((line) => centred(line, MIDDLE_COLUMNS));
  return (
    <>
      <Middle>
        <Art>{beside([player(props, 0), middle, player(props, 1)], 1)}</Art>
      </Middle>
      <MoveLine
        {...props}
        moves={view.step === 'reveal' ? undefined : choice.slots.flat()}
        label={(move) => matchGameWords.label(view, move, names)}
        nothing={names.t(m.columnDone)}
      />
    </>
  );
}
