import type { Lobby } from '../../client/lobby.ts';
import { daysIn } from '../../client/words/days.ts';
import {
  headToHeadText,
  inLobbyOrder,
  NOT_REMEMBERED,
  pastMatchCells,
  personalLines,
  placeOf,
  tableLine,
} from '../../client/words/lobby-text.ts';
import { readChoice } from '../../core/game/options.ts';
import { counted } from '../../core/language/english.ts';
import { LEVELS, USUAL_LEVEL } from '../../core/match/seats.ts';
import { Failure } from '../../core/util/errors.ts';
import { folded, jsonText, quoted } from '../../core/util/text.ts';
import { gameFrom } from '../game-flags.ts';
import { CHAT_REFUSALS } from '../multiplayer/chat-text.ts';
import { asTyped, readRequest } from './read-request.ts';

/** Where a member in line mode is. */
export interface Whereabouts {
  readonly lobby: Lobby;
  readonly timeZone?: string;
  /** Null in the lobby. */
  readonly table: number | null;
  goTo(table: number | null): Promise<void>;
}

/** Returns what to say. `rest` is what was typed after the command's word. */
type Command = (rest: string, where: Whereabouts) => Promise<string[]>;

export const CLUB_HELP = [
  'new GAME opens a table, with a seat for anyone. It takes the flags of the game, and --players, --bots, --clock 45s',
  '  (up to 7d), and --seat with me, open, member:Name or a level. To play a bot now: new canton --seat me',
  'tables lists the tables; join N sits down, or goes back to your seat; watch N looks on; leave goes to the lobby.',
  'Before play begins, start gives the empty seats to bots, and stand gives up or declines yours.',
  'resign gives up a match, as a loss; abort calls off one that has hardly begun, or waits; rematch N plays one again.',
  'say TEXT, who, mute NAME and unmute NAME are for talking.',
  'ratings GAME, history, rivals and record N are for results. The lists take --json.',
  'name NAME changes your name, link gives you a line for another device, and quit leaves. Your seats are kept.',
];

