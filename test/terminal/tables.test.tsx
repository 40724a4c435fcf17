import { Box, renderToString } from 'ink';
import { describe, expect, test } from 'vitest';
import { NO_CHOICE, pointAtMove } from '../../src/client/play/choice.ts';
import { sidesOf } from '../../src/core/game/game.ts';
import { english } from '../../src/core/language/message.ts';
import { Names } from '../../src/core/match/names.ts';
import { fillSeats } from '../../src/core/match/seats.ts';
import { DOUBLE_SIX, dominoSet } from '../../src/core/tiles/domino.ts';
import { presenterFor, worthOf } from '../../src/games/presenters.ts';
import { widthOf } from '../../src/terminal/drawing/picture.ts';
import { Summary } from '../../src/terminal/table-page/Summary.tsx';
import { FEWEST_TABLE_ROWS } from '../../src/terminal/table-page/TablePage.tsx';
import { drawingOf } from '../../src/terminal/tables/drawings.ts';
import { rowPicture } from '../../src/terminal/tables/shared/row-picture.ts';
import { areaIn } from '../../src/terminal/tty/App.tsx';
import { inEachLanguage } from '../support/languages.ts';
import { newMatch, playOn, SETUPS, staged } from '../support/matches.ts';
import { uncoloured } from '../support/text.ts';

const SMALL = areaIn({ columns: 80, rows: 24 });
const longNames = (t) =>
  new Names(
    fillSeats([], 8).map((_, seat) => ({ name: `Bartholomew the ${seat}th` })),
    { t },
  );
const LONG_NAMES = longNames(english);

/** Drawn with a margin, and no limit on its height, so that whatever does not fit shows. Ink pays for every cell. */
function drawn(node, { columns }) {
  const box = (
    <Box width={columns} flexDirection="column">
      {node}
    </Box>
  );
  return uncoloured(renderToString(box, { columns: columns + 10 }).split('\n'));
}

function table(match, position, area, more = {}) {
  const { Draw, slots, keys } = drawingOf(match.game).newRenderer();
  const seat = match.seatToMove(position) ?? 0;
  const view = match.view(seat, position);
  for (const { press } of keys?.() ?? []) press(view, 0);
  const choice = pointAtMove(slots(view, match.legal(position)), match.legal(position).at(-1));
  const props = {
    view,
    names: LONG_NAMES,
    area,
    choice,
    prompt: "Bartholomew the…'s turn",
    faceUp: null,
    marks: true,
    sides: sidesOf(match.game, match.options),
    previous: match.steps[position - 1]?.move ?? null,
  };
  return drawn(<Draw {...props} {...more} />, area);
}

function expectToFit(lines, area) {
  expect(lines.length, lines.join('\n')).toBeLessThanOrEqual(area.rows);
  expect(widthOf(lines), lines.join('\n')).toBeLessThanOrEqual(area.columns);
}

