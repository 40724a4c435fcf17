import { withLimitsGiven } from '../limits.ts';

/** What the members may cost a club, besides what any one connection may. docs/club.md lists these. */
const CLUB_LIMITS = {
  members: 2000,
  connectionsOfAMember: 4,
  /** Of people who have the invitation, and have not yet chosen a name. A new one pushes the oldest out. */
  newcomers: 256,
  /** Those that are not over: in all, and with any one member seated. */
  tables: 1000,
  tablesOfAMember: 20,
  /** To fill, or for its members to come. */
  daysToFillATable: 14,
  rounds: 200,
  /** As a multiple of the game's usual one. */
  timesTheTarget: 10,
  /** Moves by `hard`, at all the tables that one member has opened. More of them wait. */
  searchesAMinute: 120,
  reviewsAnHour: 30,
};

export type ClubLimits = typeof CLUB_LIMITS;

export const clubLimits = (): ClubLimits => withLimitsGiven(CLUB_LIMITS);
