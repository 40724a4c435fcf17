import { opponentOf } from '../../../games/game.ts';
import {
  charge,
  farHalf,
  isCharged,
  type KargulMove,
  type KargulView,
  postFor,
  postsOf,
} from '../../../games/kargul/rules.ts';
import { sum } from '../../../util/lists.ts';
import { capitalised } from '../../../util/text.ts';
import { describeHands } from '../../parts/hands.ts';
import type { Event, Words } from '../../parts/presenter.ts';
import type { Names } from '../../text/names.ts';

function tell({ seat, move, before }: Event<KargulView, KargulMove>, names: Names): string {
  if (move.kind === 'pass') return 'passed';
  const post = postFor(before.table, move);
  const payers = [seat, opponentOf(seat)].filter((payer) => isCharged(post, payer));
  const bill = payers.map((payer) => `${charge(post, payer)} to ${names.mid(payer)}`);
  return `played ${move.home}/${farHalf(move)}, charging ${bill.join(' and ')}`;
}

export const kargulWords: Words<KargulView, KargulMove> = {
  opening: ({ round, turn }, names) =>
    `${round > 1 ? `Round ${round}. ` : ''}${names.act(turn ?? 0, 'open')}. Points are penalties: the low score wins.`,

  narrate: (run, names) => `${names.of(run[0].seat)} ${run.map((event) => tell(event, names)).join(', then ')}.`,

  describe(view, names) {
    const posts = postsOf(view.table.fence);
    const near = view.seat ?? 0;
    const side = (seat: number): string =>
      `${capitalised(names.whose(seat))} side of the fence: ${posts.map(({ halves }) => halves[seat]).join(' ')}.`;
    return [
      ...(posts.length > 0 ? [side(opponentOf(near)), side(near)] : ['The fence is empty.']),
      ...describeHands(view, names),
    ];
  },

  label({ table, turn }, move) {
    if (move.kind === 'pass') return 'nothing fits';
    const post = postFor(table, move);
    const seat = turn ?? 0;
    return `you pay ${charge(post, seat)}, they ${charge(post, opponentOf(seat))}`;
  },

  explain({ view }, names) {
    const posts = postsOf(view.table.fence);
    const bills = [0, 1].map((seat) => {
      const charges = posts.map((post) => charge(post, seat)).filter((points) => points > 0);
      return `${names.of(seat)} paid ${charges.length > 1 ? `${charges.join('+')} = ` : ''}${sum(charges)}.`;
    });
    return [...bills, 'Neither can play. Tiles left in hand cost nothing, and the low score wins.'];
  },

  coach({ table: { fence } }, move) {
    if (!move) return 'The bottom halves are yours. Each + is a penalty, and the low score wins.';
    if (move.kind === 'pass') return 'No tile of yours repeats a number of the last tile, so you pass.';
    if (!fence) return 'Both halves of the first tile are charged. Keep the small one on your side.';
    return 'Repeat a number on the same side; the other half is charged. Make it theirs.';
  },
};
