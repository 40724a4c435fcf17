import { readdirSync, readFileSync } from 'node:fs';
import type { IncomingHttpHeaders } from 'node:http';
import { extname } from 'node:path';
import { gzipSync } from 'node:zlib';
import { sha256 } from '../codes.ts';

/** The build puts the page beside the program. */
const PAGE_FOLDER = new URL(extname(import.meta.url) === '.js' ? './web/' : '../../../dist/web/', import.meta.url);

const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

/** A name that ends in a hash of the file's contents, as the bundler writes it. */
const HASHED = /-[A-Z0-9]{8}\.\w+$/;

export interface Answer {
  readonly status: number;
  readonly headers?: Readonly<Record<string, string>>;
  readonly body?: string | Buffer;
}

export class PageFile {
  private readonly body: Buffer;
  private readonly headers: { readonly etag: string } & Answer['headers'];
  private zipped: Buffer | undefined;

  constructor(name: string) {
    this.body = readFileSync(new URL(name, PAGE_FOLDER));
    this.headers = {
      'content-type': `${TYPES[extname(name)]}; charset=utf-8`,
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

/** All that is ever served, by path. It is read now, so that a later build cannot mix two versions of the page. */
export const pageFiles = (): ReadonlyMap<string, PageFile> =>
  new Map(
    readdirSync(PAGE_FOLDER)
      .filter((name) => extname(name) in TYPES)
      .map((name) => [name === 'index.html' ? '/' : `/${name}`, new PageFile(name)]),
  );
