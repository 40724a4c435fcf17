import { GAMES, gameNamed } from '../../catalogue.ts';
import { readChoice, readNumber } from '../../games/options.ts';
import { LEVELS, USUAL_LEVEL } from '../../match/seats.ts';
import type { ChatSeat } from '../../room/chat.ts';
import { Failure } from '../../util/errors.ts';
import { counted, folded, jsonText, listed } from '../../util/text.ts';
import { CHAT_REFUSALS } from '../multiplayer/chat-text.ts';
import type { Lobby } from './lobby.ts';
import { headToHeadText, inLobbyOrder, pastMatchCells, personalLines, placeOf, tableLine } from './lobby-text.ts';
import { readRequest } from './read-request.ts';

/** Where a member in line mode is. */
export interface Whereabouts {
  readonly lobby: Lobby;
  /** The table's, or else the lobby's. */
  readonly chat: ChatSeat;
  /** Null in the lobby. */
  readonly table: number | null;
  goTo(table: number | null): void;
}

/** Returns what to say. `rest` is what was typed after the command's word. */
type Command = (rest: string, where: Whereabouts) => string[];

export const CLUB_HELP = [
  'new GAME opens a table, with a seat for anyone. It takes the flags of the game, and --players, --bots, --clock 45s',
  '  (up to 7d), and --seat with me, open, member:Name or a level. To play a bot now: new canton --seat me',
  'tables lists the tables; join N sits down, or goes back to your seat; watch N looks on; leave goes to the lobby.',
  'At a table that is not full, start gives the empty seats to bots, and stand gives up yours.',
  'say TEXT, who, mute NAME and unmute NAME are for talking.',
  'ratings GAME, history, rivals and record N are for results. The lists take --json.',
  'name NAME changes your name, link gives you a line for another device, and quit leaves. Your seats are kept.',
];

const tableNumber = (text: string): number => readNumber(1, 2 ** 40, text, "a table's number");

/** A list that can be had in words, or with `--json` on one line. */
function list(
  key: string,
  make: (rest: string, lobby: Lobby) => { json: object[]; words: string[]; none: string },
): Command {
  return (typed, { lobby }) => {
    const rest = typed.replace(/(^|\s)--json\b/i, '');
    const { json, words, none } = make(rest.trim(), lobby);
    if (rest === typed) return words.length > 0 ? words : [none];
    // As escapes, names come through whole on a terminal that has only ASCII.
    return [
      jsonText({ [key]: json }).replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`),
    ];
  };
}

/** The table that is named, or else the one that the member is at. */
function tableMeant(rest: string, { table }: Whereabouts): number {
  return rest === '' && table !== null ? table : tableNumber(rest);
}

const COMMANDS: Readonly<Record<string, Command>> = {
  help: () => CLUB_HELP,
  name(rest, { lobby }) {
    const isNew = lobby.name === null;
    lobby.takeName(rest);
    const noKey = lobby.canReturn
      ? []
      : ['Your ssh has no key to know you by. Type link for a line that brings you back.'];
    return isNew
      ? [`Welcome, ${lobby.name}. Type help to see what you can do.`, ...noKey]
      : [`You are now ${lobby.name}.`];
  },
  new(rest, where) {
    where.goTo(where.lobby.open(readRequest(rest)));
    return [`Table ${where.table}`];
  },
  join(rest, where) {
    where.lobby.join(tableNumber(rest));
    where.goTo(tableNumber(rest));
    return [`You have a seat at table ${where.table}.`];
  },
  watch(rest, where) {
    const table = where.lobby.tables().find(({ id }) => id === tableNumber(rest));
    if (!table) throw new Failure(`there is no table ${tableNumber(rest)} in play.`);
    where.goTo(table.id);
    return [`You ${table.own === null ? 'are watching' : 'have a seat at'} table ${table.id}.`];
  },
  leave(_rest, where) {
    where.goTo(null);
    return ['You are in the lobby.'];
  },
  start(rest, where) {
    where.lobby.fillWithBots(tableMeant('', where), readChoice(LEVELS, rest || USUAL_LEVEL, 'the level'));
    return [];
  },
  stand(rest, where) {
    const id = tableMeant(rest, where);
    where.lobby.stand(id);
    if (id === where.table) where.goTo(null);
    return [`You have no seat at table ${id}.`];
  },
  say(rest, { chat }) {
    const refusal = chat.say(rest);
    return refusal ? [`Sorry. ${CHAT_REFUSALS[refusal]}`] : [];
  },
  mute: (rest, { lobby }) => [`You no longer hear ${lobby.mute(rest, true)}. unmute undoes that.`],
  unmute: (rest, { lobby }) => [`You hear ${lobby.mute(rest, false)} again.`],
  link: (_rest, { lobby }) => personalLines(lobby.newLink()),
  record: (rest, { lobby }) => [lobby.record(tableNumber(rest))],
  who: list('members', (_rest, lobby) => ({
    json: lobby.here().map(({ name, table }) => ({ name, table })),
    words: [
      `Here: ${lobby
        .here()
        .map((member) => `${member.name} (${placeOf(member)})`)
        .join(', ')}.`,
    ],
    none: '',
  })),
  tables: list('tables', (_rest, lobby) => {
    const tables = inLobbyOrder(lobby.tables());
    const json = tables.map(({ id, game, seats, turn, moves, seedHash }) => ({
      id,
      game: game.id,
      seats: seats.map(({ name }) => name),
      turn: turn === null ? null : turn + 1,
      moves,
      seedHash,
    }));
    return {
      json,
      words: tables.map(tableLine),
      none: 'There are no tables. To play a bot now, type: new canton --seat me',
    };
  }),
  ratings: list('ratings', (rest, lobby) => {
    if (rest === '')
      throw new Failure(
        `name a game: ${listed(
          GAMES.map(({ id }) => id),
          'or',
        )}.`,
      );
    const json = lobby.ratings(gameNamed(rest));
    const words = json.map(
      ({ name, rating, played, won, provisional }, place) =>
        `${place + 1}. ${name}, ${rating}${provisional ? ' (provisional)' : ''}: won ${won} of ${counted(played, 'match', 'matches')}.`,
    );
    return { json, words, none: 'No match of that game has been rated yet.' };
  }),
  history: list('matches', (_rest, lobby) => {
    const matches = lobby.history();
    return {
      json: matches.map(({ id, game, names, winners }) => ({
        id,
        game,
        seats: names,
        winners: winners.map((seat) => seat + 1),
      })),
      words: matches.map((match) => `Match ${match.id}: ${pastMatchCells(match).join('; ')}.`),
      none: 'You have finished no match yet.',
    };
  }),
  rivals: list('rivals', (_rest, lobby) => {
    const json = lobby.headToHead();
    return {
      json,
      words: json.map((rival) => `Against ${rival.name}: ${headToHeadText(rival)}.`),
      none: 'You have played no member yet.',
    };
  }),
};

/** What a line would do, if it is a command of the club's. */
export function commandIn(line: string): ((where: Whereabouts) => string[]) | null {
  const [, typed = '', rest = ''] = /^\s*(\S+)\s*(.*)$/s.exec(line) ?? [];
  const word = folded(typed);
  if (!Object.hasOwn(COMMANDS, word)) return null;
  return (where) => {
    if (where.lobby.name === null && word !== 'name' && word !== 'help')
      throw new Failure('choose a name first, as in: name Ann');
    return COMMANDS[word](rest.trim(), where);
  };
}
