import type { Message } from '../../core/language/message.ts';
import type { Person } from '../../core/language/person.ts';
import { domino, isDouble, otherHalf } from '../../core/tiles/domino.ts';
import { range } from '../../core/util/lists.ts';
import { describeHands, tellTurn } from '../shared/hands.ts';
import type { Event, Words } from '../shared/presenter.ts';
import type { FootMove, FootView } from './state.ts';
import { penaltyIn } from './state.ts';
import { m } from './words.en.ts';

function tell(who: Person, { move, before, after }: Event<FootView, FootMove>, brief: boolean): Message | string {
  const { tile, on } = move;
  if (!tile) return m.knocked({ who });
  const play = { who, tile: tile.name, on: on ?? tile.high };
  if (isDouble(tile)) return brief ? m.madeAFootBriefly(play) : m.madeAFoot(play);
  if (brief) return tile.name;
  if (!before.table.foot) return m.playedOnAnEnd(play);
  return after.table.foot ? m.playedAToe(play) : m.finishedAFoot(play);
}

export const footWords: Words<FootView, FootMove> = {
  opening: ({ round, turn, table }, names) =>
    names.t(m.opening({ round, engine: table.engine.name, who: names.person(turn ?? 0) })),
  narrate: (run, names, brief) => tellTurn(run, names, brief, (event) => tell(names.person(event.seat), event, brief)),

  describe(view, names) {
    const { foot, ends, doubles, options, boneyard } = view.table;
    const numbers = range(options.set + 1);
    const open = numbers.filter((number) => ends[number] > 0).map((number) => ({ number, ends: ends[number] }));
    const played = numbers.filter((number) => doubles & (1 << number)).map((number) => domino(number, number).name);
    const table = [
      ...(foot ? [m.doubleNeeds(foot), m.endsForLater({ open })] : [m.openEnds({ open })]),
      m.doublesPlayed({ tiles: played }),
      m.boneyard({ count: boneyard }),
    ];
    return [...table.map(names.t), ...describeHands(view, names)];
  },

  label(_view, { tile, on }, { t }) {
    if (!tile) return t(m.nothingFits);
    return t(isDouble(tile) ? m.makesAFoot({ number: tile.high }) : m.opens({ number: otherHalf(tile, on ?? 0) }));
  },

  explain({ hands, view: { options, table } }, names) {
    const block = table.foot ? m.blockedByAFoot({ number: table.foot.number }) : m.blocked;
    const out = hands.findIndex((hand) => hand.length === 0);
    const blank = hands.findIndex((hand) => hand.includes(domino(0, 0)));
    return [
      out >= 0 ? m.wentOut({ who: names.person(out) }) : block,
      blank >= 0 ? m.penaltiesWithBlank({ who: names.person(blank), cost: options.doubleBlank }) : m.penalties,
    ].map(names.t);
  },

  lacks: ({ table }, seat) => table.lacks[seat],
  worthOf: ({ options }, tiles) => m.worth({ points: penaltyIn(options, tiles) }),

  coach({ table, options, hand }, move) {
    if (!move) return m.coachPenalties;
    if (!move.tile) return move.kind === 'draw' ? m.coachDraw : m.coachKnock;
    if (table.foot?.number === table.engine.high) return m.coachEngine({ arms: options.arms });
    if (table.foot) return m.coachToe;
    if (isDouble(move.tile)) return m.coachDouble;
    return hand.includes(domino(0, 0)) && options.doubleBlank > 0
      ? m.coachBlank({ cost: options.doubleBlank })
      : m.coachPlay;
  },
};