describe.each(inEachLanguage(SETUPS))('in %s, %s %j', (_tag, id, options, t) => {
  const names = longNames(t);
  const match = playOn(newMatch(id, options, 'fit'));
  const presenter = presenterFor(match.game);
  const small = { ...SMALL, rows: FEWEST_TABLE_ROWS };
  const samples = [0, 0.1, 0.25, 0.45, 0.7, 0.9, 0.99, 1].map((share) => Math.floor(share * match.position));

  test('the table fits its room', () => {
    for (const position of samples) expectToFit(table(match, position, small, { names }), small);
    for (const area of [
      { ...SMALL, rows: drawingOf(match.game).rows(match.options) },
      { columns: 83, rows: 34 },
      { columns: 149, rows: 49 },
    ])
      for (const position of [samples[1], samples[5]]) expectToFit(table(match, position, area, { names }), area);
  });

  test('and so it does with every tile face up', () => {
    for (const position of [samples[0], samples[3]]) {
      expectToFit(
        table(match, position, small, { names, choice: NO_CHOICE, faceUp: match.concealed(position) }),
        small,
      );
    }
  });

  test("the coach's lines fit, and every legal move can be picked", () => {
    for (let position = 0; position < Math.min(match.position, 300); position++) {
      const { view, legal } = match.turn(position);
      const tips = [null, ...legal].map((move) => t(presenter.coach(view, move)));
      expect(Math.max(...tips.map(({ length }) => length))).toBeLessThanOrEqual(SMALL.columns);
      expect(new Set(drawingOf(match.game).newRenderer().slots(view, legal).flat())).toEqual(new Set(legal));
    }
  });

  if (!match.ending(0)) return;

  test('the summary fits', () => {
    const ending = match.ending(0);
    const explanation = presenter.explain(ending, names);
    const props = {
      ending,
      explanation,
      worthOf: (tiles) => worthOf(t, match.game, ending.view, tiles),
      headline: 'Round 1 is over',
      scoresBefore: match.view(0, 0).scores,
      names,
      sides: sidesOf(match.game, match.options),
      area: small,
    };
    expectToFit(drawn(<Summary {...props} />, small), small);
  });
});

test('a replay turns up the face-down tiles of a Show Down that is still going on', () => {
  const stack = (suit) => `9${suit} 2${suit} 3${suit} 4${suit} K${suit}${' .'.repeat(21)}`;
  const match = staged('war', {}, [`${stack('S')} ${stack('H')}`], ['flip', 'flip', 'flip', 'flip']);
  const screen = (faceUp) => table(match, 4, { ...SMALL, rows: 18 }, { faceUp }).join('\n');
  expect(screen(null)).not.toContain('3♥');
  expect(screen(match.concealed())).toMatch(/│ 2♥││ 3♥││ 4♥│.*│ 2♠││ 3♠││ 4♠│/s);
});

test('a seat shows the numbers that it knocked on, but not while a tile that it drew may fit', () => {
  const seats = (id, moves) => {
    const match = staged(id, { players: 2, hand: 2 }, ['6-6 6-1 4-2 5-3 6-0'], moves);
    return table(match, match.position, { ...SMALL, rows: 18 }, { view: match.view(0), choice: NO_CHOICE })[0];
  };
  expect(seats('block', ['play 6-6', 'knock'])).toContain('▮▮ 2  no 6s');
  expect(seats('draw', ['play 6-6', 'draw'])).toMatch(/▮▮▮ 3$/);
});

test('a Canton row of any length is drawn whole beside the players', () => {
  for (let length = 1; length <= DOUBLE_SIX.length; length++) {
    const picture = rowPicture(
      english,
      DOUBLE_SIX.slice(0, length),
      { kind: 'pair', end: 'right' },
      { columns: 58, rows: 9 },
    );
    expectToFit(picture, { columns: 58, rows: 9 });
    expect(picture[Math.floor(picture.length / 2)].match(/[├╟┼]/g)).toHaveLength(length);
    expect(picture.at(-1)).toContain('▲');
  }
});

test('a meld shows its points on the tile, the tiles it takes, and its sum', () => {
  const match = staged(
    'canton',
    {},
    ['6-6 0-0', '1-0 5-4 . . . . . 6-4 6-5'],
    ['discard 1-0 left', 'discard 6-4 left', 'discard 5-4 right'],
  );
  const slots = drawingOf(match.game).newRenderer().slots(match.view(1), match.legal());
  const screen = table(
    match,
    3,
    { ...SMALL, rows: 19 },
    { choice: pointAtMove(slots, match.read('triplet 6-5 ends').move) },
  ).join('\n');
  expect(screen).toContain('╔═+30═╗');
  expect(screen).toContain('╚══▲══╝└─────┘╚══▲══╝');
  expect(screen).toContain('11+10+9 = 30');
});

