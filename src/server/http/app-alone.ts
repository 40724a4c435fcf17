// The page with no table or club behind it: served from here, or written out for any web server.
import { cpSync, existsSync, readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { causeOf, Failure } from '../../core/util/errors.ts';
import { printable } from '../../core/util/text.ts';
import { limitsInForce } from '../limits.ts';
import { Listener } from '../listener.ts';
import { m } from '../messages.en.ts';
import { write } from './answer.ts';
import { PAGE_FOLDER, pageFiles } from './page-files.ts';

/** Resolves to the port. Throws a `Failure` if it cannot listen. */
export async function serveApp(wanted: number, listen: string): Promise<number> {
  const { files } = pageFiles();
  const http = createServer(({ method, url = '', headers }, response) => {
    const file = files.get(url.split('?')[0]);
    const isReading = method === 'GET' || method === 'HEAD';
    write(response, isReading ? (file?.answer(headers) ?? { status: 404 }) : { status: 405 });
  });
  const port = await new Listener(limitsInForce()).open(wanted, listen, '--port');
  port.onSocket = (socket) => void http.emit('connection', socket);
  return port.number;
}

/** It replaces only an earlier copy of the app, whose scripts it leaves, since a page that is open may yet need them. */
export function writeApp(folder: string): void {
  const from = fileURLToPath(PAGE_FOLDER);
  const isOurs = existsSync(join(folder, 'dominoes.webmanifest'));
  const inTheWay = isOurs ? undefined : readdirSync(from).find((name) => existsSync(join(folder, name)));
  if (inTheWay) throw new Failure(m.fileInTheWay({ path: printable(join(folder, inTheWay)) }));
  try {
    cpSync(from, folder, { recursive: true });
  } catch (error) {
    throw new Failure(m.cannotWriteApp({ path: printable(folder), cause: causeOf(error) }));
  }
}
