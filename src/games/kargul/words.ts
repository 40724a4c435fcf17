import { opponentOf } from '../../core/game/game.ts';
import type { Message } from '../../core/language/message.ts';
import type { Names } from '../../core/match/names.ts';
import { isDouble } from '../../core/tiles/domino.ts';
import { sum } from '../../core/util/lists.ts';
import { describeHands, tellTurn } from '../shared/hands.ts';
import type { Event, Words } from '../shared/presenter.ts';
import { bill } from './bill.ts';
import type { KargulPlay } from './rules.ts';
import { charge, farHalf, type KargulMove, type KargulView, postFor, postsOf } from './rules.ts';
import { m } from './words.en.ts';

/** Which way up the mover's tile goes, as the mover sees it. */
export const wayUp = (play: KargulPlay): Message =>
  isDouble(play.tile) ? m.playDouble({ tile: play.tile.name }) : m.wayUp({ top: farHalf(play), home: play.home });

function tell({ seat, move, before }: Event<KargulView, KargulMove>, { person }: Names): Message {
  const who = person(seat);
  if (move.kind === 'pass') return m.passed({ who });
  const near = before.seat ?? 0;
  const played = { who, tile: move.tile.name, bill: bill(before.table, move, person) };
  return isDouble(move.tile)
    ? m.playedDouble(played)
    : m.played({ ...played, half: postFor(before.table, move).halves[near], owner: person(near) });
}

export const kargulWords: Words<KargulView, KargulMove> = {
  opening: ({ round, turn }, names) => names.t(m.opening({ round, who: names.person(turn ?? 0) })),

  narrate: (run, names) => tellTurn(run, names, false, (event) => tell(event, names)),

  describe(view, names) {
    const posts = postsOf(view.table.fence);
    const near = view.seat ?? 0;
    const side = (seat: number): Message =>
      m.side({ owner: names.person(seat), halves: posts.map(({ halves }) => halves[seat]) });
    const fence = posts.length > 0 ? [side(opponentOf(near)), side(near)] : [m.emptyFence];
    return [...fence.map(names.t), ...describeHands(view, names)];
  },

  label({ table }, move, names) {
    if (move.kind === 'pass') return names.t(m.nothingFits);
    return names.t(m.outcome({ home: move.home, far: farHalf(move), bill: bill(table, move, names.person) }));
  },

  explain({ view }, names) {
    const posts = postsOf(view.table.fence);
    const bills = [0, 1].map((seat) => {
      const charges = posts.map((post) => charge(post, seat)).filter((points) => points > 0);
      return m.paidInRound({ who: names.person(seat), charges, points: sum(charges) });
    });
    return [...bills, m.roundOver].map(names.t);
  },

  coach({ table: { fence } }, move) {
    if (!move) return m.coachWaiting;
    if (move.kind === 'pass') return m.coachPass;
    if (!fence) return m.coachFirstTile;
    return m.coachMatch;
  },
};
