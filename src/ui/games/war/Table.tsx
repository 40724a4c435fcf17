import { Box } from 'ink';
import type { ReactNode } from 'react';
import { opponentOf, type Seat } from '../../../games/game.ts';
import type { WarMove, WarView } from '../../../games/war/index.ts';
import { counted, grouped } from '../../../util/text.ts';
import { cardBack, cardLabel, cardSpace } from '../../art/card.ts';
import { faint, strong } from '../../art/palette.ts';
import { beside, type Picture, padded, shortened, stacked } from '../../art/picture.ts';
import { Art } from '../../parts/Art.tsx';
import { MoveLine } from '../../parts/MoveLine.tsx';
import type { TableProps } from '../presenter.ts';
import { laidPicture } from './battle.ts';
import { inBattle, laysOnShow, outcome, warWords } from './words.ts';

type Props = TableProps<WarView, WarMove>;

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
  const next = (faceUp?.[seat].tiles as readonly Parameters<typeof cardLabel>[0][] | undefined)
    ?.map(cardLabel)
    .join(' ');
  const share =
    next === undefined
      ? '═'.repeat(score) + faint('·'.repeat(52 - score))
      : shortened(`next: ${next}`, columns - PILES_COLUMNS);
  const piles = beside([pile(stack, reshuffled ? 'reshuffled' : '  stack   '), pile(winnings, 'winnings')], 1);
  const laid = [...laidPicture(view, seat, peeking || faceUp !== null, columns - PILES_COLUMNS), ''];
  return [padded(title, PILES_COLUMNS) + share, ...beside([piles.map((line) => padded(line, PILES_COLUMNS)), laid])];
}

function chant({ view, names }: Props): string {
  const battle = view.battlesFought + (inBattle(view) || view.battlesFought === 0 ? 1 : 0);
  const cry = inBattle(view) ? '' : '"I, De, Clare, War!" ';
  const stake = inBattle(view)
    ? ` ${counted(
        view.armies.flatMap(({ lays }) => lays).reduce((n, { down }) => n + down + 1, 0),
        'tile',
      )} at stake.`
    : '';
  return padded(faint(`battle ${grouped(battle)}`), PILES_COLUMNS) + cry + strong(outcome(view, names)) + stake;
}

export function WarTable(props: Props): ReactNode {
  const { view, names, room } = props;
  const near = view.seat ?? 0;
  const columns = Math.min(room.columns, WIDEST);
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
