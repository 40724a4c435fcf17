import { describe, expect, test } from 'vitest';
import { draftOf } from '../../src/client/menu/draft.ts';
import { EMPTY_BOOK, padBookShape } from '../../src/client/pad/book.ts';
import { completed, formFor, withDigit, withFigure, withoutDigit } from '../../src/client/pad/forms.ts';
import { Keeper } from '../../src/client/pad/keeper.ts';
import { scorecardOf } from '../../src/client/pad/scorecard.ts';
import { readNames, readSetup } from '../../src/client/pad/setup.ts';
import { tallyOf } from '../../src/client/pad/tally.ts';
import { openerNews, resultText, shortNames } from '../../src/client/pad/words.ts';
import { english } from '../../src/core/language/message.ts';
import { isDouble, pipsIn } from '../../src/core/tiles/domino.ts';
import { range, sum } from '../../src/core/util/lists.ts';
import { m as causes } from '../../src/core/util/messages.en.ts';
import { gameNamed } from '../../src/games/catalogue.ts';
import { fitsBothEnds } from '../../src/games/chain/chain.ts';
import { countOf } from '../../src/games/chain/count.ts';
import { fivesAndThreesIn } from '../../src/games/fives-and-threes/index.ts';
import { PAD_GAMES } from '../../src/games/pads.ts';
import { wasMade } from '../../src/games/texas-42/state.ts';
import { botMove, newMatch, SETUPS } from '../support/matches.ts';

const padMatch = (game, given = {}, entries = [], names = []) => ({
  ...{ startedAt: 1, game, names, entries },
  options: gameNamed(game).settle(given),
});
const cardFor = (...args) => scorecardOf(padMatch(...args));
const won = (side, pips, rest) => ({ kind: 'round', side, pips, ...rest });

// What someone at the table would tell the pad after a move. They see tiles and calls, and never the engine's scores.

const pipsOf = ({ hands, sideOf }, isCounted) => sum(hands.filter((_, seat) => isCounted(sideOf(seat))).map(pipsIn));

function chainRound(seen, isAllCounted = false) {
  const { winner, kind } = seen.after.outcome;
  if (kind === 'target') return [];
  if (winner === null) return [{ kind: 'round' }];
  const pips = pipsOf(seen, (side) => isAllCounted || side !== winner);
  return [won(winner, pips, kind === 'stalemate' && { isBlocked: true, own: pipsOf(seen, (side) => side === winner) })];
}

const atBlock = (seen) => (seen.hands ? chainRound(seen) : []);

function atPartner(seen) {
  const { before, after, move, side, hands } = seen;
  const told = [];
  if (after.knocks === 3) told.push({ kind: 'play', side: 1 - side, bonus: 'pass' });
  if (move.tile && before.knocks === 1 && !before.chain.before)
    told.push({ kind: 'play', side, bonus: isDouble(before.chain.tile) ? 'openingPassOnDouble' : 'openingPass' });
  if (!hands) return told;
  const [round] = chainRound(seen, after.options.count === 'all');
  const bonus = move.tile?.pips === 0 ? 'chuchazo' : fitsBothEnds(before.chain, move.tile) ? 'capicua' : undefined;
  return [...told, { ...round, bonus: after.outcome.kind === 'chip-out' ? bonus : undefined }];
}

function atAllFives(seen) {
  const count = seen.move.tile ? countOf(seen.after.chain) : 0;
  return [
    ...(count > 0 && count % 5 === 0 ? [{ kind: 'play', side: seen.side, points: count }] : []),
    ...atBlock(seen),
  ];
}

function atFivesAndThrees({ move, side, after: { chain, outcome } }) {
  const points = (move.tile && fivesAndThreesIn(countOf(chain))) || undefined;
  if (outcome?.kind === 'chip-out') return [{ kind: 'round', side, points }];
  return [
    ...(points ? [{ kind: 'play', side, points }] : []),
    ...(outcome?.kind === 'stalemate' ? [{ kind: 'round' }] : []),
  ];
}

function atCanton({ move, side, after, hands }) {
  const meld = move.kind === 'discard' ? [] : [{ kind: 'play', side, points: pipsIn(after.melds.at(-1).tiles) }];
  return hands?.[side].length === 0 ? [...meld, won(side, sum(hands.map(pipsIn)))] : meld;
}

