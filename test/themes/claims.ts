import { expect, test } from 'vitest';
import { english } from '../../src/core/language/message.ts';
import { Names } from '../../src/core/match/names.ts';
import { perspectiveOf } from '../../src/core/match/perspective.ts';
import { parseDomino } from '../../src/core/tiles/domino.ts';
import { shuffleInPlace } from '../../src/core/tiles/shuffle.ts';
import { range, replaced } from '../../src/core/util/lists.ts';
import { gameNamed } from '../../src/games/catalogue.ts';
import { decisionsOf } from '../../src/games/decisions.ts';
import { tacticsOf } from '../../src/games/strategies.ts';
import { pairIn, situationIn, themesOf } from '../../src/games/themes.ts';
import { newMatch, playOn } from '../support/matches.ts';

/** Each form of sentence is checked wherever it comes up, until it has done so in this many deals. */
const CHECKS = 4;
const MOST_DEALS = 150;
const MOVES_COMPARED = 5;

/** Two moves, A and B, played out on the real deal. It knows the rules, and nothing of any theme. */
class Trial {
  constructor({ match, position, round, seat }, better, other) {
    this.rules = tacticsOf(match.game).rules;
    Object.assign(this, { match, position, round, seat, better, other });
    this.hand = round.hands[seat];
    this.unseen = [...round.hands.filter((_, each) => each !== seat).flat(), ...round.stock];
    this.next = (seat + 1) % round.hands.length;
    this.A = this.rules.play(round, better);
    this.B = this.rules.play(round, other);
  }

  /** Every way for a seat to lay a tile, were it that seat's turn and the tile in its hand: the move, and the round after it. */
  ways(round, seat, tile) {
    const table = { ...round.table, turn: seat };
    // The spare copies keep the round from ending.
    const given = { ...round, table, hands: replaced(round.hands, seat, [tile, tile, ...round.hands[seat]]) };
    const moves = this.rules.moves(table, [tile]).filter((move) => move.tile);
    return moves.map((move) => ({ move, after: this.rules.play(given, move) }));
  }

  fitting(round, tiles) {
    return tiles.filter((tile) => this.ways(round, this.seat, tile).length > 0);
  }

  /** The unseen tiles that would not have saved a seat from any of its passes. It must not have drawn any. */
  mightHold(seat) {
    const { match, position } = this;
    const passes = range(position).filter((at) => match.steps[at].seat === seat && !match.steps[at].move.tile);
    const rounds = passes.map((at) => ({ ...this.round, table: match.view(null, at).table }));
    const tiles = this.unseen.filter((tile) => rounds.every((round) => this.ways(round, seat, tile).length === 0));
    expect(tiles).toEqual(expect.arrayContaining(this.round.hands[seat]));
    return tiles;
  }

  gain(after, seat = this.seat, before = this.round) {
    return after.table.scores[seat] - before.table.scores[seat];
  }
}

export const tileOf = (name) => parseDomino(name);
export const tilesIn = (text) => (text.match(/\d+-\d+/g) ?? []).map(tileOf);
export const numbersIn = (text) => (text.match(/\d+/g) ?? []).map(Number).sort((a, b) => a - b);
export const amount = (text) => (/^(none|nothing|no)\b/.test(text) ? 0 : Number.parseInt(text, 10));
export const seatOf = (name) => Number(name.slice(1));
export const most = (numbers) => Math.max(0, ...numbers);

const sortedNames = (tiles) => tiles.map(({ name }) => name).sort();

/** That some words name exactly these tiles, or count them. */
export function expectTiles(text, tiles) {
  if (tilesIn(text).length > 0) expect(sortedNames(tilesIn(text))).toEqual(sortedNames(tiles));
  else expect(amount(text)).toBe(tiles.length);
}

function positionsIn(id, options, deal) {
  const match = newMatch(id, { rounds: 1, ...options }, `claims ${deal}`);
  playOn(match, 400, deal % 3 === 0 ? 'random' : 'medium');
  const seats = range(match.options.players);
  return decisionsOf(match, seats).map((position) => {
    const seat = match.seatToMove(position);
    const stock = match.concealed(position).flatMap(({ inHand, tiles }) => (inHand ? [] : tiles));
    const hands = seats.map((each) => match.view(each, position).hand);
    const { legal, rng } = match.turn(position);
    const first = legal.slice(0, 2);
    return {
      match,
      position,
      seat,
      round: { table: match.view(seat, position).table, hands, stock },
      situation: situationIn(perspectiveOf(match, seat), position),
      moves: [...first, ...shuffleInPlace(legal.slice(2), rng)].slice(0, MOVES_COMPARED),
      names: new Names(
        seats.map((each) => ({ name: `P${each}`, you: each === seat })),
        { t: english },
      ),
    };
  });
}

const patternOf = (form) => new RegExp(`^${form.replace(/[.()]/g, '\\$&').replaceAll('*', '(.+?)')}$`);

/**
 * A test for each theme of a game. `claims` has, by theme, every form that its sentence takes, with `*` for what varies,
 * and a check of what that form asserts. A sentence of no known form fails, and so does a form that never comes up.
 */
export function testClaims(setups, claims) {
  const dealt = [];
  const positionsOf = (deal) => {
    const [id, options] = setups[deal % setups.length];
    dealt[deal] ??= positionsIn(id, options, deal);
    return dealt[deal];
  };
  const [[id]] = setups;

  test.each(themesOf(gameNamed(id)).map((theme) => theme.id))(`in ${id}, what %s says is so`, (themeId) => {
    const forms = Object.entries(claims[themeId]).map(([form, check]) => ({
      form,
      pattern: patternOf(form),
      check,
      seen: 0,
    }));
    for (let deal = 0; deal < MOST_DEALS && (deal < setups.length || forms.some(({ seen }) => seen < CHECKS)); deal++) {
      const checked = new Set();
      for (const at of positionsOf(deal)) {
        const theme = themesOf(at.match.game).find((each) => each.id === themeId);
        for (const [better, other] of at.moves.flatMap((one) => at.moves.map((another) => [one, another]))) {
          const fact = theme.fact(pairIn(at.situation, better, other));
          if (!fact) continue;
          const sentence = english(fact({ better: 'A', other: 'B', person: at.names.person }));
          const where = `"${sentence}" of ${[better, other].map(at.match.game.writeMove)} in deal ${deal}, move ${at.position}`;
          const known = forms.find(({ pattern }) => pattern.test(sentence));
          if (!known || better === other) throw new Error(`unknown: ${where}`);
          if (known.seen >= CHECKS) continue;
          try {
            known.check(new Trial(at, better, other), ...known.pattern.exec(sentence).slice(1));
          } catch (error) {
            throw new Error(`untrue: ${where}`, { cause: error });
          }
          checked.add(known);
        }
      }
      for (const form of checked) form.seen++;
    }
    expect(forms.filter(({ seen }) => seen === 0).map(({ form }) => form)).toEqual([]);
  });
}

/** The same sentence serves in several games. */
export const SHEDS = {
  '* sheds * pips, and * only *': (trial, heavy, more, light, less) => {
    const shed = (after) => trial.hand.filter((tile) => !after.hands[trial.seat].includes(tile));
    expect([shed(trial.A), shed(trial.B)]).toEqual([[tileOf(heavy)], [tileOf(light)]]);
    expect([tileOf(heavy).pips, tileOf(light).pips]).toEqual([Number(more), Number(less)]);
    expect(Number(more)).toBeGreaterThan(Number(less));
  },
};
