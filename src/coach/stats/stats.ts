import type { Game } from '../../core/game/game.ts';
import type { Message } from '../../core/language/message.ts';
import { isHosted, localSeats, PLAYER_KINDS } from '../../core/match/seats.ts';
import { GAMES, gameNamed } from '../../games/catalogue.ts';
import { isReviewable, type KeptReview, reviewKey } from '../review/kept-reviews.ts';
import type { SavedEntry, SavedMatch, Summary } from '../summary.ts';
import { isFinished, isWhole } from '../summary.ts';
import type { Skill } from './skill.ts';
import { skillIn } from './skill.ts';

/** The player's finished matches of one game against one kind of opponent. */
export interface Tally {
  readonly game: string;
  /** The opponents' level, or their levels joined by `+`. */
  readonly level: string;
  /** Whether these are the matches with an undo, a hint, a look at hidden tiles or a change of players. */
  readonly assisted: boolean;
  /** Present, and true, for matches that were hosted for guests. */
  readonly hosted?: true;
  played: number;
  won: number;
  drawn: number;
  streak: number;
  bestStreak: number;
  bestScore: number;
}

export interface Stats {
  readonly results: readonly Tally[];
  /** From the unassisted matches that have been reviewed, and how many have not. */
  readonly skill: readonly Skill[];
  readonly unreviewed: number;
  readonly unfinished: number;
  readonly damaged: readonly Message[];
}

interface Played extends Pick<Tally, 'level' | 'assisted' | 'hosted'> {
  readonly game: Game;
  readonly summary: Summary;
  readonly time: number;
  readonly progress: number;
  readonly score: number;
  readonly verdict: 'won' | 'drawn' | 'lost' | 'unfinished';
}

/** "The player" is the first human who is not a guest. */
function playedIn({ summary, savedAt }: SavedMatch): Played | null {
  const { seats, sides, winners, assisted } = summary;
  const [seat] = localSeats(seats);
  if (seat === undefined || summary.untouched) return null;
  const opposes = (other: number): boolean => !sides.some((side) => side.includes(seat) && side.includes(other));
  const opponents = seats.filter((_, other) => opposes(other)).map(({ player }) => player);
  const outcome = winners.some(opposes) ? 'drawn' : 'won';
  return {
    game: gameNamed(summary.game),
    summary,
    level: PLAYER_KINDS.filter((kind) => opponents.includes(kind)).join('+'),
    assisted,
    hosted: isHosted(seats) || undefined,
    time: Date.parse(summary.startedAt ?? '') || savedAt,
    progress: isFinished(summary) ? Number.POSITIVE_INFINITY : summary.position,
    score: summary.scores[seat],
    verdict: winners.includes(seat) ? outcome : isFinished(summary) ? 'lost' : 'unfinished',
  };
}

/** Copies with one id are one match. The copy that got furthest speaks for it, or else the one that got there first. */
function playedMatches(saved: readonly SavedMatch[]): Played[] {
  const byId = new Map<string, Played>();
  for (const copy of saved) {
    const played = playedIn(copy);
    const id = copy.summary.id || copy.path;
    if (played && played.progress >= (byId.get(id)?.progress ?? -1)) byId.set(id, played);
  }
  return [...byId.values()].sort((a, b) => a.time - b.time);
}

function tally(matches: readonly Played[]): Tally {
  const { game, level, assisted, hosted, score } = matches[0];
  const counts = { played: matches.length, won: 0, drawn: 0, streak: 0, bestStreak: 0, bestScore: score };
  for (const { verdict, score } of matches) {
    if (verdict === 'won' || verdict === 'drawn') counts[verdict]++;
    counts.streak = verdict === 'won' ? counts.streak + 1 : 0;
    counts.bestStreak = Math.max(counts.bestStreak, counts.streak);
    counts.bestScore = (game.lowWins ? Math.min : Math.max)(counts.bestScore, score);
  }
  return { game: game.id, level, assisted, ...(hosted && { hosted }), ...counts };
}

const strength = ({ level }: Played): number => PLAYER_KINDS.findLastIndex((kind) => level.includes(kind));

type Reviews = ReadonlyMap<string, KeptReview>;

function skillFrom(played: readonly Played[], kept: Reviews): Pick<Stats, 'skill' | 'unreviewed'> {
  const matches = played
    .filter(({ summary }) => isReviewable(summary) && !summary.assisted)
    .map(({ game, summary }) => ({ game, review: kept.get(reviewKey(summary)) }));
  const skill = GAMES.flatMap((wanted) => {
    const reviews = matches.flatMap(({ game, review }) => (game === wanted && review?.decisions ? review : []));
    const units = new Set(reviews.map(({ unit }) => unit));
    return [...units].map((unit) =>
      skillIn(
        wanted,
        reviews.filter((review) => review.unit === unit),
      ),
    );
  });
  return { skill, unreviewed: matches.filter(({ review }) => !review).length };
}

/** Where every level plays alike, all bots are one opponent. */
function withoutIdleLevels(match: Played): Played {
  if (!match.game.pureLuck) return match;
  const kinds = match.level.split('+').map((kind) => (kind === 'human' ? kind : 'bot'));
  return { ...match, level: [...new Set(kinds)].join('+') };
}

/** For people, a game of pure luck has no levels. For programs, every `level` is that of the seats. */
export function statsOf(entries: readonly SavedEntry[], reviews: Reviews, reader: 'person' | 'program'): Stats {
  const labelled = reader === 'person' ? withoutIdleLevels : (match: Played): Played => match;
  const damaged = entries.flatMap((entry) => (isWhole(entry) ? [] : entry.complaint));
  const played = playedMatches(entries.filter(isWhole)).map(labelled);
  const finished = played
    .filter(({ verdict }) => verdict !== 'unfinished')
    .sort(
      (a, b) => +a.assisted - +b.assisted || GAMES.indexOf(a.game) - GAMES.indexOf(b.game) || strength(a) - strength(b),
    );

  const groups = new Map<string, Played[]>();
  for (const match of finished) {
    const key = `${match.assisted} ${match.hosted} ${match.game.id} ${match.level}`;
    const group = groups.get(key) ?? [];
    group.push(match);
    groups.set(key, group);
  }
  return {
    results: [...groups.values()].map(tally),
    ...skillFrom(played, reviews),
    unfinished: played.length - finished.length,
    damaged,
  };
}