test('every tile of a hand too long to draw comes into sight when it is pointed at', () => {
  const match = newMatch('draw', { players: 2, set: 12, hand: 40 });
  const hand = match.view(match.seatToMove()).hand.toSorted((a, b) => b.id - a.id);
  for (const slot of [0, 17, 39]) {
    const choice = { slots: hand.map(() => []), slot, move: null };
    const lit = table(match, 0, { ...SMALL, rows: 18 }, { choice }).flatMap(
      (line) => /║(.*)║/.exec(line)?.[1].trim() ?? [],
    );
    expect(lit.join('-')).toBe(hand[slot].name);
  }
});

test('nine trains, their marks, an open double and a hand of 30 are all in sight at 80x24', () => {
  const match = newMatch('mexican-train', { players: 8 }, 'crowd');
  while (match.view(null).table.openDouble === null || match.view(null).table.marks === 0) playOn(match, 1);
  const hand = dominoSet(12).slice(-30);
  const choice = { slots: hand.map(() => []), slot: 29, move: null };
  const lines = table(match, match.position, { ...SMALL, rows: 18 }, { view: { ...match.view(0), hand }, choice });
  expectToFit(lines, { ...SMALL, rows: 18 });
  expect(lines.slice(1, 10).map((line) => /^. (Barthol|Mexican)/.test(line))).toEqual(new Array(9).fill(true));
  expect(lines.slice(1, 10).join()).toMatch(/^(?=.*⚑)(?=.*cover!)/);
  expect(
    lines
      .slice(10)
      .join()
      .match(/\d+│ ?\d+/g),
  ).toHaveLength(30);
});

test.each([
  ['partner', 0, /Bot 3, partner.*\n +Bot 4 .* Bot 2\n/s],
  ['partner', 3, /Bot 2, partner.*\n +Bot 3 .* You\n/s],
  ['block', 0, /Bot 3, partner.*\n +Bot 2 .* Bot 4\n/s],
])(
  'in %s, from seat %i, the partner is opposite and the others are at the sides, in the order of play',
  (id, seat, order) => {
    const match = newMatch(id);
    const view = { ...match.view(seat), turn: null };
    const lines = table(
      match,
      0,
      { ...SMALL, rows: 19 },
      { view, names: new Names(match.seats, { t: english }), choice: NO_CHOICE },
    );
    expect(lines.join('\n')).toMatch(order);
    expect(lines[0]).toMatch(/^Us: 0 {2}Them: 0 /);
  },
);

test.each([
  ['all-fives', { first: 1 }, ['5-5 6-4'], [], '5-5', ['+10', 'scoring']],
  ['kargul', {}, ['6-5'], [], 'play 5/6', ['+6', 'pay']],
  ['canton', {}, ['6-6 0-0', '1-0 . . . . . . 6-5'], ['discard 1-0 left'], 'pair 6-5 left', ['+12']],
])('without marks, no tile or move of %s gives its points away', (id, options, shuffles, moves, pointedAt, signs) => {
  const match = staged(id, options, shuffles, moves);
  const slots = drawingOf(match.game).newRenderer().slots(match.turn().view, match.legal());
  const choice = pointAtMove(slots, match.read(pointedAt).move);
  const screen = (marks) => table(match, match.position, { ...SMALL, rows: 19 }, { marks, choice }).join('\n');
  for (const sign of signs) expect(screen(true)).toContain(sign);
  expect(screen(false)).not.toMatch(/\+\d|scoring|pay/);
});

test.each([
  [
    'canton',
    ['6-6 0-0', '1-0 . . . . . . 6-4'],
    ['discard 1-0 left', 'discard 6-4 right'],
    /┌─────┐┌last─┐.*├─=1──┤├─=10─┤/s,
  ],
  ['kargul', ['6-5 . . . . . . . . . . 6-3'], ['play 5/6', 'play 6/3'], /├─────┤├last─┤/],
])('in %s the last tile played is marked', (id, shuffles, moves, mark) => {
  const match = staged(id, {}, shuffles, moves);
  expect(table(match, 2, { ...SMALL, rows: 19 }, { choice: NO_CHOICE }).join('\n')).toMatch(mark);
});

