// Writes the linter's rules on who may import whom. `npm run lint` and the build both run this.
import { readdirSync, writeFileSync } from 'node:fs';
import { posix } from 'node:path';

const words = (text: string): string[] => text.split(' ');

/** From the bottom up. Each may import only from those before it. These run in a browser as they are. */
const MIDDLE = words('core search games records coach room client index.ts');
const LAYERS = [...MIDDLE, ...words('node terminal web server cli')];

/** A live screen is handed a seat. These would lead it to every hand. */
const SECRETS = words('core/match/match.ts room/room.ts room/shared-room.ts');
const LIVE = words(
  'client/play terminal/play terminal/multiplayer terminal/line-mode terminal/club ' +
    'web/table web/table/sheets web/guest web/club',
);

/** What a game says, which its rules and tactics must not load: the library and the search threads have no use for it. */
const WORDS = words('words reasons guide guides presenter presenters picking pad pads');
const BELOW_WORDS = words('index rules state options notation catalogue strategies effect decisions *tactics*');

/** The server knows feeds, and no screens. Only what opens a table or a club puts terminals in front of it. */
const FRONT_ENDS = words('**/terminal/** **/terminals/** **/web/** ink react');
const SERVER_OPENERS = words('open-table.ts open-club.ts');

/** Each language's grammar is for its own messages alone, so that no other code can build a sentence. */
const GRAMMARS = { en: 'english', es: 'spanish' };
const grammarsBut = (own?: string): string[] =>
  Object.entries(GRAMMARS).flatMap(([id, name]) =>
    id === own ? [] : [`**/language/${name}.ts`, `**/grammar.${id}.ts`],
  );

const isFile = (path: string): boolean => /\.tsx?$/.test(path);
const error = (options: object): object => ({ level: 'error', options });

function rulesFor(
  place: string,
  files: readonly string[] = ['*'],
  alsoBarred: readonly string[] = [],
  language?: string,
): object {
  const layer = LAYERS.find((each) => `${place}/`.startsWith(`${each}/`));
  if (!layer) throw new Error(`src/${place} is in no layer: add it to scripts/layers.ts`);
  const asImported = (path: string): string =>
    posix.relative(isFile(place) ? '.' : place, path).replace(/^(?!\.)/, './') + (isFile(path) ? '' : '/**');
  const isMiddle = MIDDLE.includes(layer);
  const group = [
    ...[...LAYERS.slice(LAYERS.indexOf(layer) + 1), ...(LIVE.includes(place) ? SECRETS : [])].map(asImported),
    ...(isMiddle || layer === 'node' ? ['ink', 'react'] : []),
    ...(layer === 'web' ? ['ink', ...['node', 'terminal'].map(asImported)] : []),
    ...(isMiddle || layer === 'web' ? ['node:*', 'chalk', 'commander'] : []),
    ...grammarsBut(language),
    ...alsoBarred,
  ];
  const deniedGlobals = { process: 'Use what is handed in.', Buffer: 'A browser has none.' };
  const style = {
    noRestrictedImports: error({ patterns: [{ group }] }),
    ...(isMiddle && { noRestrictedGlobals: error({ deniedGlobals }) }),
    ...(/^(terminal|server)$/.test(layer) && {
      noRestrictedGlobals: error({ deniedGlobals: { process: deniedGlobals.process } }),
    }),
  };
  const includes = isFile(place) ? [`src/${place}`] : files.map((name) => name.replace(/^!?/, `$&src/${place}/`));
  return { includes, linter: { rules: { style } } };
}

const sources = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .map((path) => path.replaceAll('\\', '/'))
  .filter(isFile);
const places = [...new Set(sources.map((path) => (path.includes('/') ? posix.dirname(path) : path)))];
const withinGames = places
  .filter((place) => place.startsWith('games'))
  .map((place) =>
    rulesFor(
      place,
      BELOW_WORDS.map((name) => `${name}.ts`),
      WORDS.map((name) => `**/${name}.ts`),
    ),
  );
const serverCore = places
  .filter((place) => place.startsWith('server') && place !== 'server/terminals')
  .map((place) => rulesFor(place, ['*', ...SERVER_OPENERS.map((name) => `!${name}`)], FRONT_ENDS));
const overrides = [...places.map((place) => rulesFor(place)), ...withinGames, ...serverCore];
const forMessages = places
  .filter((place) => !isFile(place))
  .flatMap((place) => Object.keys(GRAMMARS).map((id) => rulesFor(place, [`*.${id}.ts`], [], id)));
writeFileSync('.ci/layers.json', JSON.stringify({ root: false, overrides: [...overrides, ...forMessages] }));
