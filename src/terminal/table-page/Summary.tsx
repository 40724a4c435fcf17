import { Box } from 'ink';
import type { ReactNode } from 'react';
import { figure } from '../../client/words/figure.ts';
import { sideName } from '../../client/words/sides.ts';
import { m as words } from '../../client/words/table.en.ts';
import type { Ending, Seat } from '../../core/game/game.ts';
import type { Names } from '../../core/match/names.ts';
import type { Domino } from '../../core/tiles/domino.ts';
import { namesOf } from '../../core/tiles/tile.ts';
import { shortened } from '../../core/util/width.ts';
import { highestFirst } from '../../games/shared/hands.ts';
import { lying, MOST_PIPS, numeralsFor } from '../drawing/domino.ts';
import { chosen, faint, strong } from '../drawing/palette.ts';
import { beside, fitsIn, type Picture, padded, tabulated, widthOf, wrapped } from '../drawing/picture.ts';
import type { Size } from '../tty/terminal.ts';
import { Art, Middle } from '../widgets/Art.tsx';
import { m } from './messages.en.ts';

interface Props {
  readonly ending: Ending;
  readonly headline: string;
  readonly lowWins: boolean;
  readonly sides: readonly (readonly Seat[])[];
  readonly scoresBefore: readonly number[];
  readonly explanation: readonly string[];
  worthOf(tiles: readonly Domino[]): string;
  readonly names: Names;
  readonly area: Size;
}

/** Each side's score, beside the tiles that its players were left with, drawn as large as they all fit. */
function handsPicture({ ending, lowWins, sides, scoresBefore, names, worthOf }: Props, area: Size): Picture {
  const { t } = names;
  const { scores, seat: viewer } = ending.view;
  const seats = sides.flat();
  const hands = seats.map((seat) => highestFirst(ending.hands[seat]));
  const held = hands.flat().length > 0;
  const showsPairs = sides.length < seats.length && viewer !== null;
  const row = (seat: Seat, index: number): string[] => {
    const side = sides.find(([first]) => first === seat);
    const gain = scores[seat] - scoresBefore[seat];
    const score = side ? [strong(figure(t, scores[seat])), `${gain < 0 ? '' : '+'}${gain}`] : ['', ''];
    const pips = hands[index].length > 0 ? worthOf(hands[index]) : held ? t(words.out) : '';
    return showsPairs
      ? [side ? strong(sideName(side, viewer, names)) : '', ...score, names.of(seat), pips]
      : [names.of(seat), ...score, pips];
  };
  const headings = [
    '',
    t(lowWins ? m.paid : m.score),
    t(m.round),
    ...(showsPairs ? [''] : []),
    held ? t(m.inHand) : '',
  ];
  const [heading, ...labels] = tabulated([headings.map(faint), ...seats.map(row)], 1);
  const labelWidth = widthOf([heading, ...labels]);
  const listing = (draw: (hand: readonly Domino[]) => Picture): Picture => [
    heading,
    ...hands.flatMap((hand, seat) => beside([[padded(labels[seat], labelWidth)], draw(hand)], 2)),
  ];

  const highest = Math.max(0, ...hands.flat().map((tile) => tile.high));
  const faces = highest > MOST_PIPS ? [numeralsFor(highest)] : (['pips', 1] as const);
  const inTiles = faces.map((face) => listing((hand) => beside(hand.map(({ high, low }) => lying(high, low, face)))));
  const columns = area.columns - labelWidth - 2;
  const byName = (hand: readonly Domino[]): string => namesOf(hand).join(' ');
  const inWords = listing((hand) => wrapped(byName(hand), columns));
  return (
    [...inTiles, inWords].find((picture) => fitsIn(picture, area)) ??
    listing((hand) => [shortened(byName(hand), columns)])
  );
}

/** A finished round: every hand turned up, and where the points came from. */
export function Summary(props: Props): ReactNode {
  const { headline, explanation, area } = props;
  const account = explanation.flatMap((line) => wrapped(line, area.columns));
  const title = wrapped(headline, area.columns - 2).map((line) => ` ${line} `);
  const hands = handsPicture(props, { ...area, rows: area.rows - account.length - title.length });
  const gap = area.rows - account.length - hands.length - title.length > 2 ? 1 : 0;
  return (
    <Middle>
      <Box flexDirection="column" gap={gap}>
        <Art>{title.map(chosen)}</Art>
        <Art>{hands}</Art>
        <Art>{account}</Art>
      </Box>
    </Middle>
  );
}
