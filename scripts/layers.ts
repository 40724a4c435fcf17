// Writes the linter's rules on who may import whom. `npm run lint` and the build both run this.
import { readdirSync, writeFileSync } from 'node:fs';
import { posix } from 'node:path';

const words = (text: string): string[] => text.split(' ');
const SCREENS = words(
  'terminal drawing wording widgets games narration table help analysis replay review multiplayer live-match line-mode puzzles stats sessions menu club',
);

/** From the bottom up. Each may import only from those before it. */
const LAYERS = [
  ...words('util tiles games match bots catalogue.ts decisions.ts game-flags.ts themes records library index.ts'),
  ...words('store arena workers room review puzzles stats daily local'),
  ...SCREENS.map((name) => `ui/${name}`),
  ...words('server host club cli'),
];

/** A live screen is handed a seat. These would lead it to every hand. */
const SECRETS = words('match/match.ts room/room.ts room/shared-room.ts');
const LIVE = words('ui/multiplayer ui/live-match ui/line-mode ui/club');

const isFile = (path: string): boolean => /\.tsx?$/.test(path);
const isBelow = (layer: string, other: string): boolean => LAYERS.indexOf(layer) < LAYERS.indexOf(other);

function rulesFor(place: string): object {
  const layer = LAYERS.find((each) => `${place}/`.startsWith(`${each}/`));
  if (!layer) throw new Error(`src/${place} is in no layer: add it to scripts/layers.ts`);
  const asImported = (path: string): string =>
    posix.relative(isFile(place) ? '.' : place, path).replace(/^(?!\.)/, './') + (isFile(path) ? '' : '/**');
  const above = [...LAYERS.filter((other) => isBelow(layer, other)), ...(LIVE.includes(layer) ? SECRETS : [])];
  const group = [
    ...above.map(asImported),
    ...(isBelow(layer, 'ui/terminal') ? ['ink', 'react'] : []),
    ...(words('tiles games match catalogue.ts decisions.ts library').includes(layer) ? ['node:*'] : []),
  ];
  const deniedGlobals = { process: 'Use the Terminal that is handed in.' };
  const style = {
    ...(group.length > 0 && { noRestrictedImports: { level: 'error', options: { patterns: [{ group }] } } }),
    ...(/^(room|ui|server|host|club)\b/.test(layer) && {
      noRestrictedGlobals: { level: 'error', options: { deniedGlobals } },
    }),
  };
  return { includes: [`src/${place}${isFile(place) ? '' : '/*'}`], linter: { rules: { style } } };
}

const sources = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .map((path) => path.replaceAll('\\', '/'))
  .filter(isFile);
const places = new Set(sources.map((path) => (path.includes('/') ? posix.dirname(path) : path)));
writeFileSync('.ci/layers.json', JSON.stringify({ root: false, overrides: [...places].map(rulesFor) }));
