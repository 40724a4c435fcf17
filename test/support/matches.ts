import { english } from '../../src/core/language/message.ts';
import { Match } from '../../src/core/match/match.ts';
import { fillSeats } from '../../src/core/match/seats.ts';
import { gameNamed } from '../../src/games/catalogue.ts';
import { stageExample } from '../../src/games/shared/guide.ts';
import { strategyOf } from '../../src/games/strategies.ts';
import { readRecord } from '../../src/records/read-record.ts';
import { recordOf } from '../../src/records/record.ts';

/** Every game, under options that stretch it. */
export const SETUPS = [
  ['canton', { rounds: 2 }],
  ['canton', { players: 3, target: 120 }],
  ['canton', { players: 4, rounds: 2, drawAfter: 'play' }],
  ['block', { target: 30 }],
  ['block', { players: 2, scoring: 'games', target: 2 }],
  ['block', { players: 6, teams: true, chipOut: 'both', rounds: 2 }],
  ['block', { players: 8, set: 12, hand: 11, rounds: 1 }],
  ['block', { players: 3, set: 3, hand: 1, rounds: 3 }],
  ['block', { players: 3, opening: 'winner', first: 2, rounds: 3 }],
  ['draw', { rounds: 2 }],
  ['draw', { players: 2, drawing: 'one', sleepers: 2, rounds: 2 }],
  ['draw', { players: 2, set: 12, hand: 30, rounds: 1 }],
  ['draw', { players: 8, set: 12, teams: true, chipOut: 'both', rounds: 1 }],
  ['kargul', {}],
  ['kargul', { first: 2, rounds: 2 }],
  ['war', {}],
  ['match', {}],
  ['all-fives', { target: 100 }],
  ['all-fives', { players: 4, rounds: 2, opening: 'rotate', first: 2 }],
  ['all-fives', { players: 3, spinner: false, drawing: 'one', sleepers: 2, rounds: 2 }],
  ['partner', { target: 40 }],
  ['partner', { style: 'dominican', openingPass: 25, rounds: 3 }],
  ['partner', { style: 'quinientos', rounds: 2 }],
  ['partner', { style: 'cuban', rounds: 2 }],
  ['partner', { style: 'jamaican', target: 2 }],
  ['fives-and-threes', { target: 21 }],
  ['fives-and-threes', { players: 4, rounds: 2 }],
  ['fives-and-threes', { players: 4, teams: false, target: 9 }],
  ['mexican-train', { rounds: 2 }],
  ['mexican-train', { players: 8, rounds: 1 }],
  ['mexican-train', { players: 2, hand: 45, rounds: 1 }],
  ['mexican-train', { players: 3, set: 9, firstTurn: 'one', rounds: 2 }],
  ['mexican-train', { players: 5, set: 9, firstTurn: 'free', rounds: 2 }],
  ['tsung-shap', {}],
  ['tsung-shap', { first: 2, rounds: 2 }],
  ['chickenfoot', { rounds: 2 }],
  ['chickenfoot', { players: 8, arms: 6, rounds: 1 }],
  ['chickenfoot', { players: 2, set: 12, doubleBlank: 0, rounds: 1 }],
  ['chickenfoot', { players: 2, set: 6, rounds: 2 }],
  ['texas-42', { target: 3 }],
  ['texas-42', { scoring: 'points', allPass: 'force', nello: true, first: 3, rounds: 3 }],
];

export function newMatch(id, given = {}, seed = '1', named = [{ player: 'human' }]) {
  const game = gameNamed(id);
  const options = game.settle(given);
  return new Match({ game, options, seed, seats: fillSeats(named, options.players) });
}

export const botMove = (match, level) => strategyOf(match.game).choose(level, match.turn());

export function playOn(match, moves = Number.POSITIVE_INFINITY, level = 'random') {
  for (let made = 0; made < moves && !match.over; made++) match.play(botMove(match, level));
  return match;
}

export const plainRecord = (match) => JSON.parse(JSON.stringify(recordOf(match)));

/** A match whose shuffles begin as given, with a dot for any tile, after the given moves. */
export const staged = (id, options, shuffles, moves = []) => stageExample(gameNamed(id), { options, shuffles, moves });

export const legalText = (match) => match.legal().map((move) => match.game.writeMove(move));

/** Why a move is refused, if it is: the code, and the rule in English. */
export function refusalOf(match, text) {
  const { refusal } = match.read(text);
  return refusal && { code: refusal.code, message: english(refusal.message) };
}

/** The same match so far, but with two tiles that `seat` has never seen dealt the other way round; or null. */
export function withHiddenTilesSwapped(match, seat, pick) {
  const { hand } = match.view(seat);
  const record = plainRecord(match);
  const hidden = match
    .concealed()
    .flatMap(({ tiles }) => tiles)
    .filter((tile) => !hand.includes(tile))
    .map(({ name }) => name);
  const shuffle = record.shuffles.findLast((names) => hidden.some((name) => names.includes(name)));
  // Of a tile that is in the set twice, one copy may have been seen.
  const copies = (names, name) => names.filter((other) => other === name).length;
  const places = hidden
    .filter((name) => copies(shuffle, name) <= copies(hidden, name))
    .map((name) => shuffle.indexOf(name))
    .filter((place) => place >= 0);
  const [a, b] = [places[pick % places.length], places[Math.floor(pick / 97) % places.length]];
  if (shuffle[a] === shuffle[b]) return null;
  [shuffle[a], shuffle[b]] = [shuffle[b], shuffle[a]];

  try {
    const twin = readRecord(record);
    const turns = (each) => [...each.steps.map((step) => step.seat), each.seatToMove()].join();
    return turns(twin) === turns(match) ? twin : null;
  } catch {
    // The swap contradicts a knock or the like, so the seat could tell the two deals apart.
    return null;
  }
}
