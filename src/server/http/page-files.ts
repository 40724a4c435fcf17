import { readdirSync, readFileSync } from 'node:fs';
import type { IncomingHttpHeaders } from 'node:http';
import { extname } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Opening } from '../../room/page-messages.ts';
import { sha256 } from '../codes.ts';
import type { Answer } from './answer.ts';

/** The build puts the page beside the program. */
export const PAGE_FOLDER = new URL(
  extname(import.meta.url) === '.js' ? './web/' : '../../../dist/web/',
  import.meta.url,
);

const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain; charset=utf-8',
  '.png': 'image/png',
  '.webmanifest': 'application/manifest+json',
};

/** A name that ends in a hash of the file's contents, as the bundler writes it. */
const HASHED = /-[A-Z0-9]{8}\.\w+$/;

class PageFile {
  private readonly headers: { readonly etag: string } & Answer['headers'];
  private zipped: Buffer | undefined;

  constructor(
    name: string,
    private readonly body: Buffer,
  ) {
    this.headers = {
      'content-type': TYPES[extname(name)],
      'cache-control': HASHED.test(name) ? 'max-age=31536000, immutable' : 'no-cache',
      etag: `W/"${sha256(this.body).slice(0, 16)}"`,
      vary: 'accept-encoding',
    };
  }

  answer(asked: IncomingHttpHeaders): Answer {
    const { headers, body } = this;
    if (asked['if-none-match']?.includes(headers.etag)) return { status: 304, headers };
    if (!/\bgzip\b/.test(asked['accept-encoding'] ?? '')) return { status: 200, headers, body };
    this.zipped ??= gzipSync(body, { level: 9 });
    return { status: 200, headers: { ...headers, 'content-encoding': 'gzip' }, body: this.zipped };
  }
}

export interface PageFiles {
  /** All that is ever served, by path. */
  readonly files: ReadonlyMap<string, PageFile>;
  readonly version: string;
}

/** Reads them now, so that a later build cannot mix two versions. A page is told of the `feed` that its server has, if any. */
export function pageFiles(feed?: Opening['feed']): PageFiles {
  const read = (name: string): Buffer => readFileSync(new URL(name, PAGE_FOLDER));
  const names = readdirSync(PAGE_FOLDER).filter((name) => extname(name) in TYPES);
  const html = String(read('index.html'));
  const version = sha256(html).slice(0, 16);
  const told = feed ? html.replace('id="app"', `$& data-server="${feed}" data-version="${version}"`) : html;
  const index = new PageFile('index.html', Buffer.from(told));
  const files = new Map(names.map((name) => [`/${name}`, new PageFile(name, read(name))]));
  return { files: files.set('/', index).set('/index.html', index), version };
}
