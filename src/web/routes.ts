// A link's fragment is its code, and is also the first screen. Every other screen's begins with `#/`.
import { quietly } from '../core/util/errors.ts';
import { goBack, goTo, redirectTo, useHash } from './widgets/history.ts';

/** The parts of a fragment, such as `table` and `7`. The first screen has none. */
export type Route = readonly (string | number)[];

/** Storage belongs to an origin, and two servers may share one under different paths. */
const KEY = `code ${location.pathname}`;

let code: string = quietly(() => sessionStorage.getItem(KEY)) ?? '';

/** The code in an address's `#` part. A message app may have taken the full stop after a link for part of it. */
const codeIn = (hash: string): string => /^#?(\w*)/.exec(hash)?.[1] ?? '';

/** The code of the link that this tab last opened. It is stored, so that a reload on any screen still has it. */
export function useCode(): string {
  const given = codeIn(useHash());
  if (given && given !== code) {
    code = given;
    quietly(() => sessionStorage.setItem(KEY, given));
  }
  return code;
}

export function useRoute(): string[] {
  const [path] = useHash().split('?');
  return path.startsWith('#/') ? path.slice(2).split('/').filter(Boolean) : [];
}

export const queryNow = (): URLSearchParams => new URLSearchParams(location.hash.replace(/^[^?]*/, ''));

/** The screens that need no server. */
const ALONE = ['play', 'set-up', 'saved', 'results', 'learn', 'puzzle', 'daily', 'pad'];

export const useIsAlone = (): boolean => ALONE.includes(useRoute()[0]);

export const hashOf = (route: Route): string => (route.length === 0 && code ? `#${code}` : `#/${route.join('/')}`);

export const open = (...route: Route): void => goTo(hashOf(route));

/** Opens a screen in place of this one, to which Back then does not return. */
export const replaceWith = (...route: Route): void => redirectTo(hashOf(route));

/** Goes to the screen before, or where the page was opened on this one, to its `parent`. */
export const leaveFor = (...parent: Route): void => goBack(hashOf(parent));
