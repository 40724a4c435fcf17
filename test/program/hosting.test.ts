import { spawn, spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { invitationsIn } from '../../scripts/ssh-guest.ts';
import { english } from '../../src/core/language/message.ts';
import { m as names } from '../../src/core/match/messages.en.ts';
import { m } from '../../src/games/shared/words.en.ts';
import { readRecord } from '../../src/records/read-record.ts';
import { m as sessions } from '../../src/terminal/sessions/messages.en.ts';
import { hostInLines, join, LOOPBACK, playOut, TABLE } from '../support/hosting.ts';
import { ALWAYS_FIRST, readJson, run, savedRecords, scratch, searchLess, until } from '../support/program.ts';
import { click, inTerminal, takesClicks } from '../support/terminal.ts';
import { ANY, wordingOf } from '../support/wording.ts';

const TWO_GUESTS = '--seat guest:Ann --seat guest:Ben';

async function hostAtTable(args) {
  const host = inTerminal(`host ${args} ${LOOPBACK}`);
  await host.shows(/waiting room.*SHA256:/s);
  return { host, invitations: invitationsIn(host.screen) };
}

test('guests without terminals play a whole match from lines sent early, and the host then exits', async () => {
  const { invitations, done } = await hostInLines(`partner --rounds 2 ${TWO_GUESTS} --save m.json`);
  const guests = [];
  for (const invitation of invitations) {
    guests.push(await join(invitation));
    guests.at(-1).channel.end(ALWAYS_FIRST);
  }
  const { code, stdout } = await done;
  await Promise.all(guests.map((guest) => guest.hasLeft()));

  const record = readJson('m.json');
  expect([code, guests.map(({ exitCode }) => exitCode), record.result]).toEqual([0, [0, 0], expect.anything()]);
  expect(record.seats.slice(0, 3)).toEqual([
    { name: 'Ann', player: 'human', guest: true },
    { name: 'Ben', player: 'human', guest: true },
    { name: 'Bot 3', player: 'medium' },
  ]);
  expect(record.seed).toMatch(/^\w{26}$/);
  for (const text of [stdout, ...guests.map(({ raw }) => raw)])
    expect(text.indexOf(record.seed)).toBeGreaterThan(text.indexOf('Round 2 is over'));
  expect(stdout).not.toMatch(wordingOf(m.hand({ tiles: [ANY] })));
  for (const { code: secret } of invitations)
    expect([secret.length, JSON.stringify(savedRecords()).includes(secret)]).toEqual([12, false]);
  expect(statSync(scratch('data/host-key')).mode & 0o777).toBe(0o600);
});

test('a host and an unnamed guest meet, play, talk, look back, and agree to a rematch', async () => {
  searchLess();
  const { host, invitations } = await hostAtTable('kargul');
  const guest = await join(invitations[0], { size: [120, 40], term: 'xterm', env: { LANG: 'C' } });
  await guest.shows('What is your name?');
  guest.type('Qu\u001b[200~iq\u001b[2J\u001b[201~\u007f\u007f\u007f\u007fue\r');
  await Promise.all([host.shows(/you are Host.*Quique.*Your turn/s), guest.shows(/you are Quique.*Host's turn/s)]);
  expect(guest.raw).not.toMatch(/\P{ASCII}|8;5;/u);

  guest.type('m2\ruh');
  await Promise.all([host.shows('Quique: "Your move"'), guest.shows('no hints and no undo')]);
  guest.type('?');
  await guest.shows('Kargul: help');
  expect(guest.raw).not.toContain('\u0007');
  host.type('\r');
  await until(() => guest.raw.includes('\u0007'));
  guest.type('x');

  const [{ seed }] = savedRecords();
  expect(host.raw + guest.raw).not.toContain(seed);
  await playOut([host, guest]);
  guest.type('v');
  await guest.shows(/Kargul: review.*Quique: \d/s);
  expect(guest.screen).not.toContain(`${english(names.host)}:`);
  guest.type('\u001b');
  await guest.shows('rematch');
  guest.type('r');
  await guest.shows("from Quique's seat");
  guest.type('\u001b');
  await guest.shows('rematch');

  guest.type('n');
  await Promise.all([host.shows('Quique would like a rematch'), guest.shows('Rematch: waiting for Host')]);
  expect(savedRecords()).toHaveLength(1);
  host.type('n');
  await guest.shows(/#~ 11.*Host's turn/s);

  host.type('q');
  await guest.hasLeft();
  expect([await host.exit(), guest.emulator.buffer.active.type]).toEqual([0, 'normal']);
  await guest.shows('The host has left');
  expect(host.screen).toMatch(/host --resume/);
  expect(host.screen).not.toMatch(wordingOf(sessions.seed({ seed: ANY })));
  expect(JSON.parse((await run('stats --json')).stdout)).toMatchObject({
    results: [{ hosted: true, level: 'human', played: 1 }],
    unfinished: 0,
  });
});

test("a dropped guest's seat waits, may go to a bot and back, and the same line returns them", async () => {
  const {
    host,
    invitations: [invitation],
  } = await hostAtTable('canton --seed 42 --seat guest:Ben --seat human --save m.json');
  const first = await join(invitation, TABLE);
  await first.shows('Your turn');
  first.socket.destroy();
  await host.shows('Ben is away');
  host.type('b');
  await host.shows(/Your turn.*A bot plays for Ben/s);
  host.type('b');
  await host.shows('Ben is away');
  await playOut([host], "Ben's turn");

  const second = await join(invitation, TABLE);
  await second.shows('Your turn');
  const third = await join(invitation, TABLE);
  await Promise.all([third.shows('Your turn'), second.hasLeft(), second.shows('newer connection')]);
  expect(host.screen).not.toContain('away');
  expect(readJson('m.json')).toMatchObject({ reseated: true, seats: [{ guest: true }, {}] });
});

test.each([
  ['q', 'q', 0],
  ['Ctrl-C', '\u0003', 130],
])("a guest's %s, and Ctrl-Z before it, touch only their own connection", async (_key, key, code) => {
  const { invitations, child } = await hostInLines(`kargul ${TWO_GUESTS}`);
  const [ann, ben] = [await join(invitations[0], TABLE), await join(invitations[1], TABLE)];
  await ben.shows("Ann's turn");
  ben.type(`\u001a${key}`);
  await Promise.all([ben.hasLeft(), ben.shows('The same line brings you back'), ann.shows('Ben is away')]);
  expect([ben.exitCode, ben.emulator.buffer.active.type, ben.raw.includes('\u001b[?25h'), child.exitCode]).toEqual([
    code,
    'normal',
    true,
    null,
  ]);
});

test("one guest at a round's summary holds up nobody, and still gets to read it", async () => {
  const { invitations } = await hostInLines(`kargul --rounds 2 --seed 7 ${TWO_GUESTS}`);
  const [ann, ben] = [await join(invitations[0], TABLE), await join(invitations[1], TABLE)];
  const movesMade = () => savedRecords()[0].moves.length;
  while (savedRecords()[0].shuffles.length === 1) {
    const [before, mover] = [movesMade(), [ann, ben][readRecord(savedRecords()[0]).seatToMove()]];
    await mover.shows('enter play');
    await until(() => !(mover === ann ? ben : ann).screen.includes('enter play'));
    mover.type('\r');
    await until(() => movesMade() > before);
  }
  await ben.shows('Round 1 is over');
  ben.type('\r');
  await ben.shows(/round 2 of 2.*Your turn/s);
  ben.type('\r');
  await ben.shows("Ann's turn");
  expect(ann.screen).toContain('Round 1 is over');
  ann.type('\r');
  await ann.shows(/Your turn.*Ben played/s);
});

test('after kill -9 nothing is lost, nobody may look, and host --resume goes on with the same lines and key', async () => {
  const first = await hostInLines('kargul --seat human --seat guest');
  const guest = await join(first.invitations[0]);
  guest.type('name Zoë\n1\n');
  first.child.stdin.write('1\n');
  await until(() => first.seen.stdout.split('Your turn:').length > 2);
  first.child.kill('SIGKILL');
  await first.done;
  const [{ moves, seed }] = savedRecords();

  for (const args of ['replay', 'replay --json', 'review', 'resume']) {
    expect(await run(args)).toMatchObject({ stdout: '', stderr: expect.stringContaining('host --resume') });
  }
  const second = await hostInLines('--resume');
  expect(second.invitations).toEqual(first.invitations);
  expect(second.seen.stdout).toContain(/SHA256:\S+/.exec(first.seen.stdout)[0]);
  second.child.stdin.end(ALWAYS_FIRST);
  (await join(second.invitations[0])).type(ALWAYS_FIRST);
  expect((await second.done).code).toBe(0);
  expect([moves.length, first.seen.stdout.includes(seed)]).toEqual([2, false]);
  expect(savedRecords()).toMatchObject([
    { seats: [{}, { name: 'Zoë' }], result: {}, moves: expect.arrayContaining(moves) },
  ]);
});

test('when the host is interrupted, the guests are told and get their terminals back', async () => {
  const { invitations, child, done } = await hostInLines('war --seat guest:Ann');
  const guest = await join(invitations[0], TABLE);
  await guest.shows('Your turn');
  child.kill('SIGINT');
  await Promise.all([guest.hasLeft(), guest.shows('The host has left')]);
  expect([(await done).code, guest.emulator.buffer.active.type]).toEqual([130, 'normal']);
});

test('a host in lines can start without a guest who never comes', async () => {
  const { child, done } = await hostInLines('kargul --save m.json');
  child.stdin.end(`bot 2\n${ALWAYS_FIRST}`);
  expect([(await done).code, readJson('m.json').result]).toEqual([0, expect.anything()]);
});

test('a dumb terminal gets line mode, with its typing echoed', async () => {
  const { invitations } = await hostInLines('kargul --seat guest:Ann');
  const guest = await join(invitations[0], { ...TABLE, term: 'dumb' });
  await guest.shows('> ');
  guest.type('9\u007f1\r');
  await guest.shows(/> 1\nAnn played/);
  expect(guest.raw).not.toContain('\u001b');
});

test('the menu starts a hosted match', async () => {
  const host = inTerminal(`host ${LOOPBACK}`);
  await host.shows('never cheat');
  host.type('h');
  await host.shows('dominoes host canton --seat human:Host --seat guest');
  host.type('\r');
  await host.shows('SHA256:');
  await host.until(() => !takesClicks(host));
  await join(invitationsIn(host.screen)[0]);
  await host.shows('you are Host');
  await host.until(() => takesClicks(host));
});

test("a guest plays with the mouse, has it back on leaving, and changes none of the host's settings", async () => {
  const { invitations } = await hostAtTable('kargul --seat guest:Ben --seat human');
  const guest = await join(invitations[0], TABLE);
  await guest.shows('Your turn');
  guest.type('pk');
  await guest.shows('The marks are hidden');
  click(guest, '─3─');
  await guest.shows(/═3═.*q quit/s);
  // The deal is secret, and a double has only one way up.
  click(guest, guest.screen.match(/your side|Play \d-\d/)[0]);
  await until(() => savedRecords()[0].moves.length === 1);
  expect(takesClicks(guest)).toBe(true);
  guest.type('q');
  await guest.hasLeft();
  await until(() => !takesClicks(guest));
  expect(readdirSync(process.env.DOMINOES_HOME)).not.toContain('settings');
});

test('a port in use is a clear error, and saves nothing', async () => {
  const { invitations } = await hostInLines('war');
  const other = { DOMINOES_HOME: scratch('other') };
  expect(await run(`host war --listen 127.0.0.1 --port ${invitations[0].port}`, '', other)).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/is in use.*--port/),
  });
  expect(readdirSync(scratch('other'))).toEqual(['host-key']);
});

const hasSsh = spawnSync('ssh', ['-V']).status === 0;

test.skipIf(!hasSsh)('the real ssh client plays at the table and in lines, and is shown the same key', async () => {
  const { invitations, seen, done } = await hostInLines(`kargul ${TWO_GUESTS}`);
  const settings = [
    '-F',
    '/dev/null',
    '-o',
    'StrictHostKeyChecking=accept-new',
    '-o',
    `UserKnownHostsFile=${scratch('known')}`,
    '-o',
    'BatchMode=yes',
  ];
  const [ann, ben] = invitations.map(({ port, code }) => [...settings, '-p', String(port), `${code}@127.0.0.1`]);

  const inLines = spawn('ssh', ['-T', ...ben], { stdio: ['pipe', 'ignore', 'ignore'] });
  onTestFinished(() => void inLines.kill());
  const exited = new Promise((resolve) => inLines.on('exit', resolve));
  inLines.stdin.on('error', () => {}).end(ALWAYS_FIRST);
  await until(() => existsSync(scratch('known')) && readFileSync(scratch('known')).length > 0);
  const table = inTerminal(ann, { command: 'ssh' });
  await playOut([table]);
  table.type('q');

  expect([await table.exit(), await exited, (await done).code, table.onAlternateScreen]).toEqual([0, 0, 0, false]);
  expect(spawnSync('ssh-keygen', ['-lf', scratch('known')], { encoding: 'utf8' }).stdout).toContain(
    /SHA256:\S+/.exec(seen.stdout)[0],
  );
});

test('a host in lines agrees to a rematch, and keeps the seat of a guest who drops out of it', async () => {
  const { invitations, child, seen } = await hostInLines('kargul --seat human --seat guest:Ben');
  const guest = await join(invitations[0], TABLE);
  child.stdin.write(`${ALWAYS_FIRST}rematch\n`);
  await playOut([guest]);
  await until(() => seen.stdout.includes('Host would like a rematch'));
  guest.type('n');
  await until(() => savedRecords().length === 2);
  guest.socket.destroy();
  await until(() => seen.stdout.includes('Ben is away'));
  await (await join(invitations[0], TABLE)).shows('you are Ben');
  expect(child.exitCode).toBeNull();
});

test('a host with no seat plays on once the last guest has given way to a bot', async () => {
  const { invitations, child, seen, done } = await hostInLines('kargul --seat guest:Ben --seat easy');
  const guest = await join(invitations[0], TABLE);
  await guest.shows('Your turn');
  guest.socket.destroy();
  await until(() => seen.stdout.includes('Ben is away'));
  child.stdin.write('bot 1\n');
  expect((await done).code).toBe(0);
  expect(savedRecords()[0].result).toBeDefined();
});

test('in line mode on a terminal, a line out of turn is answered, and Ctrl-C says farewell', async () => {
  const { invitations } = await hostInLines(`kargul ${TWO_GUESTS}`);
  const guest = await join(invitations[0], { ...TABLE, term: 'dumb' });
  await guest.shows('Play starts when');
  guest.type('help\rrematch\r');
  await guest.shows(/You can type say TEXT or quit.*not over yet/s);
  guest.type('\u0003');
  await guest.hasLeft();
  expect(guest.exitCode).toBe(130);
});

test('a match that has shown its seed cannot be hosted', async () => {
  await run('play kargul --save m.json');
  const { code, stderr } = await run(`host --resume m.json --seat human --seat guest ${LOOPBACK}`);
  expect([code, stderr]).toEqual([2, expect.stringContaining('has no guests')]);
});

test('the command to go on with listens where this one did', async () => {
  const { child, done } = await hostInLines('kargul');
  child.kill('SIGINT');
  expect((await done).stdout).toMatch(/host --resume \S+ --listen 127.0.0.1 --port 0\n/);
});

test('--new-codes ends the lines that were sent before', async () => {
  const first = await hostInLines('kargul');
  first.child.kill('SIGINT');
  await first.done;
  const [now] = (await hostInLines('--resume --new-codes')).invitations;
  await expect(join({ ...now, code: first.invitations[0].code })).rejects.toThrow();
  await (await join(now)).shows('You are Guest');
});

test('while a message is typed it takes every key, and Esc cancels it', async () => {
  const { invitations } = await hostInLines(`kargul ${TWO_GUESTS}`);
  const [ann, ben] = [await join(invitations[0], TABLE), await join(invitations[1])];
  await ann.shows('Your turn');
  ann.type('mnever mind');
  await ann.shows('never mind_');
  ann.type('\u001b');
  await ann.shows('enter play');
  ann.type('mhey quick one\r');
  await ben.shows('Ann: "hey quick one"');
  ben.type('say 2 more\nsay 2\n');
  await ann.shows('Ben: "2 more"   Ben: "Your move"');
  expect([savedRecords()[0].moves, ben.raw.includes('never'), ann.closed]).toEqual([[], false, false]);
});

test.each(['Yoú', '\u3164', 'Вot 2', 'ANN', 'Аnn'])('a guest cannot be called %j', async (name) => {
  const { invitations } = await hostInLines('kargul --seat guest:Ann --seat guest');
  const guest = await join(invitations[1]);
  guest.type(`name ${name}\n`);
  await guest.shows('That name cannot be used');
});

test('Enter and a name, typed in one burst at the name field, do not leave', async () => {
  const terminal = inTerminal('');
  await terminal.shows('Settings');
  click(terminal, 'Settings');
  await terminal.shows('Name');
  terminal.type('\rQuique\r');
  await until(() => existsSync(scratch('data/settings')));
  expect([readJson('data/settings').name, terminal.exitCode]).toEqual(['Quique', null]);
});

test('a piped guest is told at once of a line that no turn could take, and it holds up nothing', async () => {
  const { invitations } = await hostInLines('kargul --seed 1 --seat guest:Ann --seat guest:Ben');
  const [ann, ben] = [await join(invitations[0]), await join(invitations[1])];
  ben.type('tabels\nsay still here\n6/5\nnonsense\n');
  await ann.shows('Ben: "still here"');
  await ben.shows(/Sorry. "tabels" is not a command.*still here/s);
  expect(ben.raw).not.toMatch(/6\/5|nonsense/);
});
