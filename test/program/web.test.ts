import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { request } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import WebSocket from 'ws';
import { english } from '../../src/core/language/message.ts';
import { hostOnTheWeb } from '../support/hosting.ts';
import '../../src/web/connection/server-messages.ts';
import { hostInLines } from '../support/hosting.ts';
import { savedCodes } from '../support/pages.ts';
import { until } from '../support/program.ts';

async function table(more = '') {
  const host = await hostOnTheWeb(`kargul --seed 1 --seat guest:Ann --seat guest:Ben ${more}`);
  return { ...host, port: savedCodes().address.webPort };
}

/** The path goes just as it is, where `fetch` would tidy it. */
function statusOf(port, path, method = 'GET') {
  return new Promise((answer, fail) =>
    request({ host: '127.0.0.1', port, path, method }, (response) => answer(response.resume().statusCode))
      .on('error', fail)
      .end(),
  );
}

const get = (port, path, headers = {}) => fetch(`http://127.0.0.1:${port}${path}`, { headers, redirect: 'manual' });

function socketTo(port, origin, path = '/socket') {
  const socket = new WebSocket(`ws://127.0.0.1:${port}${path}`, { origin }).on('error', () => {});
  onTestFinished(() => socket.terminate());
  return socket;
}

test('only the files of the page are served, under a strict policy', async () => {
  const { port } = await table();
  for (const name of readdirSync('dist/web')) {
    const response = await get(port, name === 'index.html' ? '/' : `/${name}`);
    const { headers } = response;
    const served = (await response.text()).replace(/ data-server="seat" data-version="\w+"/, '');
    expect(served, name).toBe(readFileSync(`dist/web/${name}`, 'utf8'));
    expect([headers.get('content-encoding'), headers.get('referrer-policy')]).toEqual(['gzip', 'no-referrer']);
    expect(headers.get('content-security-policy')).toMatch(/^default-src 'none'; script-src 'self'; style-src 'self';/);
    expect(headers.get('content-security-policy')).not.toContain('unsafe');
  }
  for (const path of ['/../main.js', '/%2e%2e/main.js', '//icon.svg', '/index.htm', '/constructor', '/icon.svg/'])
    expect(await statusOf(port, path), path).toBe(404);
  expect(await statusOf(port, '/', 'POST')).toBe(405);
  expect((await get(port, '/icon.svg', { 'accept-encoding': 'identity' })).headers.has('content-encoding')).toBe(false);
});

test('a chunk is cached for good, a fixed name is checked each time, and what sets a cookie is never kept', async () => {
  const { port } = await table();
  const chunk = readdirSync('dist/web').find((name) => name.startsWith('chunk-'));
  const [hashed, fixed, first] = await Promise.all([`/${chunk}`, '/icon.svg', '/'].map((path) => get(port, path)));
  expect([hashed, fixed, first].map(({ headers }) => headers.get('cache-control'))).toEqual([
    'max-age=31536000, immutable',
    'no-cache',
    'no-store',
  ]);
  expect(first.headers.get('set-cookie')).toMatch(/; HttpOnly; SameSite=Lax$/);
  const statusWith = async ({ headers }) =>
    (await get(port, '/icon.svg', { 'if-none-match': headers.get('etag') })).status;
  expect([await statusWith(fixed), await statusWith(hashed)]).toEqual([304, 200]);
});

test('a socket from another origin is refused and logged, and its page can ask why', async () => {
  const { port, seen } = await table();
  for (const origin of ['http://elsewhere.example', 'null', `http://127.0.0.1:${port + 1}`]) {
    const [, response] = await once(socketTo(port, origin), 'unexpected-response');
    expect(response.statusCode).toBe(403);
  }
  await until(() => seen.stderr.includes('"http://elsewhere.example"'));
  const why = async (origin) => (await get(port, `/refusal?origin=${origin}`)).json();
  expect(english(await why('http://elsewhere.example'))).toContain('must give that address to --url');
  expect(await why(`http://127.0.0.1:${port}`)).toBeNull();
});

test('--url goes in the links, and is served whether or not a proxy takes its path off', async () => {
  const { port, links } = await table('--url https://example.org/table');
  expect(links).toEqual(Array(3).fill(expect.stringMatching(/^https:\/\/example\.org\/table\/#\w{12}$/)));
  for (const folder of ['/', '/table/']) {
    expect(await statusOf(port, `${folder}icon.svg`)).toBe(200);
    expect((await get(port, folder)).headers.get('set-cookie')).toMatch(/; Secure$/);
    await once(socketTo(port, 'https://example.org', `${folder}socket`), 'open');
  }
  expect((await get(port, '/table')).headers.get('location')).toBe('/table/');
});

test('without --web there are no links', async () => {
  expect((await hostInLines('kargul --seat guest --seat guest')).seen.stdout).not.toContain('http');
});
