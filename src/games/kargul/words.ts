import { opponentOf } from '../../core/game/game.ts';
import type { Names } from '../../core/match/names.ts';
import { isDouble } from '../../core/tiles/domino.ts';
import { sum } from '../../core/util/lists.ts';
import { capitalised } from '../../core/util/text.ts';
import { describeHands } from '../shared/hands.ts';
import type { Event, Words } from '../shared/presenter.ts';
import { bill } from './bill.ts';
import type { KargulPlay } from './rules.ts';
import { charge, farHalf, type KargulMove, type KargulView, postFor, postsOf } from './rules.ts';

/** Which way up the mover's tile goes, as the mover sees it. */
export const wayUp = (play: KargulPlay): string =>
  isDouble(play.tile) ? `Play ${play.tile.name}` : `${farHalf(play)} on top, ${play.home} on your side`;

function tell({ move, before }: Event<KargulView, KargulMove>, names: Names): string {
  if (move.kind === 'pass') return 'passed';
  const near = before.seat ?? 0;
  const { halves } = postFor(before.table, move);
  const way = isDouble(move.tile) ? '' : ` with the ${halves[near]} on ${names.whose(near)} side`;
  return `played ${move.tile.name}${way}: ${bill(before.table, move, names)}`;
}

export const kargulWords: Words<KargulView, KargulMove> = {
  opening: ({ round, turn }, names) => `${round > 1 ? `Round ${round}. ` : ''}${names.act(turn ?? 0, 'open')}.`,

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

  label({ table }, move, names) {
    if (move.kind === 'pass') return 'nothing fits';
    return `${move.home} on your side, ${farHalf(move)} on theirs: ${bill(table, move, names)}`;
  },

  explain({ view }, names) {
    const posts = postsOf(view.table.fence);
    const bills = [0, 1].map((seat) => {
      const charges = posts.map((post) => charge(post, seat)).filter((points) => points > 0);
      return `${names.of(seat)} paid ${charges.length > 1 ? `${charges.join('+')} = ` : ''}${sum(charges)}.`;
    });
    return [...bills, 'Neither can play. Tiles left in hand cost nothing.'];
  },

  coach({ table: { fence } }, move) {
    if (!move) return 'The bottom halves are yours. A + shows what a half made its owner pay.';
    if (move.kind === 'pass') return 'No tile of yours repeats a number of the last tile, so you pass.';
    if (!fence) return 'For the first tile, each pays the half on their side. Keep the small one.';
    return "Match the last tile's top or bottom. Whoever owns the other half pays it.";
  },
};