test.each(SETUPS.filter(([id]) => presenterFor(newMatch(id).game).layout))(
  'in %s %j one page has every tile that was laid',
  (id, options) => {
    const match = playOn(newMatch(id, { ...options, target: undefined, rounds: 1 }, 'whole'));
    const lines = uncoloured(drawingOf(match.game).layout(match.view(0), LONG_NAMES, 78));
    const bars = lines
      .join('')
      .match({ 'mexican-train': /│/g, chickenfoot: /\d│ ?\d/g, 'texas-42': /\d│\d/g }[id] ?? /[┬╤├╟]/g);
    expect(bars).toHaveLength(match.steps.filter(({ move }) => move.tile).length + Number(id === 'chickenfoot'));
    expect(widthOf(lines)).toBeLessThanOrEqual(78);
  },
);

test.each(['all-fives', 'fives-and-threes'])('in %s the count is on the table after every play, as a sum', (id) => {
  const match = playOn(newMatch(id, { rounds: 1 }, 'count'));
  for (let position = 1; position <= match.position; position++) {
    const { count } = match.game.publish(match.view(null, position));
    expect(table(match, position, { ...SMALL, rows: 19 }).join('\n')).toMatch(
      new RegExp(`Ends: \\d+(\\+\\d+)+ = ${count}\\b`),
    );
  }
});

test("War's tip speaks of a tie only in a Show Down, and not between the two flips of a battle", () => {
  const match = newMatch('war', {}, 'look');
  const saysTie = () => english(presenterFor(match.game).coach(match.view(0), null)).includes('three face down');
  const said = [saysTie()];
  for (let flip = 0; flip < 6; flip++) {
    match.play(match.legal()[0]);
    said.push(saysTie());
  }
  expect(said).toEqual([false, false, true, true, false, false, false]);
});

test('at a shared keyboard each train keeps its row from turn to turn', () => {
  const match = newMatch('mexican-train');
  const { Draw } = drawingOf(match.game).newRenderer();
  const area = { ...SMALL, rows: 19 };
  const rowsFor = (seat) => {
    const props = {
      view: match.view(seat),
      names: new Names(match.seats, { t: english }),
      area,
      choice: NO_CHOICE,
      prompt: '',
      faceUp: null,
    };
    return drawn(<Draw {...props} />, area).flatMap((line) => /^. (You|Bot \d|Mexican)/.exec(line)?.[1] ?? []);
  };
  expect([0, 2].map(rowsFor)).toEqual(new Array(2).fill(['Mexican', 'Bot 2', 'Bot 3', 'Bot 4', 'You']));
});

test('in Texas 42 the table shows the contract, what each side needs, the trick, the count and the voids', () => {
  const deal = ['4-4 6-4 4-3 4-0 6-6 6-1 2-1 5-4 6-5 6-3 5-3 3-3 2-0 1-0 4-1 5-5 6-2 5-2 3-1 3-0 0-0 4-2'];
  const moves = ['bid 31', 'pass', 'pass', 'pass', 'trump 4', '4-4', '5-4', '4-1', '4-2', '6-4', '1-0'];
  const match = staged('texas-42', {}, deal, moves);
  const screen = table(
    match,
    match.position,
    { ...SMALL, rows: 18 },
    { names: new Names(match.seats, { t: english }) },
  ).join('\n');
  for (const fact of [
    'Fours trump',
    'Bot 1 bid 31: we have 6, need 25; they have 0, need 12 to set',
    'led +10',
    'winning',
    '5-5 5-0 3-2',
    'no trumps',
    'Last trick: Bot 1',
  ])
    expect(screen).toContain(fact);
});
