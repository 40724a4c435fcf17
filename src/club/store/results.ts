import type { Rating } from 'openskill';
import type { Seat } from '../../games/game.ts';
import type { Match } from '../../match/match.ts';
import { ownRecordOf } from '../../records/record.ts';
import type { HeadToHead, PastMatch, RatingEntry } from '../../ui/club/lobby.ts';
import { jsonText } from '../../util/text.ts';
import { PROVISIONAL_MATCHES, shownRating, standingsAfter, UNRATED } from '../ratings.ts';
import type { Database } from './database.ts';

const LONGEST_HISTORY = 1000;

export interface Finish {
  readonly id: number;
  readonly match: Match;
  /** By seat; null for a bot. */
  readonly members: readonly (number | null)[];
  readonly leavers: readonly Seat[];
  readonly at: number;
}

/** A rating as it is shown, before and after a match. */
export type RatingChange = readonly [before: number, after: number];

/** The matches that are over, and the ratings and head-to-head results that they have made. */
export class Results {
  constructor(private readonly database: Database) {}

  /** For the transaction that also removes the table, so that no match is rated twice. Null if it was not rated. */
  add({ id, match, members, leavers, at }: Finish): RatingChange[] | null {
    const { database } = this;
    const game = match.game.id;
    const lists = [match.seats.map(({ name }) => name), match.view(null).scores, match.winners()];
    const { id: number } = database.run(
      'INSERT INTO matches VALUES (NULL, ?, ?, ?, ?, ?, ?)',
      ...[id, game, ...lists.map((list) => JSON.stringify(list)), at],
    );
    database.run('INSERT INTO records VALUES (?, ?)', id, jsonText(ownRecordOf(match)));

    const before = members.map(
      (member) =>
        database.one<Rating>('SELECT mu, sigma FROM ratings WHERE game = ? AND member = ?', game, member) ?? UNRATED,
    );
    const standings = standingsAfter(match, before, leavers);
    for (const [seat, member] of members.entries()) {
      if (member === null) continue;
      database.run('INSERT INTO players VALUES (?, ?, ?)', member, number, seat);
      if (!standings) continue;
      const { rating, won, against } = standings[seat];
      database.run(
        `INSERT INTO ratings VALUES (?1, ?2, ?3, ?4, 1, ?5)
          ON CONFLICT DO UPDATE SET mu = ?3, sigma = ?4, played = played + 1, won = won + ?5`,
        ...[game, member, rating.mu, rating.sigma, Number(won)],
      );
      for (const [other, result] of against.entries()) {
        if (result === null || members[other] === null) continue;
        database.run(
          `INSERT INTO rivals VALUES (?1, ?2, ?3, ?4, ?5)
            ON CONFLICT DO UPDATE SET won = won + ?3, drawn = drawn + ?4, lost = lost + ?5`,
          ...[member, members[other], ...[1, 0, -1].map((each) => Number(result === each))],
        );
      }
    }
    return standings?.map(({ rating }, seat) => [shownRating(before[seat]), shownRating(rating)]) ?? null;
  }

  /** Best first. */
  ratings(game: string): RatingEntry[] {
    const rows = this.database.all<Rating & Pick<RatingEntry, 'name' | 'played' | 'won'>>(
      `SELECT name, mu, sigma, played, won FROM ratings JOIN members ON id = member
        WHERE game = ? AND name_key NOT NULL ORDER BY mu DESC, id`,
      game,
    );
    return rows.map(({ name, played, won, ...rating }) => ({
      name,
      rating: shownRating(rating),
      played,
      won,
      provisional: played < PROVISIONAL_MATCHES,
    }));
  }

  /** Newest first. */
  history(member: number): PastMatch[] {
    const rows = this.database.all<
      Record<'id' | 'seat' | 'endedAt', number> & Record<'game' | 'names' | 'scores' | 'winners', string>
    >(
      `SELECT id, game, names, scores, winners, seat, ended_at AS endedAt FROM players JOIN matches ON number = match
        WHERE member = ? ORDER BY match DESC LIMIT ${LONGEST_HISTORY}`,
      member,
    );
    return rows.map((row) => ({
      ...row,
      names: JSON.parse(row.names),
      scores: JSON.parse(row.scores),
      winners: JSON.parse(row.winners),
    }));
  }

  /** The most played first. */
  headToHead(member: number): HeadToHead[] {
    return this.database.all(
      `SELECT name, won, drawn, lost FROM rivals JOIN members ON id = rival
        WHERE member = ? AND name_key NOT NULL ORDER BY won + drawn + lost DESC`,
      member,
    );
  }

  /** As one line of JSON. */
  record(id: number): string | undefined {
    return this.database.one<{ record: string }>('SELECT record FROM records WHERE id = ?', id)?.record;
  }
}
