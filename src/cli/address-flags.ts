import type { Command } from 'commander';
import { readNumber } from '../core/game/options.ts';
import type { Language } from '../core/language/message.ts';
import { UsageError } from '../core/util/errors.ts';
import { quoted } from '../core/util/text.ts';
import type { WantedAddress } from '../server/address.ts';
import { USUAL_PORTS } from '../server/address.ts';
import { m } from './messages.en.ts';

/** Where `host` and `club` listen. */
export interface AddressFlags {
  readonly port?: string;
  readonly listen?: string;
  readonly web?: string | boolean;
  readonly url?: string;
  readonly newCodes?: boolean;
}

export function addAddressFlags(t: Language, command: Command): Command {
  return command
    .option('--port <number>', t(m.portFlag({ usual: USUAL_PORTS.ssh })))
    .option('--listen <address>', t(m.listenFlag))
    .option('--web [port]', t(m.webFlag({ usual: USUAL_PORTS.web })))
    .option('--url <url>', t(m.urlFlag))
    .option('--new-codes', t(m.newCodesFlag));
}

/** A link adds its own fragment, and finds the page's files beside it, so the address must end with a slash. */
function readUrl(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : null;
  if (!url || !['http:', 'https:'].includes(url.protocol) || url.search || url.hash || url.username)
    throw new UsageError(m.wrongUrl({ typed: quoted(text) }));
  return url.origin + url.pathname.replace(/\/*$/, '/');
}

export function addressFrom({ port, listen, web, url }: AddressFlags): WantedAddress {
  if (listen === '') throw new UsageError(m.listenNeedsAddress);
  if (url !== undefined && !web) throw new UsageError(m.urlNeedsWeb);
  return {
    listen,
    port: port === undefined ? undefined : readNumber(0, 65_535, port, '--port'),
    webPort: typeof web === 'string' ? readNumber(0, 65_535, web, '--web') : undefined,
    url: url === undefined ? undefined : readUrl(url),
  };
}