/** By tapping the tiles of each hand. */
function withEngines({ hands, card }) {
  if (!hands) return [];
  const { figures, tiles } = formFor(card, card.table, { kind: 'round' });
  expect(tiles.set).toEqual(expect.arrayContaining(hands.flat()));
  const add = (entry, figure) => withFigure(entry, figure, sum(hands[figure.seat].map(tiles.worthOf)));
  return [figures.reduce(add, { kind: 'round' })];
}

function atFortyTwo({ hands, after, sideOf }) {
  const { contract, options, taken } = after;
  if (!hands || !contract) return hands ? [{ kind: 'round' }] : [];
  const side = sideOf(contract.seat);
  const bid = options.scoring === 'marks' && contract.bid <= 42 ? undefined : contract.bid;
  return [{ kind: 'round', side, bid, isMade: wasMade(after, contract), taken: taken[side] }];
}

const WITNESSES = {
  block: atBlock,
  draw: atBlock,
  partner: atPartner,
  'all-fives': atAllFives,
  'fives-and-threes': atFivesAndThrees,
  canton: atCanton,
  'mexican-train': withEngines,
  chickenfoot: withEngines,
  'texas-42': atFortyTwo,
};

/** Only what the pad asks can be entered, and only with the buttons that it has. Null for a play that has none. */
function asEntered(card, told) {
  const form = formFor(card, card.table, told);
  if (form.who && told.side === undefined) {
    expect(form.nobody).toBeDefined();
    return told;
  }
  const entry = { ...told };
  for (const { key, answers } of form.choices ?? [])
    if (!answers.some(({ value }) => value === entry[key])) entry[key] = undefined;
  return told.kind === 'play' && form.choices.length === 0 ? null : completed(form, entry);
}

/** Plays a match, keeps its score on a pad, and compares the two after every move. Returns the last scorecard. */
function keepScore(id, given, seed) {
  const match = newMatch(id, given, seed);
  const { game, options } = match;
  const sideOf = (seat) => game.sideOf(options, seat);
  let card = cardFor(id, given);
  if (card.opener.rotates && card.opener.seats.length === 0)
    card = scorecardOf({ ...card.match, first: match.seatToMove() });

  for (let isDealt = true; !match.over; ) {
    const { table: before } = match.view(null);
    if (isDealt) {
      const { opening, turn, engine, number } = before;
      const isWon = number > 1 && options.opening === 'winner';
      const isTheTiles = opening?.forced && options.opening !== 'rotate';
      const partners = range(options.players).filter((seat) => sideOf(seat) === sideOf(turn));
      expect(card.opener.seats).toEqual(isTheTiles ? [] : isWon ? partners : [turn]);
      expect([card.table.number, card.rules.engine?.(card.table)]).toEqual([number, engine]);
    }
    const move = botMove(match, Number(seed) % 2 === 0 ? 'easy' : 'random');
    match.play(move);
    const ending = match.ending(null);
    const { table: after } = ending?.view ?? match.view(null);
    for (const told of WITNESSES[id]({
      card,
      before,
      after,
      move,
      hands: ending?.hands,
      sideOf,
      side: sideOf(before.turn),
    })) {
      const entry = asEntered(card, told);
      if (entry) card = scorecardOf({ ...card.match, entries: [...card.match.entries, entry] });
    }
    expect(`${card.table.scores} ${card.isOver}`).toBe(`${after.scores} ${match.over}`);
    isDealt = Boolean(ending);
  }
  expect(card.leaders.flatMap((side) => card.sides[side]).sort()).toEqual(match.winners());
  expect(padBookShape().parse(JSON.parse(JSON.stringify({ matches: [card.match] })))).toEqual({
    matches: [card.match],
  });
  return card;
}

const simulated = (id, given, count) => range(count).map((seed) => keepScore(id, given, String(seed)));
const notesIn = (cards) => new Set(cards.flatMap(({ lines }) => lines.flatMap(({ notes }) => notes.map(english))));

