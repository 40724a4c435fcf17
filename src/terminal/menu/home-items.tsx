import type { ReactNode } from 'react';
import { m as menu } from '../../client/menu/messages.en.ts';
import { GAMES_OF_SKILL } from '../../client/puzzles/lessons.ts';
import { dailyOf, today } from '../../coach/daily/daily.ts';
import { openDaily } from '../../coach/daily/open-daily.ts';
import { Puzzles } from '../../coach/puzzles/puzzles.ts';
import type { SavedMatch } from '../../coach/summary.ts';
import type { Game } from '../../core/game/game.ts';
import type { Language, Message } from '../../core/language/message.ts';
import { Match } from '../../core/match/match.ts';
import { Names } from '../../core/match/names.ts';
import { isHosted, localSeats } from '../../core/match/seats.ts';
import { freshSeed, secretSeed } from '../../core/tiles/shuffle.ts';
import { GAMES, GROUPS, gameNamed } from '../../games/catalogue.ts';
import { coachStore, localCoach } from '../../node/local-coach.ts';
import { checkDataFolder } from '../../node/store/data-folder.ts';
import { loadMatch } from '../../node/store/record-file.ts';
import type { Scan } from '../../node/store/saved-matches.ts';
import { latestUnfinished, recentMatches } from '../../node/store/saved-matches.ts';
import { Learn } from '../puzzles/Learn.tsx';
import { PuzzleScreen } from '../puzzles/Puzzle.tsx';
import { resumed, screenFor } from '../sessions/LocalMatch.tsx';
import type { LocalPreferences } from '../sessions/local-preferences.ts';
import { Results } from '../stats/Results.tsx';
import { m } from './messages.en.ts';
import { NewMatch } from './NewMatch.tsx';
import { SavedMatches } from './SavedMatches.tsx';
import { SavedRules } from './SavedRules.tsx';
import { SettingsScreen } from './Settings.tsx';

export interface HomeItem {
  readonly key: string;
  readonly label: Message;
  readonly note: Message;
  /** Stands above this item, which begins a group. */
  readonly heading?: Message;
  readonly game?: Game;
  /** For an item that can be had in any of these games. */
  readonly games?: readonly Game[];
  next(game: Game): ReactNode;
}

/** What the menu knows of the saved matches. */
export interface Lately {
  readonly unfinished: SavedMatch | null;
  readonly recent: readonly SavedMatch[];
}

export function* lately(): Scan<Lately> {
  const unfinished = yield* latestUnfinished();
  const recent = yield* recentMatches();
  return { unfinished: unfinished?.summary.untouched ? null : unfinished, recent };
}

function continuing(t: Language, { summary, path }: SavedMatch, preferences: LocalPreferences): HomeItem {
  const game = gameNamed(summary.game);
  const scores = new Names(summary.seats, { t }).withScores(summary.scores, summary.sides);
  const note = menu.continueNote({ game: game.name, scores });
  return { key: 'c', label: menu.continue, note, game, next: () => resumed(path, preferences) };
}

function playingAgain({ summary, path }: SavedMatch, preferences: LocalPreferences): HomeItem {
  return {
    key: 'a',
    label: m.playAgain,
    note: m.playAgainNote,
    game: gameNamed(summary.game),
    next() {
      const { game, options, seats } = loadMatch(path);
      return screenFor(
        new Match({ game, options, seats, seed: isHosted(seats) ? secretSeed() : freshSeed() }),
        preferences,
      );
    },
  };
}

const canPlayAgain = ({ summary: { seats, id, untouched } }: SavedMatch): boolean =>
  !untouched && localSeats(seats).length > 0 && !dailyOf(id) && seats.every(({ player }) => player !== 'external');

export function homeItems(t: Language, { unfinished, recent }: Lately, preferences: LocalPreferences): HomeItem[] {
  const last = recent.find(canPlayAgain);
  const lastGame = last && gameNamed(last.summary.game);
  const names = recent
    .map(({ summary: { seats } }) =>
      localSeats(seats).map((seat) => (seats[seat].unnamed ? undefined : seats[seat].name)),
    )
    .find((humans) => humans.length > 1 && humans.some(Boolean));
  return [
    ...GROUPS.flatMap(({ heading, games }) =>
      games.map((game, index) => ({
        key: String(GAMES.indexOf(game) + 1),
        label: game.name,
        note: game.blurb,
        heading: index === 0 ? heading : undefined,
        game,
        next: () => <NewMatch game={game} preferences={preferences} names={names} />,
      })),
    ),
    ...(unfinished ? [continuing(t, unfinished, preferences)] : []),
    ...(last ? [playingAgain(last, preferences)] : []),
    {
      key: 'd',
      label: menu.daily,
      note: menu.dailyNote,
      games: GAMES_OF_SKILL,
      next: (game) =>
        screenFor(openDaily(coachStore, { game, date: today(), name: preferences.name }, recent), preferences),
    },
    {
      key: 'l',
      label: menu.learn,
      note: menu.learnNote,
      games: GAMES_OF_SKILL,
      next: (game) => <Learn game={game} preferences={preferences} />,
    },
    {
      key: 'p',
      label: menu.puzzles,
      note: menu.puzzlesNote,
      game: lastGame?.pureLuck ? undefined : lastGame,
      games: GAMES_OF_SKILL,
      next: (game) => <PuzzleScreen puzzles={new Puzzles(localCoach, recent, { game })} preferences={preferences} />,
    },
    {
      key: 'h',
      label: m.host,
      note: m.hostNote,
      game: lastGame,
      games: GAMES,
      next: (game) => <NewMatch game={game} preferences={preferences} names={names} hosting />,
    },
    {
      key: 'u',
      label: menu.houseRules,
      note: m.houseRulesNote,
      next: () => <SavedRules preferences={preferences} names={names} />,
    },
    {
      key: 'm',
      label: menu.saved,
      note: menu.savedNote,
      next: () => <SavedMatches preferences={preferences} />,
    },
    {
      key: 's',
      label: menu.results,
      note: menu.resultsNote,
      next() {
        checkDataFolder();
        return <Results />;
      },
    },
    {
      key: 'o',
      label: m.settings,
      note: m.settingsNote,
      next: () => <SettingsScreen preferences={preferences} />,
    },
  ];
}
