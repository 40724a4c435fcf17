import { Box } from 'ink';
import { type ReactNode, useState } from 'react';
import { m as menu } from '../../client/menu/messages.en.ts';
import { indexIn } from '../../client/play/keys.ts';
import { playersIn } from '../../client/words/options.ts';
import type { Game } from '../../core/game/game.ts';
import type { Language } from '../../core/language/message.ts';
import { chunks } from '../../core/util/lists.ts';
import { GAMES, USUAL_GAME } from '../../games/catalogue.ts';
import { Rules } from '../analysis/position-pages.tsx';
import { alarm, chosen, faint, strong } from '../drawing/palette.ts';
import type { Picture } from '../drawing/picture.ts';
import { padded, stacked, widthOf, wrapped } from '../drawing/picture.ts';
import type { LocalPreferences } from '../sessions/local-preferences.ts';
import { drawingOf } from '../tables/drawings.ts';
import { useNavigation } from '../tty/App.tsx';
import { useKeys } from '../tty/Keys.tsx';
import { clickable } from '../tty/targets.ts';
import { Art, Middle } from '../widgets/Art.tsx';
import { listRow, movedCursor } from '../widgets/list-cursor.ts';
import { m as tips } from '../widgets/messages.en.ts';
import { Page, when } from '../widgets/Page.tsx';
import { useOpener } from '../widgets/use-opener.ts';
import { useSaved } from '../widgets/use-saved.ts';
import type { HomeItem, Lately } from './home-items.tsx';
import { homeItems, lately } from './home-items.tsx';
import { m } from './messages.en.ts';
import { useTypedKey } from './use-typed-key.ts';

const PREVIEW_COLUMNS = 51;
const PREVIEW_ROWS = 14;
const NOTHING_SAVED: Lately = { unfinished: null, recent: [] };

function preview(t: Language, item: HomeItem, game: Game | undefined): Picture {
  const name = game && `${strong(t(game.name))} ${faint(playersIn(t, game))}`;
  const title = item.games ? `${clickable('left', chosen(' ◂ '))} ${name} ${clickable('right', chosen(' ▸ '))}` : name;
  return stacked([
    game ? drawingOf(game).emblem(t) : [],
    ['', title ?? strong(t(item.label))],
    ...wrapped(t(item.note), PREVIEW_COLUMNS).map((line) => [line]),
  ]);
}

export function Home({ preferences }: { readonly preferences: LocalPreferences }): ReactNode {
  const { t, area, open } = useNavigation();
  // New matches can still be played when the data folder cannot be read.
  const { found = NOTHING_SAVED } = useSaved(lately);
  const items = homeItems(t, found, preferences);
  const [picked, pick] = useState<string>();
  /** By key: the game that was chosen for an item that can be had in several. */
  const [turned, turn] = useState<Readonly<Record<string, Game>>>({});
  const { complaint, forget, tryOpening } = useOpener();
  // A newcomer starts on the first game, and anyone else on their own match.
  const item =
    items.find(({ key }) => key === picked) ??
    items.slice(GAMES.length).find(({ game, games }) => game && !games) ??
    items[0];
  const gameOf = ({ key, game, games }: HomeItem): Game | undefined => turned[key] ?? game ?? games?.[0];
  const game = gameOf(item);

  /** A letter that is pressed while a game is pointed at is meant for that game. */
  function choose(wanted: HomeItem, pointedAt?: Game): void {
    pick(wanted.key);
    tryOpening(() => wanted.next(wanted.games?.find((each) => each === pointedAt) ?? gameOf(wanted) ?? USUAL_GAME));
  }

  const typeKey = useTypedKey(
    items,
    ({ key }) => pick(key),
    (wanted) => choose(wanted, GAMES[Number(picked) - 1]),
  );

  useKeys(({ name }, ignore) => {
    const moved = movedCursor(name, items.indexOf(item), items.length - 1, items.length);
    const { key, games } = item;
    forget();
    if (typeKey(name)) return;
    if (name === 'enter' || indexIn(name, 'row') !== null) choose(items[moved ?? items.indexOf(item)]);
    else if (moved !== null) pick(items[moved].key);
    else if (name === 'r' || name === '?') open(<Rules game={game ?? USUAL_GAME} />);
    else if (games && game && (name === 'left' || name === 'right'))
      turn({
        ...turned,
        [key]: games[(games.indexOf(game) + (name === 'left' ? games.length - 1 : 1)) % games.length],
      });
    else ignore();
  });

  const labelWidth = widthOf(items.map(({ label }) => t(label)));
  const row = (each: HomeItem): string =>
    listRow(items.indexOf(each), `${each.key.padStart(2)}  ${padded(t(each.label), labelWidth)}`, each === item);
  const list = items
    .slice(0, GAMES.length)
    .flatMap((each, index) => [
      ...(each.heading ? [...(index > 0 ? [''] : []), faint(t(each.heading))] : []),
      row(each),
    ]);
  const others = items.slice(GAMES.length).map(row);
  const halves = chunks(others, Math.ceil(others.length / 2));
  const yours = [faint(t(m.yours)), ...halves[0].map((first, index) => first + (halves[1][index] ?? ''))];
  const trouble = preferences.trouble ? ['', ...wrapped(alarm(t(preferences.trouble)), PREVIEW_COLUMNS)] : [];
  const about = complaint ? wrapped(alarm(complaint), PREVIEW_COLUMNS) : [...preview(t, item, game), ...trouble];
  return (
    <Page
      title={t(m.title)}
      corner={t(menu.motto)}
      columns={area.columns}
      keys={[
        ['↑↓', tips.pick],
        ...when(item.games, ['←→', m.gameTip]),
        ['enter', tips.open],
        ['r', tips.rules],
        ['q', tips.quit],
      ]}
    >
      <Middle>
        <Box gap={2}>
          <Art>{list}</Art>
          <Box width={PREVIEW_COLUMNS} flexDirection="column" alignItems="center">
            <Box
              height={Math.max(PREVIEW_ROWS, Math.min(about.length, area.rows - 2 - yours.length))}
              alignItems="center"
            >
              <Art>{about.slice(-(area.rows - 2 - yours.length))}</Art>
            </Box>
            <Art>{yours}</Art>
          </Box>
        </Box>
      </Middle>
    </Page>
  );
}
