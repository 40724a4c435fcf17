import type { Message } from '../../core/language/message.ts';
import type { Names } from '../../core/match/names.ts';
import { rankName } from '../../core/tiles/card.ts';
import type { Event, Words } from '../shared/presenter.ts';
import { ROWS, rankOfColumn } from './board.ts';
import type { MatchGameView } from './index.ts';
import type { MatchGameMove } from './rules.ts';
import { m } from './words.en.ts';

export const isBeforeTheRace = ({ step }: MatchGameView): boolean => step !== 'reveal' && step !== 'push';

const turnedCard = ({ turned }: MatchGameView, names: Names): string => (turned ? names.card(turned.card) : '');

function tell({ seat, move, before, after }: Event<MatchGameView, MatchGameMove>, names: Names): Message {
  const { toss, turn } = after;
  const who = names.person(seat);
  const out = turnedCard(after, names);
  const collector = turn === null || turn === seat ? null : names.person(turn);
  switch (move.kind) {
    case 'call': {
      const cards = toss?.turned.map((card) => names.card(card)) ?? [];
      return m.called({ who, colour: move.colour, won: toss?.winner === seat, cards });
    }
    case 'choose':
      return m.choseSet({ who, set: move.set });
    case 'feed':
      return m.choseEdge({ who, edge: move.edge });
    case 'reveal':
      return m.revealed({ who, out, collector });
    case 'push': {
      const card = turnedCard(before, names);
      return out ? m.pushedOut({ who, card, out, collector }) : m.filledGap({ who, card });
    }
  }
}

function label(view: MatchGameView, move: MatchGameMove, names: Names): Message {
  switch (move.kind) {
    case 'call':
      return m.call({ colour: move.colour });
    case 'choose':
      return m.choose({ set: move.set });
    case 'feed':
      return m.feed({ edge: move.edge });
    case 'reveal':
      return m.reveal({ column: move.column + 1, edge: move.edge });
    case 'push':
      return m.push({ card: turnedCard(view, names) });
  }
}

export const matchGameWords: Words<MatchGameView, MatchGameMove> = {
  opening: (_view, { t, person }) => t(m.opening({ who: person(0) })),

  narrate(run, names, brief) {
    const deeds = (brief ? run.slice(-1) : run).map((event) => tell(event, names));
    return names.t(m.turn({ who: names.person(run[0].seat), deeds }));
  },

  describe({ boards, sets, scores, turned }, { t, person }) {
    const boardLines = (sets ?? []).map((set, seat) => {
      const columns = boards[seat].map((cells, column) => ({
        rank: rankName(rankOfColumn(set, column)),
        placed: cells.filter(Boolean).length,
        hasGap: cells.length < ROWS,
      }));
      return t(m.board({ who: person(seat), score: scores[seat], columns }));
    });
    return [...boardLines, ...(turned ? [t(m.turnedTile({ card: turned.card.name }))] : [])];
  },

  label: (view, move, names) => names.t(label(view, move, names)),

  coach: ({ step }) =>
    ({ call: m.coachCall, choose: m.coachChoose, feed: m.coachFeed, reveal: m.coachReveal, push: m.coachPush })[step],
};
