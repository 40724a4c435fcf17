import { Box } from 'ink';
import { type ReactNode, useState } from 'react';
import { GAMES, GROUPS, gameNamed } from '../../catalogue.ts';
import type { Game } from '../../games/game.ts';
import { checkDataFolder } from '../../store/data-folder.ts';
import { latestUnfinished, type SavedMatch } from '../../store/saved-matches.ts';
import { alarm, faint, strong } from '../art/palette.ts';
import { stacked, widthOf, wrapped } from '../art/picture.ts';
import { presenterFor } from '../games/index.ts';
import { Art, Middle } from '../parts/Art.tsx';
import { inSight, movedCursor, offered } from '../parts/list-cursor.ts';
import { Page } from '../parts/Page.tsx';
import type { Preferences } from '../play/preferences.ts';
import { useNavigation } from '../terminal/App.tsx';
import { useKeys } from '../terminal/Keys.tsx';
import { Names } from '../text/names.ts';
import { playersIn } from '../text/options.ts';
import { resumed } from './LocalMatch.tsx';
import { NewMatch } from './NewMatch.tsx';
import { Rules } from './pages.tsx';
import { Results } from './Results.tsx';
import { SavedMatches } from './SavedMatches.tsx';
import { useOpener } from './use-opener.ts';
import { useSaved } from './use-saved.ts';
import { useTypedKey } from './use-typed-key.ts';

interface Item {
  readonly key: string;
  readonly label: string;
  readonly note: string;
  /** Stands above this item, which begins a group. */
  readonly heading?: string;
  readonly game?: Game;
  next(): ReactNode;
}

const PREVIEW_COLUMNS = 53;

function itemsFor(last: SavedMatch | null, preferences: Preferences): Item[] {
  const continuing = ({ summary, path }: SavedMatch): Item => {
    const [game, names] = [gameNamed(summary.game), new Names(summary.seats)];
    const note = `${game.name}: ${names.withScores(summary.scores)}`;
    return { key: 'c', label: 'Continue', note, game, next: () => resumed(path, preferences) };
  };
  return [
    ...(last ? [continuing(last)] : []),
    ...GROUPS.flatMap(({ heading, games }) =>
      games.map((game, index) => ({
        key: String(GAMES.indexOf(game) + 1),
        label: game.name,
        note: game.blurb,
        heading: index === 0 ? heading : undefined,
        game,
        next: () => <NewMatch game={game} preferences={preferences} />,
      })),
    ),
    {
      key: 'm',
      label: 'Saved',
      heading: 'Your matches',
      note: 'Go on with, replay or review a saved match.',
      next: () => <SavedMatches preferences={preferences} />,
    },
    {
      key: 's',
      label: 'Results',
      note: 'Your wins, streaks and best scores.',
      next() {
        checkDataFolder();
        return <Results />;
      },
    },
  ];
}

export function Home({ preferences }: { readonly preferences: Preferences }): ReactNode {
  const { area, open } = useNavigation();
  // New matches can still be played when the data folder cannot be read.
  const { found: last = null } = useSaved(latestUnfinished);
  const items = itemsFor(last, preferences);
  const [picked, pick] = useState<string>();
  const { complaint, forget, tryOpening } = useOpener();
  const item = items.find(({ key }) => key === picked) ?? items[0];
  const { game } = item;

  function choose(wanted: Item): void {
    pick(wanted.key);
    tryOpening(wanted.next);
  }

  const typeKey = useTypedKey(items, ({ key }) => pick(key), choose);

  useKeys(({ name }) => {
    const moved = movedCursor(name, items.indexOf(item), items.length - 1, items.length);
    forget();
    if (typeKey(name)) return;
    if (moved !== null) pick(items[moved].key);
    else if (name === 'r' || name === '?') open(<Rules game={game ?? GAMES[0]} />);
    else if (name === 'h') open(<NewMatch game={game ?? GAMES[0]} preferences={preferences} hosting />);
    else if (name === 'enter') choose(item);
  });

  const labelWidth = widthOf(items.map(({ label }) => label));
  const lines = items.flatMap((each) => [
    ...(each.heading ? [{ text: faint(each.heading), each: null }] : []),
    { text: offered(`${each.key.padStart(2)}  ${each.label.padEnd(labelWidth)}`, each === item), each },
  ]);
  const list = inSight(
    lines,
    lines.findIndex(({ each }) => each === item),
    area.rows - 3,
  ).map(({ text }) => text);
  const about = complaint
    ? wrapped(alarm(complaint), PREVIEW_COLUMNS)
    : stacked([
        game ? presenterFor(game).emblem() : [],
        ['', game ? `${strong(game.name)} ${faint(playersIn(game))}` : strong(item.label)],
        ...wrapped(item.note, PREVIEW_COLUMNS).map((line) => [line]),
      ]);
  return (
    <Page
      title="dominoes"
      corner="tile games, against bots that never cheat"
      columns={area.columns}
      keys={[
        ['↑↓', 'pick'],
        ['enter', 'open'],
        ['r', 'rules'],
        ['h', `host ${(game ?? GAMES[0]).name} for friends`],
        ['q', 'quit'],
      ]}
    >
      <Middle>
        <Box alignItems="center" gap={2}>
          <Art>{list}</Art>
          <Box width={PREVIEW_COLUMNS} justifyContent="center">
            <Art>{about}</Art>
          </Box>
        </Box>
      </Middle>
    </Page>
  );
}
