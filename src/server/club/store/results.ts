import type { Rating } from 'openskill';
import { type Seat, sidesOf } from '../../../core/game/game.ts';
import type { Match } from '../../../core/match/match.ts';
import { LEVELS } from '../../../core/match/seats.ts';
import { jsonText } from '../../../core/util/text.ts';
import { type MatchRecord, ownRecordOf } from '../../../records/record.ts';
import type { HeadToHead, PastMatch, RatingEntry } from '../../../room/lobby-messages.ts';
import type { RatingChange } from '../../../room/seat-messages.ts';
import { nameToSend } from '../../../room/wording.ts';
import { PROVISIONAL_MATCHES, shownRating, standingsAfter, UNRATED } from '../ratings.ts';
import type { Database } from './database.ts';
import type { Holder, TableSetup } from './tables.ts';

const LONGEST_HISTORY = 1000;

export interface Finish {
  readonly id: number;
  readonly match: Match;
  /** By seat; null for a bot. */
  readonly members: readonly (number | null)[];
  /** The seats that resigned, were removed, or left too many choices to a stand-in. */
  readonly left: readonly Seat[];
  readonly rated: boolean;
  readonly turnMs: number;
  readonly at: number;
}

/** The matches that are over, and the ratings and head-to-head results that they have made. */
export class Results {
  constructor(private readonly database: Database) {}

  /** For the transaction that also removes the table, so that no match is rated twice. Null if it was not rated. */
  add({ id, match, members, left, rated, turnMs, at }: Finish): RatingChange[] | null {
    const { database } = this;
    const game = match.game.id;
    const winners = match.winnersWithout(left);
    const drawn = match.sidesAmong(winners) === sidesOf(match.game, match.options).length;
    const lists = [match.seats.map(({ name }) => name), match.view(null).scores, winners, left];
    const { id: number } = database.run(
      `INSERT INTO matches (id, game, names, scores, winners, left_seats, rated, drawn, turn_ms, ended_at)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
      ...[id, game, ...lists.map((list) => JSON.stringify(list)), Number(rated), Number(drawn), turnMs, at],
    );
    database.run('INSERT INTO records VALUES (?, ?)', id, jsonText(ownRecordOf(match)));

    const before = members.map(
      (member) =>
        database.one<Rating>('SELECT mu, sigma FROM ratings WHERE game = ? AND member = ?', game, member) ?? UNRATED,
    );
    const standings = rated ? standingsAfter(match, before, left) : null;
    for (const [seat, member] of members.entries()) {
      if (member === null) continue;
      database.run('INSERT INTO players VALUES (?, ?, ?)', member, number, seat);
      if (!standings?.[seat]) continue;
      const { rating, against } = standings[seat];
      const won = winners.includes(seat) && !drawn;
      database.run(
        `INSERT INTO ratings VALUES (?1, ?2, ?3, ?4, 1, ?5)
          ON CONFLICT DO UPDATE SET mu = ?3, sigma = ?4, played = played + 1, won = won + ?5`,
        ...[game, member, rating.mu, rating.sigma, Number(won)],
      );
      for (const [other, result] of against.entries()) {
        if (result === null) continue;
        database.run(
          `INSERT INTO rivals VALUES (?1, ?2, ?3, ?4, ?5)
            ON CONFLICT DO UPDATE SET won = won + ?3, drawn = drawn + ?4, lost = lost + ?5`,
          ...[member, members[other], ...[1, 0, -1].map((each) => Number(result === each))],
        );
      }
    }
    return standings?.map((after, seat) => [shownRating(before[seat]), shownRating(after?.rating ?? UNRATED)]) ?? null;
  }

  /** Best first, and the provisional ones last. */
  ratings(game: string): RatingEntry[] {
    const rows = this.database.all<Rating & Pick<RatingEntry, 'name' | 'played' | 'won'>>(
      `SELECT name, mu, sigma, played, won FROM ratings JOIN members ON id = member
        WHERE game = ? AND name_key NOT NULL ORDER BY played < ${PROVISIONAL_MATCHES}, mu DESC, id`,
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
  history(member: number, most = LONGEST_HISTORY): PastMatch[] {
    const rows = this.database.all<
      Record<'id' | 'seat' | 'endedAt' | 'rated' | 'drawn', number> &
        Record<'game' | 'names' | 'scores' | 'winners' | 'leftSeats', string>
    >(
      `SELECT id, game, names, scores, winners, left_seats AS leftSeats, rated, drawn, seat, ended_at AS endedAt
        FROM players JOIN matches ON number = match WHERE member = ? ORDER BY match DESC LIMIT ?`,
      member,
      most,
    );
    return rows.map(({ leftSeats, ...row }) => ({
      ...row,
      names: (JSON.parse(row.names) as string[]).map(nameToSend),
      scores: JSON.parse(row.scores),
      winners: JSON.parse(row.winners),
      left: JSON.parse(leftSeats),
      rated: row.rated === 1,
      drawn: row.drawn === 1,
    }));
  }

  /** The table of one of a member's matches, with the other members' seats kept for them. */
  rematchFor(member: number, id: number): TableSetup | undefined {
    const { database } = this;
    const past = database.one<{ number: number; turnMs: number; record: string }>(
      `SELECT number, turn_ms AS turnMs, record FROM matches JOIN records USING (id) JOIN players ON match = number
        WHERE id = ? AND member = ?`,
      id,
      member,
    );
    if (!past) return undefined;
    const { game, options, seats }: MatchRecord = JSON.parse(past.record);
    const players = database.all<{ id: number; seat: Seat }>(
      'SELECT id, seat FROM members CROSS JOIN players ON member = id AND match = ? WHERE name_key NOT NULL',
      past.number,
    );
    const holders = seats.map(({ player }, seat): Holder => {
      const [level, held] = [LEVELS.find((each) => each === player), players.find((each) => each.seat === seat)];
      if (level) return { kind: 'bot', level };
      return held ? { kind: held.id === member ? 'member' : 'kept', member: held.id } : { kind: 'open' };
    });
    return { game, options, seats: holders, turnMs: past.turnMs, opener: member, rematchOf: id };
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
