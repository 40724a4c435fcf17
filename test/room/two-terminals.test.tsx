import { PassThrough } from 'node:stream';
import xterm from '@xterm/headless';
import { expect, test } from 'vitest';
import { english } from '../../src/core/language/message.ts';
import { Match } from '../../src/core/match/match.ts';
import { SeatSource } from '../../src/room/seat-feed.ts';
import { playInLines } from '../../src/terminal/line-mode/line-mode.ts';
import { Play } from '../../src/terminal/play/Play.tsx';
import { runApp } from '../../src/terminal/tty/run-app.tsx';
import { spoken } from '../support/languages.ts';
import { newMatch, staged } from '../support/matches.ts';
import { until } from '../support/program.ts';
import { roomFor, seatInRoom } from '../support/room.ts';

const HUMANS = [
  { player: 'human', name: 'Ann' },
  { player: 'human', name: 'Ben' },
];
const PREFERENCES = { speed: 'instant', coach: false };
const ANN = { size: { columns: 80, rows: 24 }, colours: 16, ascii: true };
const BEN = { size: { columns: 120, rows: 40 }, colours: 256, ascii: false };

function terminalOf(look) {
  const emulator = new xterm.Terminal({ cols: look.size.columns, rows: look.size.rows, allowProposedApi: true });
  const terminal = {
    ...look,
    ...spoken('en', look.ascii),
    input: new PassThrough(),
    interactive: false,
    raw: '',
    onResize: () => () => {},
  };
  terminal.write = terminal.writeError = (text) => {
    terminal.raw += text;
    emulator.write(text);
  };
  terminal.screen = async () => {
    await new Promise((done) => emulator.write('', done));
    return Array.from({ length: emulator.rows }, (_, row) =>
      emulator.buffer.active.getLine(row).translateToString(true),
    ).join('\n');
  };
  return terminal;
}

/** A key, its save, a pause of no length and the frame each take a turn of the event loop. */
async function settled() {
  for (let turn = 0; turn < 6; turn++) await new Promise((next) => setTimeout(() => setImmediate(next)));
}

/** Plays the first `moves` by Enter on two terminals, and gives every screen that each showed on the way. */
async function playOnTwo(match, moves) {
  const room = roomFor(match, { hidesSeed: true });
  const terminals = [ANN, BEN].map(terminalOf);
  const apps = terminals.map((terminal, seat) =>
    runApp(terminal, <Play seat={seatInRoom(room, [seat])} preferences={PREFERENCES} />, {}),
  );
  const screens = [[], []];
  while (match.position < moves && !match.over) {
    const { position } = match;
    await settled();
    for (const [seat, terminal] of terminals.entries()) screens[seat].push(await terminal.screen());
    terminals[match.seatToMove()].input.write('\r');
    await until(() => match.position > position);
  }
  await settled();
  const last = await Promise.all(terminals.map((terminal) => terminal.screen()));
  for (const app of apps) app.quit();
  await Promise.all([...apps.map(({ done }) => done), room.close()]);
  return { terminals, screens, last };
}

test('one match runs on two terminals, each with its own size, colours and characters, and no seed until the end', async () => {
  const match = newMatch('kargul', {}, 'top-secret', HUMANS);
  const {
    terminals: [ann, ben],
    screens,
    last,
  } = await playOnTwo(match, 100);

  expect(match.over).toBe(true);
  expect([ann.raw, ann.raw.includes('8;5;'), ann.raw.includes('\u001b[107m')]).toEqual([
    expect.not.stringMatching(/\P{ASCII}/u),
    false,
    true,
  ]);
  expect([ben.raw.includes('●'), ben.raw.includes('48;5;255')]).toEqual([true, true]);
  expect(screens.map(([first]) => first.trimEnd().split('\n').length)).toEqual([24, 40]);
  for (const [seat, { raw }] of [ann, ben].entries()) {
    expect(screens[seat].join()).not.toContain('top-secret');
    expect(last[seat]).toContain('seed top-secret');
    expect(raw.match(/top-secret/g)).toHaveLength(1);
  }
});

// Tiles are drawn as pips, which no search of the text would find. So the proof is that they make no difference.
test.each([
  [0, ['6-6 6-1 2-1 6-2 0-0 3-3', '6-6 6-1 2-1 6-2 5-4 4-3']],
  [1, ['6-6 6-1 0-0 6-2 2-1 5-5', '6-6 6-1 4-3 6-2 2-1 5-5']],
])("seat %i's terminal is sent the same whatever the hidden tiles and the seed are", async (seat, deals) => {
  const seen = [];
  for (const deal of deals) {
    const { game, options, shuffles } = staged('block', { players: 2, hand: 3 }, [deal]);
    const match = new Match({ game, options, seats: HUMANS, seed: deal, shuffles: shuffles.given });
    const { screens, last } = await playOnTwo(match, 2);
    seen.push([0, 1].map((each) => [...screens[each], last[each]]));
  }
  expect(seen[1][seat]).toEqual(seen[0][seat]);
  expect(seen[1][1 - seat]).not.toEqual(seen[0][1 - seat]);
});

test('line mode holds only a seat too: it names no tile that its player may not see', async () => {
  const match = newMatch('draw', { players: 2, rounds: 1 }, 'top-secret', HUMANS);
  const room = roomFor(match, { hidesSeed: true });
  const terminals = [ANN, BEN].map(terminalOf);
  const playing = terminals.map((terminal, seat) =>
    playInLines(terminal, { seat: seatInRoom(room, [seat]), preferences: PREFERENCES }),
  );
  while (!match.over) {
    const { position } = match;
    await settled();
    for (const [seat, { raw }] of terminals.entries()) {
      const hidden = match.concealed().flatMap(({ owner, tiles }) => (owner === seat ? [] : tiles));
      expect(
        ['top-secret', ...hidden.flatMap(({ high, low }) => [`${high}-${low}`, `${low}-${high}`])].filter((name) =>
          raw.includes(name),
        ),
      ).toEqual([]);
    }
    terminals[match.seatToMove()].input.write('hint\nundo\n1\n');
    await until(() => match.position > position);
  }
  await Promise.all(playing);
  expect([match.position > 10, match.notes.hints, match.notes.undos]).toEqual([true, undefined, undefined]);
});

test("a seat cannot look at another's hand, move out of turn, or reach the match before it is over", async () => {
  const match = newMatch('kargul', {}, '1', HUMANS);
  const room = roomFor(match, { hidesSeed: true });
  const [second, onlooker] = [seatInRoom(room, [1]), seatInRoom(room, [])];
  expect([[...second.hands.keys()], onlooker.hands.size, onlooker.publicView.view().hand]).toEqual([[1], 0, []]);
  const play = { kind: 'play', position: 0, move: match.game.writeMove(match.legal()[0]) };
  const { refusal } = await new SeatSource(room, [1]).send(play);
  expect(english(refusal)).toBe('it is not your turn.');
  expect(await second.record()).toBeNull();
  expect([second.hands.get(1).legal(), room.finished(), second.seed, match.position]).toEqual([[], null, null, 0]);
});
