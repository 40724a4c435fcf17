import { expect, test } from 'vitest';
import { mayServe, namesToSend, webListenOf } from '../../src/server/exposure.ts';

const NEARBY = [
  '127.0.0.1',
  '::1',
  '::ffff:192.168.1.9',
  '10.1.2.3',
  '172.31.0.1',
  '100.64.0.7',
  'fd12::1',
  'fe80::1%eth0',
];
const FAR = ['203.0.113.9', '::ffff:203.0.113.9', '172.32.0.1', '2001:db8::1', '', 'nonsense'];

test.each([undefined, 'https://example.org/'])('with the url %s, plain pages go only to private addresses', (url) => {
  expect([...NEARBY, ...FAR].filter((remote) => mayServe(remote, url))).toEqual(NEARBY);
});

test('an http url is the owner asking for plain pages everywhere', () => {
  expect(mayServe('203.0.113.9', 'http://example.org/')).toBe(true);
});

test('behind https the web port is on loopback, unless an address is named', () => {
  const url = 'https://example.org/';
  const wanted = [{ url }, { url, listen: '10.0.0.2' }, { url: 'http://example.org/' }, {}];
  expect(wanted.map(webListenOf)).toEqual(['127.0.0.1', '10.0.0.2', undefined, undefined]);
});

test('no plain link names a public address', () => {
  expect(namesToSend(undefined, ['203.0.113.9', '192.168.1.9'])).toEqual({ ssh: '203.0.113.9', link: '192.168.1.9' });
  expect(namesToSend('0.0.0.0', ['203.0.113.9'])).toEqual({ ssh: '203.0.113.9', link: '127.0.0.1' });
});
