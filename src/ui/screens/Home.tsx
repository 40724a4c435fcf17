import { Box } from 'ink';
import { type ReactNode, useState } from 'react';
import { GAMES, gameNamed } from '../../catalogue.ts';
import type { Game } from '../../games/game.ts';
import { checkDataFolder } from '../../store/data-folder.ts';
import { latestUnfinished, type SavedMatch } from '../../store/saved-matches.ts';
import { alarm, faint, strong } from '../art/palette.ts';
import { wrapped } from '../art/picture.ts';
import { presenterFor } from '../games/index.ts';
import { Art, Middle } from '../parts/Art.tsx';
import { movedCursor } from '../parts/list-cursor.ts';
import { offered } from '../parts/MoveLine.tsx';
import { Page } from '../parts/Page.tsx';
import type { Preferences } from '../play/preferences.ts';
import { useNavigation } from '../terminal/App.tsx';
import { useKeys } from '../terminal/Keys.tsx';
import { Names } from '../text/names.ts';
import { playersIn } from '../text/options.ts';
import { resumed } from './LocalMatch.tsx';
import { NewMatch } from './NewMatch.tsx';
import { Results } from './Results.tsx';
import { Rules } from './Rules.tsx';
import { SavedMatches } from './SavedMatches.tsx';
import { useOpener } from './use-opener.ts';
import { useSaved } from './use-saved.ts';

interface Item {
  readonly key: string;
  readonly label: string;
  readonly note: string;
  readonly game?: Game;
  next(): ReactNode;
}

function itemsFor(last: SavedMatch | null, preferences: Preferences): Item[] {
  const continuing = ({ summary, path }: SavedMatch): Item => {
    const [game, names] = [gameNamed(summary.game), new Names(summary.seats)];
    const note = `${game.name}: ${names.withScores(summary.scores)}`;
    return { key: 'c', label: 'Continue', note, game, next: () => resumed(path, preferences) };
  };
  return [
    ...(last ? [continuing(last)] : []),
    ...GAMES.map((game, index) => ({
      key: String(index + 1),
      label: game.name,
      note: game.blurb,
      game,
      next: () => <NewMatch game={game} preferences={preferences} />,
    })),
    {
      key: 'm',
      label: 'Saved',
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

  useKeys(({ name }) => {
    const moved = movedCursor(name, items.indexOf(item), items.length - 1, items.length);
    const wanted = name === 'enter' ? item : items.find(({ key }) => key === name);
    forget();
    if (moved !== null) pick(items[moved].key);
    else if (name === 'r' || name === '?') open(<Rules game={game ?? GAMES[0]} />);
    else if (wanted) {
      pick(wanted.key);
      tryOpening(wanted.next);
    }
  });

  const rows = items.map(
    (each) => `${offered(`${each.key}  ${each.label.padEnd(8)}`, each === item)} ${each.note.slice(0, 60)}`,
  );
  const preview = game ? presenterFor(game).emblem() : [];
  return (
    <Page
      title="dominoes"
      corner="six tile games, against bots that never cheat"
      columns={area.columns}
      keys={[
        ['↑↓', 'pick'],
        ['enter', 'open'],
        ['r', `rules of ${(game ?? GAMES[0]).name}`],
        ['q', 'quit'],
      ]}
    >
      <Middle>
        <Art>{rows}</Art>
        <Box height={11} flexDirection="column" alignItems="center" justifyContent="flex-end">
          <Middle>
            <Art>{complaint ? wrapped(alarm(complaint), area.columns) : preview}</Art>
          </Middle>
          <Art>{game ? `${strong(game.name)} ${faint(playersIn(game))}` : ''}</Art>
        </Box>
      </Middle>
    </Page>
  );
}
