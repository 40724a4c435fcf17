import { Box } from 'ink';
import type { ReactNode } from 'react';
import { opponentOf, type Seat } from '../../../games/game.ts';
import type { WarMove, WarView } from '../../../games/war/index.ts';
import type { Card } from '../../../tiles/card.ts';
import { sum } from '../../../util/lists.ts';
import { counted, grouped } from '../../../util/text.ts';
import { cardBack, cardLabel, cardSpace } from '../../art/card.ts';
import { faint, strong } from '../../art/palette.ts';
import { beside, type Picture, padded, shortened, stacked, withTarget } from '../../art/picture.ts';
import { Art } from '../../parts/Art.tsx';
import { MoveLine } from '../../parts/MoveLine.tsx';
import type { TableProps } from '../../parts/presenter.ts';
import { laidPicture } from './battle.ts';
import { inBattle, laysOnShow, outcome, warWords } from './words.ts';

type Props = TableProps<WarView, WarMove> & { readonly peeking: boolean };

const PILES_COLUMNS = 22;
const WIDEST = 104;

function pile(count: number, label: string): Picture {
  return stacked([
    count > 0 ? cardBack('large', { below: String(count) }) : cardSpace('large', faint('none')),
    [faint(label)],
  ]);
}

function army({ view, names, peeking, faceUp }: Props, seat: Seat, columns: number): Picture {
  const { stack, winnings } = view.armies[seat];
  const score = view.scores[seat];
  const reshuffled = laysOnShow(view)[seat].at(-1)?.reshuffled;
  const title = `${names.of(seat)} ${strong(String(score))}`;
  const hidden = (pile: number): readonly Card[] | undefined => faceUp?.[pile].tiles as readonly Card[] | undefined;
  const next = hidden(seat)?.map(cardLabel).join(' ');
  const share =
    next === undefined
      ? '═'.repeat(score) + faint('·'.repeat(52 - score))
      : shortened(`next: ${next}`, columns - PILES_COLUMNS);
  const piles = beside(
    [withTarget('place:', pile(stack, reshuffled ? 'reshuffled' : '  stack   ')), pile(winnings, 'winnings')],
    1,
  );
  const laid = [...laidPicture(view, seat, peeking || faceUp !== null, columns - PILES_COLUMNS, hidden(2 + seat)), ''];
  return [padded(title, PILES_COLUMNS) + share, ...beside([piles.map((line) => padded(line, PILES_COLUMNS)), laid])];
}

function chant({ view, names }: Props): string {
  const going = inBattle(view);
  const battle = padded(faint(`battle ${grouped(Math.max(1, view.battlesFought + Number(going)))}`), PILES_COLUMNS);
  const atStake = sum(view.armies.flatMap(({ lays }) => lays.map(({ down }) => down + 1)));
  const result = strong(outcome(view, names));
  return battle + (going ? `${result} ${counted(atStake, 'tile')} at stake.` : `"I, De, Clare, War!" ${result}`);
}

export function WarTable(props: Props): ReactNode {
  const { view, names, area } = props;
  const near = view.seat ?? 0;
  const columns = Math.min(area.columns, WIDEST);
  return (
    <>
      <Box flexGrow={1} flexDirection="column" justifyContent="space-evenly" alignSelf="center" width={columns}>
        <Art>{army(props, opponentOf(near), columns)}</Art>
        <Art>{chant(props)}</Art>
        <Art>{army(props, near, columns)}</Art>
      </Box>
      <MoveLine {...props} label={(move) => warWords.label(view, move, names)} />
    </>
  );
}
