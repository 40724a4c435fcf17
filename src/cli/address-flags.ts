import type { Command } from 'commander';
import { readNumber } from '../core/game/options.ts';
import { UsageError } from '../core/util/errors.ts';
import { quoted } from '../core/util/text.ts';
import type { WantedAddress } from '../server/address.ts';
import { USUAL_PORTS } from '../server/address.ts';

/** Where `host` and `club` listen. */
export interface AddressFlags {
  readonly port?: string;
  readonly listen?: string;
  readonly web?: string | boolean;
  readonly url?: string;
  readonly newCodes?: boolean;
}

export function addAddressFlags(command: Command): Command {
  return command
    .option('--port <number>', `the port for ssh; 0 picks a free one (default: ${USUAL_PORTS.ssh})`)
    .option('--listen <address>', 'the address to listen on (default: every interface)')
    .option('--web [port]', `serve browsers too; 0 picks a free port (default: ${USUAL_PORTS.web})`)
    .option('--url <url>', 'the public address for links, where a proxy or tunnel stands in front')
    .option('--new-codes', 'make new codes, so that the lines and links sent before stop working');
}

/** A link adds its own fragment, and finds the page's files beside it, so the address must end with a slash. */
function readUrl(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : null;
  if (!url || !['http:', 'https:'].includes(url.protocol) || url.search || url.hash || url.username)
    throw new UsageError(
      `--url must be an address such as https://example.org/dominoes, with no ? or #, not ${quoted(text)}.`,
    );
  return url.origin + url.pathname.replace(/\/*$/, '/');
}

export function addressFrom({ port, listen, web, url }: AddressFlags): WantedAddress {
  if (listen === '') throw new UsageError('--listen needs an address.');
  if (url !== undefined && !web) throw new UsageError('--url is the address for links, so it needs --web.');
  return {
    listen,
    port: port === undefined ? undefined : readNumber(0, 65_535, port, '--port'),
    webPort: typeof web === 'string' ? readNumber(0, 65_535, web, '--web') : undefined,
    url: url === undefined ? undefined : readUrl(url),
  };
}
