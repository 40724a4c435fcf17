import { randomBytes } from 'node:crypto';
import type { IncomingMessage } from 'node:http';

/** The most that browsers allow. Every visit starts it afresh. */
const LIFE_SECONDS = 400 * 86_400;

/** The secret by which a browser is known again, if it has sent one. */
export const cookieIn = ({ headers }: IncomingMessage, name: string): string | undefined =>
  new RegExp(`(?:^|; )${name}=([\\w-]{43})(?:;|$)`).exec(headers.cookie ?? '')?.[1];

/**
 * The header that gives a browser its secret, or renews it. With no path, the cookie is for the page's own folder, wherever a
 * proxy has put that. It is `Lax` because a `Strict` one would not come with a link from another app, and so be replaced.
 */
export function cookieFor(request: IncomingMessage, name: string, isSecure: boolean): string {
  const secret = cookieIn(request, name) ?? randomBytes(32).toString('base64url');
  return `${name}=${secret}; Max-Age=${LIFE_SECONDS}; HttpOnly; SameSite=Lax${isSecure ? '; Secure' : ''}`;
}
