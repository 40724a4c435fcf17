import { once } from 'node:events';
import { request } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import WebSocket from 'ws';
import { linksIn } from '../support/browser.ts';
import { hostInLines, join } from '../support/hosting.ts';
import { until } from '../support/program.ts';

async function table(more = '', env = {}) {
  const host = await hostInLines(`kargul --seed 1 --seat guest:Ann --seat guest:Ben --web 0 ${more}`, env);
  const links = linksIn(host.seen.stdout);
  return { ...host, links, port: new URL(links[0]).port };
}

function get(port, path, method = 'GET') {
  return new Promise((answer, fail) =>
    request({ host: '127.0.0.1', port, path, method }, (response) => answer(response.resume()))
      .on('error', fail)
      .end(),
  );
}

function socketTo(port, origin = `http://127.0.0.1:${port}`) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/socket`, { origin }).on('error', () => {});
  onTestFinished(() => socket.terminate());
  return socket;
}

test('only the files of the page are served, under a strict policy', async () => {
  const { port } = await table();
  const { headers, statusCode } = await get(port, '/');
  expect([statusCode, headers['referrer-policy']]).toEqual([200, 'no-referrer']);
  expect(headers['content-security-policy']).toMatch(/^default-src 'none'; script-src 'self';/);
  expect(headers['content-security-policy']).not.toContain('unsafe');
  expect((await get(port, '/page.js')).statusCode).toBe(200);
  for (const path of ['/../main.js', '/%2e%2e/main.js', '//page.js', '/index.html', '/constructor', '/page.js/'])
    expect((await get(port, path)).statusCode, path).toBe(404);
  expect((await get(port, '/', 'POST')).statusCode).toBe(405);
});

test('a socket from another origin is refused, and logged', async () => {
  const { port, seen } = await table();
  for (const origin of ['http://elsewhere.example', 'null', `http://127.0.0.1:${Number(port) + 1}`]) {
    const [, response] = await once(socketTo(port, origin), 'unexpected-response');
    expect(response.statusCode).toBe(403);
  }
  await until(() => seen.stderr.includes('"http://elsewhere.example"'));
});

test('--url goes in the links, and without --web there are none', async () => {
  const { seen } = await hostInLines('kargul --seat guest --web 0 --url https://example.org/table');
  expect(seen.stdout).toMatch(/^https:\/\/example\.org\/table\/#\w{12}$/m);
  expect((await hostInLines('kargul --seat guest')).seen.stdout).not.toContain('http');
});

test('nonsense, a huge message and a browser that stops reading each end only their own connection', async () => {
  const { port, invitations, seen } = await table('', { DOMINOES_LIMITS: 'unsentBytes=20000,keysASecond=9000' });
  const ben = await join(invitations[1]);
  const hello = JSON.stringify({ code: invitations[0].code, size: [500, 200] });
  for (const messages of [['{'], ['[]'], [hello, '{"press":5}'], [hello, 'x'.repeat(20_000)]]) {
    const socket = socketTo(port);
    await once(socket, 'open');
    for (const message of messages) socket.send(message);
    await once(socket, 'close');
  }
  const deaf = socketTo(port);
  await once(deaf, 'open');
  deaf.send(hello);
  await once(deaf, 'message');
  deaf.pause();
  const departures = () => seen.stdout.split('Ann is away').length;
  const before = departures();
  const repainting = setInterval(() => deaf.send(JSON.stringify({ keys: '\f'.repeat(200) })), 5);
  onTestFinished(() => clearInterval(repainting));
  await until(() => departures() > before);
  expect([ben.closed, seen.stderr]).toEqual([false, '']);
});
