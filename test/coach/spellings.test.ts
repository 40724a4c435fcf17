import { expect, test } from 'vitest';
import { perspectiveOf } from '../../src/core/match/perspective.ts';
import { movesOnOffer } from '../../src/games/presenters.ts';
import { strategyOf } from '../../src/games/strategies.ts';
import { botMove, newMatch, SETUPS } from '../support/matches.ts';

const PLACES = ['left', 'right', 'ends', 'up', 'down'];

/** Each legal move, with its place changed for every other or left out. */
const spellings = (match) =>
  match.legal().flatMap((move) => {
    const stem = match.game.writeMove(move).replace(new RegExp(` (${PLACES.join('|')})$`), '');
    return [stem, ...PLACES.map((place) => `${stem} ${place}`)];
  });

test.each(SETUPS.filter(([id]) => !['war', 'match'].includes(id)))(
  'in %s %j, every accepted spelling has the effect of one move on offer, and no two offers are alike',
  (id, options) => {
    const match = newMatch(id, options);
    const { effect } = strategyOf(match.game).adviser;
    while (!match.over && match.position < 60) {
      const { view, seat } = match.turn();
      const offers = movesOnOffer(perspectiveOf(match, seat));
      const keys = offers.map((move) => `${move.tile?.name} ${effect(view, move)}`);
      expect(new Set(keys).size).toBe(keys.length);
      for (const { move } of spellings(match).map((text) => match.read(text)))
        if (move) expect(keys).toContain(`${move.tile?.name} ${effect(view, move)}`);
      match.play(botMove(match, 'random'));
    }
  },
);