describe("the rounds of simulated matches give the engine's scores, openers and winners", () => {
  const styles = gameNamed('partner').options.find(({ key }) => key === 'style').choices;
  test.each([
    ...PAD_GAMES.map(({ id }) => [id, {}]),
    ...styles.map((style) => ['partner', { style }]),
    ...SETUPS.filter(([id]) => id in WITNESSES),
    ['partner', { style: 'jamaican', scoring: 'pips' }],
    ['partner', { style: 'quinientos', scoring: 'games', first: 3 }],
    ['block', { opening: 'rotate' }],
    ['texas-42', { scoring: 'points' }],
  ])('%s %j', (id, given) => {
    expect(simulated(id, given, 2).every(({ isOver }) => isOver)).toBe(true);
  });

  test('with every bonus of Partner', () => {
    const given = { style: 'quinientos', passBonus: 150, openingPass: 25 };
    expect([...notesIn(simulated('partner', given, 40))].sort()).toEqual([
      'A bonus cannot win the match',
      'Capicúa +100',
      'Chuchazo +100',
      'Opening pass +50',
      'Opening pass on a double +25',
      'Pase corrido +150',
      ...[100, 25, 50, 75].map((prize) => `Prize +${prize}`),
    ]);
  });

  test('with a six-love that is broken, and a peg that is too many', () => {
    expect(notesIn(simulated('partner', { style: 'jamaican', target: 3 }, 4))).toContain('Both back to nought');
    expect(notesIn(simulated('fives-and-threes', { target: 11 }, 10))).toContain('2 would pass the target');
  });

  test.each(['canton', 'all-fives'])('with a last tile of %s that reaches the target and goes out', (id) => {
    const isPaidInFull = ({ match }) => scorecardOf({ ...match, entries: match.entries.slice(0, -1) }).isOver;
    expect(range(60).some((step) => simulated(id, { target: 20 + 5 * step }, 2).some(isPaidInFull))).toBe(true);
  });
});

describe('a scorecard', () => {
  test('counts nothing after a correction has ended the match sooner', () => {
    const { totals, leaders, lines } = cardFor('partner', {}, [won(0, 120), won(1, 130)]);
    expect([totals, leaders, lines.map(({ isCounted }) => isCounted)]).toEqual([[120, 0], [0], [true, false]]);
  });

  test('is null for a game or an option that this version lacks', () => {
    expect(scorecardOf({ ...padMatch('block'), game: 'bergen' })).toBeNull();
    expect(scorecardOf({ ...padMatch('block'), options: { colour: 'red' } })).toBeNull();
    expect(cardFor('war')).toBeNull();
  });

  test('names the opener as nearly as it knows', () => {
    const names = ['Ann', 'Ben', 'Cy', 'Di'];
    const news = (given, seated, first) =>
      english(openerNews(english, scorecardOf({ ...padMatch('partner', given, [won(0, 9)], seated), first })));
    expect(news({}, names, 2)).toBe('To open: Di');
    expect(news({}, [], 2)).toBe('To open: Them');
    expect(news({}, names)).toBe('The next player opens');
    expect(news({ style: 'cuban' }, names)).toBe('To open: Ann or Cy');
  });

  test('has the tally between the same names, wherever they sat, and a result to share', () => {
    const card = cardFor('partner', { style: 'cuban' }, [won(0, 30), won(1, 101)], ['Ann', 'Ben', 'José', 'Di']);
    const others = [
      cardFor('block', {}, [won(0, 100)], ['di', 'jose', 'Ben', 'Ann']),
      cardFor('block', {}, [won(0, 100)], ['Ann', 'José', 'Ben', 'Di']),
      cardFor('block', {}, [won(0, 99)], card.match.names),
      cardFor('block', {}, [won(0, 100)]),
    ];
    expect(resultText(english, card, tallyOf(card, [card, ...others]))).toBe(
      'Dominoes (Partner, Cuban). Ben & Di win! Ben & Di 101, Ann & José 30. Matches won: Ann & José 0, Ben & Di 2.',
    );
  });
});