/** `word` is the command, for the example. */
function tableNumber(text: string, word: string): number {
  const [, digits] = /^(?:table |match |#)?(\d{1,12})\.?$/i.exec(text) ?? [];
  if (digits) return Number(digits);
  throw new Failure(
    `${word} needs a table's number, as in: ${word} 3${text && `, not ${quoted(text)}`}. tables lists them.`,
  );
}

/** A list that can be had in words, or with `--json` on one line. */
function list(
  key: string,
  make: (rest: string, lobby: Lobby, where: Whereabouts) => Promise<{ json: object[]; words: string[]; none: string }>,
): Command {
  return async (text, where) => {
    const typed = asTyped(text);
    const rest = typed.replace(/(^|\s)--json\b/i, '');
    const { json, words, none } = await make(rest.trim(), where.lobby, where);
    if (rest === typed) return words.length > 0 ? words : [none];
    // As escapes, names come through whole on a terminal that has only ASCII.
    return [
      jsonText({ [key]: json }).replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`),
    ];
  };
}

/** The table that is named, or else the one that the member is at. */
function tableMeant(rest: string, { table }: Whereabouts, word: string): number {
  return rest === '' && table !== null ? table : tableNumber(rest, word);
}

const COMMANDS: Readonly<Record<string, Command>> = {
  help: async () => CLUB_HELP,
  async name(rest, { lobby }) {
    const isNew = lobby.state.name === null;
    await lobby.ask('name', { name: rest });
    const { name, link, isRemembered } = lobby.state;
    if (!isNew) return [`You are now ${name}.`];
    return [
      `Welcome, ${name}. Type help to see what you can do.`,
      ...(link ? personalLines(link) : []),
      ...(isRemembered ? [] : [NOT_REMEMBERED]),
    ];
  },
  async new(rest, where) {
    await where.goTo(await where.lobby.ask('open', readRequest(rest)));
    return [`Table ${where.table}`];
  },
  async rematch(rest, where) {
    const [last] = rest === '' ? await where.lobby.ask('history', { most: 1 }) : [];
    await where.goTo(await where.lobby.ask('rematch', { id: last?.id ?? tableNumber(rest, 'rematch') }));
    return [`Table ${where.table}`];
  },
  async join(rest, where) {
    const id = tableNumber(rest, 'join');
    await where.lobby.ask('join', { id });
    await where.goTo(id);
    return [`You have a seat at table ${id}.`];
  },
  async watch(rest, where) {
    const id = tableNumber(rest, 'watch');
    const table = where.lobby.table(id);
    if (!table) throw new Failure(`there is no table ${id} in play.`);
    await where.goTo(id);
    return [`You ${table.own === null ? 'are watching' : 'have a seat at'} table ${id}.`];
  },
  async leave(_rest, where) {
    await where.goTo(null);
    return ['You are in the lobby.'];
  },
  async start(rest, { lobby, table }) {
    if (table === null)
      throw new Failure('start is for a table that you are at. Open one with new, or go to yours with join.');
    await lobby.ask('start', { id: table, level: readChoice(LEVELS, rest || USUAL_LEVEL, 'the level') });
    return [];
  },
  async stand(rest, where) {
    const id = tableMeant(rest, where, 'stand');
    await where.lobby.ask('stand', { id });
    if (id === where.table) await where.goTo(null);
    return [`You have no seat at table ${id}.`];
  },
  async resign(rest, where) {
    const id = tableMeant(rest, where, 'resign');
    await where.lobby.ask('resign', { id });
    const goesOn = where.lobby.table(id) !== undefined;
    if (goesOn && id === where.table) await where.goTo(null);
    return [`You have resigned at table ${id}${goesOn ? ', and a bot plays your seat' : ''}.`];
  },
  async abort(rest, where) {
    await where.lobby.ask('abort', { id: tableMeant(rest, where, 'abort') });
    return [];
  },
  async say(rest, { lobby }) {
    const refusal = await lobby.chat.say(rest);
    return refusal ? [`Sorry. ${CHAT_REFUSALS[refusal]}`] : [];
  },
  mute: async (name, { lobby }) => [
    `You no longer hear ${await lobby.ask('mute', { name, isMuted: true })}. unmute undoes that.`,
  ],
  unmute: async (name, { lobby }) => [`You hear ${await lobby.ask('mute', { name, isMuted: false })} again.`],
  link: async (_rest, { lobby }) => personalLines(await lobby.ask('link', {})),
  record: async (rest, { lobby }) => [await lobby.ask('record', { id: tableNumber(rest, 'record') })],
  who: list('members', async (_rest, lobby) => {
    const here = await lobby.ask('members', { onlyHere: true });
    return {
      json: here.map(({ name, table }) => ({ name, table })),
      words: [`Here: ${here.map((member) => `${member.name} (${placeOf(member)})`).join(', ')}.`],
      none: '',
    };
  }),
  tables: list('tables', async (_rest, lobby) => {
    const tables = inLobbyOrder(await lobby.ask('tables', {}));
    const json = tables.map(({ id, game, seats, turn, moves, seedHash, rated, waiting }) => ({
      id,
      game,
      seats: seats.map(({ name }) => name),
      turn: turn === null ? null : turn + 1,
      moves,
      seedHash,
      rated,
      waiting,
    }));
    return {
      json,
      words: tables.map(tableLine),
      none: 'There are no tables. To play a bot now, type: new canton --seat me',
    };
  }),
  ratings: list('ratings', async (rest, lobby) => {
    const json = await lobby.ask('ratings', { game: gameFrom(rest).id });
    const words = json.map(
      ({ name, rating, played, won, provisional }, place) =>
        `${place + 1}. ${name}, ${rating}${provisional ? ' (provisional)' : ''}: won ${won} of ${counted(played, 'match', 'matches')}.`,
    );
    return { json, words, none: 'No match of that game has been rated yet.' };
  }),
  history: list('matches', async (_rest, lobby, { timeZone }) => {
    const [matches, dayOf] = [await lobby.ask('history', {}), daysIn(timeZone)];
    return {
      json: matches.map(({ id, game, names, winners, left, rated }) => ({
        id,
        game,
        seats: names,
        winners: winners.map((seat) => seat + 1),
        left: left.map((seat) => seat + 1),
        rated,
      })),
      words: matches.map(
        (match) => `Match ${match.id}: ${[dayOf(match.endedAt), ...pastMatchCells(match)].join('; ')}.`,
      ),
      none: 'You have finished no match yet.',
    };
  }),
  rivals: list('rivals', async (_rest, lobby) => {
    const json = await lobby.ask('rivals', {});
    return {
      json,
      words: json.map((rival) => `Against ${rival.name}: ${headToHeadText(rival)}.`),
      none: 'You have played no member yet.',
    };
  }),
};

/** What a line would do, if it is a command of the club's. */
export function commandIn(line: string): ((where: Whereabouts) => ReturnType<Command>) | null {
  const [, typed = '', rest = ''] = /^\s*(\S+)\s*(.*)$/s.exec(line) ?? [];
  const word = folded(typed);
  if (!Object.hasOwn(COMMANDS, word)) return null;
  return (where) => {
    if (where.lobby.state.name === null && word !== 'name' && word !== 'help')
      throw new Failure('choose a name first, as in: name Ann');
    return COMMANDS[word](rest.trim(), where);
  };
}
