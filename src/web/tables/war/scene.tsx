import type { ReactNode } from 'react';
import { opponentOf, type Seat } from '../../../core/game/game.ts';
import type { Message } from '../../../core/language/message.ts';
import { type Card, DECK } from '../../../core/tiles/card.ts';
import { sum, times } from '../../../core/util/lists.ts';
import type { WarMove, WarView } from '../../../games/war/index.ts';
import { m as words } from '../../../games/war/words.en.ts';
import { inBattle, laysOnShow } from '../../../games/war/words.ts';
import type { Label, Piece, Point, Scene, Size, TableProps } from '../drawing.ts';
import { BACK, cardFace } from '../shared/faces.ts';
import { type Frame, frameOf, insideOf, type Part, TEXT_PX, together, under } from '../shared/frame.ts';
import { Outline } from '../shared/Marks.tsx';
import { laidPieces, SHOW_DOWN_WIDTH } from './battle.ts';
import { m } from './messages.en.ts';

type Props = TableProps<WarView, WarMove>;

/** A pile is as wide as its label. */
const PILE_PX = 84;
const MIDDLE_PX = 40;
const WIDEST = 14;
const PILE_SCALE = 0.8;
/** A pile is drawn one tile thicker for each so many that it holds. */
const TILES_A_LAYER = 8;

interface Side {
  readonly seat: Seat;
  /** 1 for the viewer's, at the bottom, and -1 for the other. */
  readonly sign: 1 | -1;
  readonly y: number;
  readonly stack: Point;
  readonly winnings: Point;
}

function pile(id: string, count: number, at: Point, next?: Card): Piece[] {
  const layers = Math.ceil(count / TILES_A_LAYER);
  return times(layers, (layer) => ({
    id: `${id} ${layer}`,
    face: next && layer === layers - 1 ? cardFace(next) : BACK,
    ...under(at, 0.07 * (layers / 2 - layer - 0.5)),
    scale: PILE_SCALE,
    from: at,
  }));
}

function army({ view, names: { t }, faceUp }: Props, side: Side, { px }: Frame, isPeeking: boolean): Part {
  const { seat, y, stack, winnings } = side;
  const held = view.armies[seat];
  const hidden = (index: number): readonly Card[] => (faceUp?.[index].tiles ?? []) as readonly Card[];
  const label = (at: Point, pile: Message, count: number): Label => ({
    ...under(at, side.sign * (1 + (TEXT_PX / 2) * px)),
    text: t(m.pile({ pile, count })),
    look: 'faint',
  });
  const width = winnings.x - stack.x - Math.max(1.2, PILE_PX * px * 0.6);
  const reshuffled = laysOnShow(view)[seat].at(-1)?.reshuffled;
  return {
    pieces: [
      ...pile(`stack ${seat}`, held.stack, stack, hidden(seat)[0]),
      ...pile(`winnings ${seat}`, held.winnings, winnings),
      ...laidPieces(view, seat, { y, width, stack, isPeeking: isPeeking || faceUp !== null, secret: hidden(2 + seat) }),
    ],
    labels: [
      label(stack, reshuffled ? words.reshuffled : words.stack, held.stack),
      label(winnings, words.winnings, held.winnings),
    ],
  };
}

/** The front between the two armies. The bright part is the viewer's share of the tiles. */
function Front({ width, share, px }: { width: number; share: number; px: number }): ReactNode {
  const bar = { x: -width / 2, y: -3 * px, height: 6 * px, rx: 3 * px };
  return (
    <>
      <rect {...bar} width={width} fill="var(--felt-shade)" />
      <rect {...bar} width={width * share} fill="var(--accent)" />
      <rect x={-px} y={-6 * px} width={2 * px} height={12 * px} fill="var(--ink)" />
    </>
  );
}

export function warScene(props: Props, board: Size, isPeeking: boolean): Scene<WarMove> {
  const { view, names, choice } = props;
  const room = insideOf(board);
  const unit = Math.min((room.width - 1.6 * PILE_PX) / SHOW_DOWN_WIDTH, (room.height - MIDDLE_PX - 2 * TEXT_PX) / 4);
  const frame = frameOf(room, unit);
  const { px } = frame;
  const width = Math.min(frame.width, WIDEST);
  const air = Math.min(0.6, (frame.height - 4 - (MIDDLE_PX + 2 * TEXT_PX) * px) / 4);
  const near = view.seat ?? 0;
  const sides = ([-1, 1] as const).map((sign): Side => {
    const [x, y] = [(width - PILE_PX * px) / 2, sign * (1 + (MIDDLE_PX / 2) * px + air)];
    return { seat: sign > 0 ? near : opponentOf(near), sign, y, stack: { x: -x, y }, winnings: { x, y } };
  });
  const atStake = sum(view.armies.flatMap(({ lays }) => lays.map(({ down }) => down + 1)));
  const isFirst = laysOnShow(view)[0].length === 0;
  const cry = inBattle(view) ? m.showDown({ atStake }) : isFirst ? words.chant : null;
  const outlines = sides.flatMap(({ stack, winnings, y }) => [
    ...[stack, winnings].map((at) => ({ ...at, width: 0.9 * PILE_SCALE, height: 1.9 * PILE_SCALE })),
    ...(isFirst ? [{ x: 0, y, width: 1, height: 2 }] : []),
  ]);
  return {
    ...together(...sides.map((side) => army(props, side, frame, isPeeking)), {
      pieces: [],
      labels: cry ? [{ x: 0, y: 0, text: names.t(cry), look: 'strong' }] : [],
    }),
    places: choice.slots.flat().map((move) => ({ move, ...sides[1].stack, width: 1.1, height: 2 })),
    bounds: frame,
    backdrop: (
      <>
        {outlines.map((box) => (
          <Outline key={`${box.x} ${box.y}`} box={box} />
        ))}
        {!cry && <Front width={width - (PILE_PX / 2) * px} share={view.scores[near] / DECK.length} px={px} />}
      </>
    ),
  };
}
