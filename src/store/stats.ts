import type { Game } from '../games/game.ts';
import { GAMES } from '../games/index.ts';
import { humanSeats, PLAYER_KINDS } from '../match/seats.ts';
import { type SavedMatch, savedMatches } from './saved-matches.ts';

/** The player's finished matches of one game against one kind of opponent. */
export interface Tally {
  readonly game: string;
  /** The opponents' level, or their levels joined by `+`. */
  readonly level: string;
  /** Whether these are the matches with an undo, a hint or a change of players. */
  readonly assisted: boolean;
  played: number;
  won: number;
  drawn: number;
  streak: number;
  bestStreak: number;
  bestScore: number;
}

export interface Stats {
  readonly results: readonly Tally[];
  readonly unfinished: number;
  readonly damaged: readonly string[];
}

interface Played extends Pick<Tally, 'level' | 'assisted'> {
  readonly game: Game;
  readonly time: number;
  readonly progress: number;
  readonly score: number;
  readonly verdict: 'won' | 'drawn' | 'lost' | 'unfinished';
}

/** "The player" is the first human at the table. */
function summarise({ match, savedAt }: SavedMatch): Played | null {
  const [seat] = humanSeats(match.seats);
  if (seat === undefined) return null;
  const { game, options, notes } = match;
  const opposes = (other: number): boolean => game.sideOf(options, other) !== game.sideOf(options, seat);
  const opponents = match.seats.filter((_, other) => opposes(other)).map(({ player }) => player);
  const winners = match.winners();
  const outcome = winners.some(opposes) ? 'drawn' : 'won';
  return {
    game,
    level: PLAYER_KINDS.filter((kind) => opponents.includes(kind)).join('+'),
    assisted: Boolean(notes.undos || notes.hints || notes.reseated),
    time: Date.parse(notes.startedAt ?? '') || savedAt.getTime(),
    progress: match.over ? Number.POSITIVE_INFINITY : match.position,
    score: match.view(null).scores[seat],
    verdict: winners.includes(seat) ? outcome : match.over ? 'lost' : 'unfinished',
  };
}

/** Copies with one id are one match, and the copy that got furthest speaks for it. */
function playedMatches(onDamaged: (complaint: string) => void): Played[] {
  const byId = new Map<string, Played>();
  for (const saved of savedMatches(onDamaged)) {
    const played = summarise(saved);
    const id = saved.match.notes.id || saved.path;
    if (played && played.progress > (byId.get(id)?.progress ?? -1)) byId.set(id, played);
  }
  return [...byId.values()].sort((a, b) => a.time - b.time);
}

function tally(matches: readonly Played[]): Tally {
  const { game, level, assisted, score } = matches[0];
  const counts = { played: matches.length, won: 0, drawn: 0, streak: 0, bestStreak: 0, bestScore: score };
  for (const { verdict, score } of matches) {
    if (verdict === 'won' || verdict === 'drawn') counts[verdict]++;
    counts.streak = verdict === 'won' ? counts.streak + 1 : 0;
    counts.bestStreak = Math.max(counts.bestStreak, counts.streak);
    counts.bestScore = (game.lowWins ? Math.min : Math.max)(counts.bestScore, score);
  }
  return { game: game.id, level, assisted, ...counts };
}

const strength = ({ level }: Played): number => PLAYER_KINDS.findLastIndex((kind) => level.includes(kind));

export function gatherStats(): Stats {
  const damaged: string[] = [];
  const played = playedMatches((complaint) => damaged.push(complaint));
  const finished = played
    .filter(({ verdict }) => verdict !== 'unfinished')
    .sort(
      (a, b) => +a.assisted - +b.assisted || GAMES.indexOf(a.game) - GAMES.indexOf(b.game) || strength(a) - strength(b),
    );

  const groups = new Map<string, Played[]>();
  for (const match of finished) {
    const key = `${match.assisted} ${match.game.id} ${match.level}`;
    const group = groups.get(key) ?? [];
    group.push(match);
    groups.set(key, group);
  }
  return { results: [...groups.values()].map(tally), unfinished: played.length - finished.length, damaged };
}
