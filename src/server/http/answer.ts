import type { ServerResponse } from 'node:http';

export interface Answer {
  readonly status: number;
  readonly headers?: Readonly<Record<string, string>>;
  readonly body?: string | Buffer;
}

const USUAL_HEADERS = {
  'content-security-policy':
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; worker-src 'self'; " +
    "manifest-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  'referrer-policy': 'no-referrer',
  'x-content-type-options': 'nosniff',
  'content-type': 'text/plain; charset=utf-8',
  'cache-control': 'no-store',
  // A connection that was kept open would count among those that have not signed in.
  connection: 'close',
};

export function write(response: ServerResponse, { status, headers, body = '' }: Answer): void {
  const length = status !== 304 && { 'content-length': Buffer.byteLength(body) };
  response.writeHead(status, { ...USUAL_HEADERS, ...headers, ...length }).end(body);
}
