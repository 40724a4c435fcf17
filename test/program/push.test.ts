import { createDecipheriv, createECDH, createPublicKey, hkdfSync, randomBytes, verify } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { join, resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { english } from '../../src/core/language/message.ts';
import { m } from '../../src/room/club.en.ts';
import { Database } from '../../src/server/club/store/database.ts';
import { inLines, startClub } from '../support/club.ts';
import { memberAt } from '../support/pages.ts';
import { run, until } from '../support/program.ts';

/** A push service and a browser in one. A path that is a number is answered with that status, and `slow` never. */
async function mockService() {
  const [keys, auth, posts] = [createECDH('prime256v1'), randomBytes(16), []];
  const ownKey = keys.generateKeys();
  /** As in RFC 8291. */
  function decrypted(body) {
    const [salt, theirKey, sealed] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
    const info = Buffer.concat([Buffer.from('WebPush: info\0'), ownKey, theirKey]);
    const secret = Buffer.from(hkdfSync('sha256', keys.computeSecret(theirKey), auth, info, 32));
    const part = (name, length) => Buffer.from(hkdfSync('sha256', secret, salt, `Content-Encoding: ${name}\0`, length));
    const decipher = createDecipheriv('aes-128-gcm', part('aes128gcm', 16), part('nonce', 12));
    decipher.setAuthTag(sealed.subarray(-16));
    const padded = Buffer.concat([decipher.update(sealed.subarray(0, -16)), decipher.final()]);
    return JSON.parse(padded.subarray(0, padded.lastIndexOf(2)));
  }
  const server = createServer(async (request, response) => {
    const path = request.url.slice(1);
    posts.push({ path, headers: request.headers, notice: decrypted(await buffer(request)) });
    if (path !== 'slow') response.writeHead(Number(path), { location: '/201' }).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const preload = resolve('test/support/push-to-loopback.cjs');
  return {
    posts,
    env: { NODE_OPTIONS: `--require "${preload}"`, PUSH_MOCK_PORT: String(server.address().port) },
    at: (path, language = 'en') => ({
      endpoint: `https://fcm.googleapis.com/${path}`,
      p256dh: ownKey.toString('base64url'),
      auth: auth.toString('base64url'),
      language,
    }),
  };
}

function isSignedBy(publicKey, { authorization }) {
  const [, signed, signature] = /t=([\w-]+\.[\w-]+)\.([\w-]+)/.exec(authorization);
  const point = Buffer.from(publicKey, 'base64url');
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((half) => half.toString('base64url'));
  const key = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  return verify('sha256', Buffer.from(signed), { key, dsaEncoding: 'ieee-p1363' }, Buffer.from(signature, 'base64url'));
}

test('a closed page is sent signed notices in its language, past services that are slow, gone or redirect', async () => {
  const { posts, env, at } = await mockService();
  const first = await startClub('--web 0 --name Sol', env);
  const ann = await memberAt(first.link, 'Ann');
  const publicKey = await ann.lobby.ask('push-key', {});
  for (const path of ['slow', '410', '307']) await ann.lobby.ask('subscribe', at(path));
  await ann.lobby.ask('subscribe', at('201', 'es'));
  const elsewhere = { ...at(''), endpoint: `http://127.0.0.1:${env.PUSH_MOCK_PORT}/201` };
  await expect(ann.lobby.ask('subscribe', elsewhere)).rejects.toThrow(english(m.unknownPushService));
  await ann.lobby.ask('open', {
    game: 'kargul',
    options: { players: 2, first: 2 },
    seats: ['me', 'open'],
    turnMs: 86_400_000,
  });
  await first.kill();

  const club = await startClub('', env);
  const ben = await inLines(club.invitation, 'Ben');
  await ben.ask('join 1', /Your turn/);
  await until(() => posts.length === 4 && club.seen.stderr.includes('did not reach fcm.googleapis.com: 307'));
  const ready = posts.splice(0).find(({ path }) => path === '201');
  expect(ready.notice).toEqual({ title: 'Sol', body: 'Tu mesa 1, de Kargul, ya está lista.', table: 1 });
  expect(isSignedBy(publicKey, ready.headers)).toBe(true);

  await ben.ask('1', /Ben played/);
  await until(() => posts.length === 3);
  expect(posts.map(({ path }) => path).sort()).toEqual(['201', '307', 'slow']);
  const turn = posts.splice(0).find(({ path }) => path === 'slow');
  expect(turn.notice).toEqual({ title: 'Sol', body: 'Your turn at table 1, Kargul.', table: 1 });
  expect(turn.headers.topic).toBe(ready.headers.topic);

  await run('club link Ann');
  const database = new Database(join(process.env.DOMINOES_HOME, 'club.db'));
  expect(database.all('SELECT * FROM subscriptions')).toEqual([]);
});
