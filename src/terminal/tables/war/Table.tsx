import { Box } from 'ink';
import type { ReactNode } from 'react';
import { opponentOf, type Seat } from '../../../core/game/game.ts';
import type { Language } from '../../../core/language/message.ts';
import type { Card } from '../../../core/tiles/card.ts';
import { cardLabel } from '../../../core/tiles/card.ts';
import { sum } from '../../../core/util/lists.ts';
import { shortened } from '../../../core/util/width.ts';
import type { WarMove, WarView } from '../../../games/war/index.ts';
import { m } from '../../../games/war/words.en.ts';
import { inBattle, laysOnShow, outcome, warWords } from '../../../games/war/words.ts';
import { type CardSize, cardBack, cardSpace } from '../../drawing/card.ts';
import { faint, strong } from '../../drawing/palette.ts';
import { beside, centred, type Picture, padded, stacked, withTarget } from '../../drawing/picture.ts';
import { Art, Middle } from '../../widgets/Art.tsx';
import type { TableProps } from '../drawing.ts';
import { MoveLine } from '../shared/MoveLine.tsx';
import { laidPicture, scaleFor } from './battle.ts';

type Props = TableProps<WarView, WarMove> & { readonly peeking: boolean };

const LARGEST = { columns: 110, rows: 29 };
const STACK_COLUMNS = 10;

function pile(t: Language, count: number, label: string, size: CardSize): Picture {
  return stacked([
    count > 0 ? cardBack(size, { below: String(count) }) : cardSpace(size, faint(t(m.emptyPile))),
    [faint(label)],
  ]);
}

function army({ view, names, area, peeking, faceUp }: Props, seat: Seat, columns: number): Picture {
  const { t } = names;
  const scale = scaleFor(area);
  const { up, pilesColumns } = scale;
  const { stack, winnings } = view.armies[seat];
  const score = view.scores[seat];
  const reshuffled = laysOnShow(view)[seat].at(-1)?.reshuffled;
  const title = `${names.of(seat)}: ${strong(String(score))}`;
  const hidden = (pile: number): readonly Card[] | undefined => faceUp?.[pile].tiles as readonly Card[] | undefined;
  const next = hidden(seat)?.map(cardLabel);
  const bar = seat === (view.seat ?? 0) ? '═'.repeat(score) + faint('·'.repeat(52 - score)) : '';
  const share = next === undefined ? bar : shortened(t(m.nextCards({ cards: next })), columns - pilesColumns);
  const stackLabel = centred(t(reshuffled ? m.reshuffled : m.stack), STACK_COLUMNS);
  const piles = beside([withTarget('place:', pile(t, stack, stackLabel, up)), pile(t, winnings, t(m.winnings), up)], 1);
  const laid = [
    ...laidPicture(view, seat, peeking || faceUp !== null, columns - pilesColumns, scale, hidden(2 + seat)),
    '',
  ];
  return [padded(title, pilesColumns) + share, ...beside([piles.map((line) => padded(line, pilesColumns)), laid])];
}

function chant({ view, names, area }: Props): string {
  const { pilesColumns } = scaleFor(area);
  const { t } = names;
  const going = inBattle(view);
  const number = Math.max(1, view.battlesFought + Number(going));
  const battle = padded(faint(t(m.battle({ number }))), pilesColumns);
  const atStake = sum(view.armies.flatMap(({ lays }) => lays.map(({ down }) => down + 1)));
  const result = strong(outcome(view, names));
  return battle + (going ? `${result} ${t(m.atStake({ count: atStake }))}` : `${t(m.chant)} ${result}`);
}

export function WarTable(props: Props): ReactNode {
  const { view, names, area } = props;
  const near = view.seat ?? 0;
  const columns = Math.min(area.columns, LARGEST.columns);
  return (
    <>
      <Middle>
        <Box
          flexDirection="column"
          justifyContent="space-evenly"
          width={columns}
          height={Math.min(area.rows - 1, LARGEST.rows)}
        >
          <Art>{army(props, opponentOf(near), columns)}</Art>
          <Art>{chant(props)}</Art>
          <Art>{army(props, near, columns)}</Art>
        </Box>
      </Middle>
      <MoveLine {...props} label={(move) => warWords.label(view, move, names)} />
    </>
  );
}
