import type { Names } from '../../core/match/names.ts';
import { rankName } from '../../core/tiles/card.ts';
import { capitalised } from '../../core/util/text.ts';
import type { Event, Words } from '../shared/presenter.ts';
import { rankOfColumn } from './board.ts';
import type { MatchGameView } from './index.ts';
import type { MatchGameMove } from './rules.ts';

export const SET_NAMES = { higher: '8 to K', lower: 'A to 6' } as const;

export const isBeforeTheRace = ({ step }: MatchGameView): boolean => step !== 'reveal' && step !== 'push';

function tell({ seat, move, before, after }: Event<MatchGameView, MatchGameMove>, names: Names): string {
  const { turned, toss, turn } = after;
  const out = turned && names.card(turned.card);
  const handed = turn === null || turn === seat ? '' : `, for ${names.mid(turn)}`;
  switch (move.kind) {
    case 'call':
      return `called ${move.colour} and ${toss?.winner === seat ? 'won' : 'lost'} the toss (${toss?.turned.map((card) => names.card(card)).join(', ')})`;
    case 'choose':
      return `chose the ${move.set} set, ${SET_NAMES[move.set]}`;
    case 'feed':
      return `chose to feed from the ${move.edge}`;
    case 'reveal':
      return `left a gap to turn up ${out}${handed}`;
    case 'push':
      return `placed ${before.turned && names.card(before.turned.card)}${out ? `, pushing out ${out}${handed}` : ' in the gap'}`;
  }
}

export const matchGameWords: Words<MatchGameView, MatchGameMove> = {
  opening: (_view, names) => `${names.act(0, 'call')} the toss. The first to place 24 tiles wins.`,

  narrate(run, names, brief) {
    const deeds = (brief ? run.slice(-1) : run).map((event) => tell(event, names));
    return `${names.of(run[0].seat)} ${deeds.join('; ')}.`;
  },

  describe({ boards, sets, scores, turned }, names) {
    const boardLines = boards.map((board, seat) => {
      const columns = board.map((cells, column) => {
        const rank = sets ? rankName(rankOfColumn(sets[seat], column)) : `column ${column + 1}`;
        return `${rank} has ${cells.filter(Boolean).length}${cells.length < 4 ? ' and the gap' : ''}`;
      });
      return `${capitalised(names.whose(seat))} board, ${scores[seat]} of 24 placed: ${columns.join(', ')}.`;
    });
    return [...(sets ? boardLines : []), ...(turned ? [`The turned tile is ${turned.card.name}.`] : [])];
  },

  label({ turned }, move, names) {
    switch (move.kind) {
      case 'call':
        return `Call ${move.colour}`;
      case 'choose':
        return `Collect ${SET_NAMES[move.set]}`;
      case 'feed':
        return `Feed from the ${move.edge}`;
      case 'reveal':
        return `Turn column ${move.column + 1}, ${move.edge}`;
      case 'push':
        return `Push ${turned && names.card(turned.card)} into its column`;
    }
  },

  coach: ({ step }) =>
    ({
      call: 'Whoever wins the toss picks a set and starts. To just watch the race, press a.',
      choose: 'You collect six ranks, and neither set is better. To just watch, press a.',
      feed: 'A tile goes in at this end, and pushes one out. To just watch, press a.',
      reveal: 'A face-down tile is turned, leaving a gap. It goes to whoever collects it.',
      push: 'A tile goes into its column and pushes the next one out. Autoplay: a.',
    })[step],
};