describe('forms', () => {
  const enter = (card, entry) => completed(formFor(card, card.table, entry), entry);

  test('refuse what is missing or cannot be', () => {
    const points = cardFor('texas-42', { scoring: 'points' });
    expect(enter(points, { kind: 'round', side: 0, bid: 31, taken: 42 })).not.toBeNull();
    expect(enter(points, { kind: 'round', side: 0, bid: 31, taken: 43 })).toBeNull();
    expect(enter(points, { kind: 'round', side: 0, bid: 43, isMade: true })).toBeNull();
    expect(enter(cardFor('block'), won(0, 5, { isBlocked: true, own: 6 }))).toBeNull();
    expect(enter(cardFor('block'), won(undefined, 5))).toBeNull();
    expect(enter(cardFor('chickenfoot'), { kind: 'round', hands: [1, 2, 3] })).toBeNull();
  });

  test('take up to three digits', () => {
    expect([0, 1, 2, 3, 4].reduce(withDigit, undefined)).toBe(123);
    expect([123, 7, undefined].map(withoutDigit)).toEqual([12, undefined, undefined]);
  });

  test('show stored options as the changes that were made', () => {
    const given = { style: 'dominican', capicua: 30 };
    expect(draftOf(readSetup(padMatch('partner', given)))).toEqual(given);
  });

  test('keep names that can be told apart', () => {
    expect(readNames([' You ', '\u200b'], 3)).toEqual(['You', '', '']);
    expect(() => readNames(['José', 'jose'], 2)).toThrow('Two players are called jose');
    expect(shortNames(['Maria', 'Mark', 'Mary Ann', 'Al'])).toEqual(['Ma1', 'Ma2', 'MA', 'Al']);
  });
});

describe('the keeper', () => {
  /** A store that answers late, and reads back what it wrote as a real one would. */
  function shelf() {
    const store = {
      book: EMPTY_BOOK,
      cause: null,
      read: () => ({ values: store.book }),
      async update(change) {
        await Promise.resolve();
        const changed = change(store.book);
        if (!store.cause) store.book = padBookShape().parse(JSON.parse(JSON.stringify(changed)));
        return store.cause;
      },
    };
    return store;
  }

  async function begun() {
    const store = shelf();
    const keeper = new Keeper(store);
    await keeper.begin({ game: 'partner', options: {}, names: [] }, 5);
    return { store, keeper };
  }

  const add = (keeper, entry, [seen] = keeper.matches) => keeper.amend(seen, { entries: [...seen.entries, entry] });
  const pipsOn = ({ matches }) => matches[0].entries.map(({ pips }) => pips);

  test('shows an entry only once it is stored, and says why one was not', async () => {
    const { store, keeper } = await begun();
    const saving = add(keeper, { pips: 12, side: 0, kind: 'round' });
    expect(pipsOn(keeper)).toEqual([]);
    await saving;
    store.cause = causes.diskFull;
    await expect(add(keeper, won(1, 30))).rejects.toThrow(/not saved.*full/);
    expect([pipsOn(keeper), pipsOn(store.book)]).toEqual([[12], [12]]);
    store.cause = null;
    await add(keeper, won(1, 30));
    expect(pipsOn(new Keeper(store))).toEqual([12, 30]);
  });

  test('enters once what is sent twice, and loses nothing to a stale tab', async () => {
    const { store, keeper } = await begun();
    const stale = new Keeper(store);
    await Promise.allSettled([add(keeper, won(0, 12)), add(keeper, won(0, 12))]);
    await expect(add(stale, won(1, 30))).rejects.toThrow('another tab');
    expect([pipsOn(stale), pipsOn(store.book)]).toEqual([[12], [12]]);
  });

  test('undoes a deletion, a correction and an entry', async () => {
    const { keeper, store } = await begun();
    for (const entries of [[won(0, 12)], [won(0, 21)], []]) await keeper.amend(keeper.matches[0], { entries });
    for (const pips of [[21], [12], []]) {
      await keeper.undo(keeper.matches[0]);
      expect(pipsOn(store.book)).toEqual(pips);
    }
    expect(keeper.canUndo(keeper.matches[0])).toBe(false);
  });

  test('tells apart matches that were begun at once, and removes only one', async () => {
    const { keeper, store } = await begun();
    expect(await keeper.begin({ game: 'block', options: {}, names: [] }, 5)).toBe(6);
    await keeper.remove(keeper.matches[0]);
    expect(store.book.matches.map(({ game }) => game)).toEqual(['block']);
  });
});
