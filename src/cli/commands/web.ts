import type { Command } from 'commander';
import { Option } from 'commander';
import type { Language } from '../../core/language/message.ts';
import { UsageError } from '../../core/util/errors.ts';
import { printable } from '../../core/util/text.ts';
import { USUAL_PORTS } from '../../server/address.ts';
import { addressFrom } from '../address-flags.ts';
import { withExamples } from '../help.ts';
import { print, terminal } from '../stdio.ts';
import { m as help } from './help.en.ts';
import { m } from './messages.en.ts';

async function web(flags: { readonly port?: string; readonly listen?: string; readonly out?: string }): Promise<void> {
  const { port = USUAL_PORTS.web, listen = '127.0.0.1' } = addressFrom(flags);
  const { serveApp, writeApp } = await import('../../server/http/app-alone.ts');
  if (flags.out === '') throw new UsageError(m.outNeedsFolder);
  if (flags.out) {
    writeApp(flags.out);
    return print(terminal.t(m.appWritten({ path: printable(flags.out) })));
  }
  const { linkAt } = await import('../../server/invitation.ts');
  const webPort = await serveApp(port, listen);
  print([terminal.t(m.appIsServed), linkAt({ listen, webPort })]);
  // It is served until a signal stops it.
  await new Promise(() => {});
}

export function addWeb(t: Language, program: Command): void {
  const command = program
    .command('web')
    .description(t(help.web))
    .option('--port <number>', t(help.webPortFlag({ usual: USUAL_PORTS.web })))
    .option('--listen <address>', t(help.webListenFlag))
    .addOption(new Option('--out <folder>', t(help.webOutFlag)).conflicts(['port', 'listen']))
    .action(web);
  withExamples(t, command, () => [
    ['web --listen 0.0.0.0', help.webForPhones],
    ['web --out site', help.webForAHost],
  ]);
}
