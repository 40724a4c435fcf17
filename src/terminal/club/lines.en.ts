import { counted, listed } from '../../core/language/english.ts';
import { messages } from '../../core/language/message.ts';

type AtTable = { id: number };
type Named = { name: string };

/** The club in line mode. The words of its commands are the same in every language. */
export const m = messages('club-lines', {
  help: [
    'new GAME opens a table, with a seat for anyone. It takes the flags of the game, and --players, --bots, --clock 45s',
    '  (up to 7d), and --seat with me, open, member:Name or a level. To play a bot now: new canton --seat me',
    'tables lists the tables; join N sits down, or goes back to your seat; watch N looks on; leave goes to the lobby.',
    'Before play begins, start gives the empty seats to bots, and stand gives up or declines yours.',
    'resign gives up a match, as a loss; abort calls off one that has hardly begun, or waits; rematch N plays one again.',
    'say TEXT, who, mute NAME and unmute NAME are for talking.',
    'ratings GAME, history, rivals and record N are for results. The lists take --json.',
    'name NAME changes your name, link gives you a line for another device, and quit leaves. Your seats are kept.',
  ].join('\n'),

  welcomeNewcomer: ({ club }: { club: string }) => `Welcome to ${club}. To join, choose a name, as in: name Ann`,
  welcomeMember: ({ name }: Named) => `Welcome, ${name}. Type help to see what you can do.`,
  welcomeBack: ({ club, name }: Named & { club: string }) =>
    `Welcome back to ${club}, ${name}. Type help to see what you can do.`,
  renamed: ({ name }: Named) => `You are now ${name}.`,
  inLobby: 'You are in the lobby.',
  opened: ({ id }: AtTable) => `Table ${id}`,
  howToJoin: ({ id }: AtTable) => `Type join ${id}`,
  seated: ({ id }: AtTable) => `You have a seat at table ${id}.`,
  watching: ({ id }: AtTable) => `You are watching table ${id}.`,
  stood: ({ id }: AtTable) => `You have no seat at table ${id}.`,
  resigned: ({ id, goesOn }: AtTable & { goesOn: boolean }) =>
    `You have resigned at table ${id}${goesOn ? ', and a bot plays your seat' : ''}.`,
  startsWhenFull: 'Play starts when the table is full.',
  goesOnWhenAllAreAtIt: 'Play goes on when its members are all at it.',
  muted: ({ name }: Named) => `You no longer hear ${name}. unmute undoes that.`,
  unmuted: ({ name }: Named) => `You hear ${name} again.`,

  // The lists.
  here: ({ members }: { members: readonly (Named & { place: string })[] }) =>
    `Here: ${members.map(({ name, place }) => `${name} (${place})`).join(', ')}.`,
  noTables: 'There are no tables. To play a bot now, type: new canton --seat me',
  rating: (entry: Named & { place: number; rating: number; provisional: boolean; won: number; played: number }) =>
    `${entry.place}. ${entry.name}, ${entry.rating}${entry.provisional ? ' (provisional)' : ''}: won ${entry.won} of ${counted(entry.played, 'match', 'matches')}.`,
  noRatings: 'No match of that game has been rated yet.',
  /** The `cells` are the game, how it went, and the scores. */
  pastMatch: ({ id, day, cells }: { id: number; day: string; cells: readonly string[] }) =>
    `Match ${id}: ${[day, ...cells].join('; ')}.`,
  noMatches: 'You have finished no match yet.',
  rival: ({ name, results }: Named & { results: string }) => `Against ${name}: ${results}.`,
  noRivals: 'You have played no member yet.',

  // The rest follow "Sorry,".
  nameFirst: 'choose a name first, as in: name Ann',
  lineTooLong: ({ longest }: { longest: number }) => `that line is over ${counted(longest, 'character')}.`,
  paused: 'play is paused.',
  notYourTurn: 'it is not your turn. Type help for what you can do.',
  notACommand: ({ typed }: { typed: string }) => `${typed} is not a command. Type help for those.`,
  needsATable: ({ command, typed }: { command: string; typed: string | null }) =>
    `${command} needs a table's number, as in: ${command} 3${typed === null ? '' : `, not ${typed}`}. tables lists them.`,
  notInPlay: ({ id }: AtTable) => `there is no table ${id} in play.`,
  startNeedsATable: 'start is for a table that you are at. Open one with new, or go to yours with join.',
  /** As in "the level must be easy, medium or hard". */
  theLevel: 'the level',
  unknownSeat: ({ allowed, typed }: { allowed: readonly string[]; typed: string }) =>
    `--seat must be ${listed(allowed, 'or')}, not ${typed}.`,
  /** The `complaint` is in the words of the library that reads flags. */
  wrongFlags: ({ complaint }: { complaint: string }) =>
    `${complaint.replace('\n', ' ')}. A table takes its game's options, --players, --seat, --bots and --clock.`,
});
