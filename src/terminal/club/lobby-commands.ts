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
import type { LanguageChoice } from '../../core/language/languages.ts';
import { english, type Language, type Message } from '../../core/language/message.ts';
import { LEVELS, USUAL_LEVEL } from '../../core/match/seats.ts';
import { Failure } from '../../core/util/errors.ts';
import { jsonText, quoted } from '../../core/util/text.ts';
import { type Wording, worded } from '../../room/wording.ts';
import { gameFrom } from '../game-flags.ts';
import { commandAndRest } from '../line-mode/command-words.ts';
import { changeLanguage } from '../line-mode/language-command.ts';
import { m as lineMode } from '../line-mode/messages.en.ts';
import { CHAT_REFUSALS } from '../multiplayer/chat-text.ts';
import { m } from './lines.en.ts';
import { asTyped, readRequest } from './read-request.ts';

/** Where a member in line mode is. */
export interface Whereabouts {
  readonly lobby: Lobby;
  readonly t: Language;
  readonly language: LanguageChoice;
  readonly timeZone?: string;
  /** Null in the lobby. */
  readonly table: number | null;
  goTo(table: number | null): Promise<void>;
}

/** Returns what to say. `rest` is what was typed after the command's word. */
type Command = (rest: string, where: Whereabouts) => Promise<Wording[]>;

/** `word` is the command, for the example. */
function tableNumber(text: string, word: string): number {
  const [, digits] = /^(?:table |match |mesa |partida |#)?(\d{1,12})\.?$/i.exec(text) ?? [];
  if (digits) return Number(digits);
  throw new Failure(m.needsATable({ command: word, typed: text ? quoted(text) : null }));
}

/** A list that can be had in words, or with `--json` on one line. */
function list(
  key: string,
  make: (rest: string, where: Whereabouts) => Promise<{ json: object[]; words: Wording[]; none?: Message }>,
): Command {
  return async (text, where) => {
    const typed = asTyped(text);
    const rest = typed.replace(/(^|\s)--json\b/i, '');
    const { json, words, none } = await make(rest.trim(), where);
    if (rest === typed) return words.length === 0 && none ? [none] : words;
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
  help: async () => [m.help],
  lang: async (rest, { language }) => [changeLanguage(language, rest)],
  async name(rest, { lobby, t }) {
    const isNew = lobby.state.name === null;
    await lobby.ask('name', { name: rest });
    const { link, isRemembered } = lobby.state;
    const name = lobby.state.name ?? '';
    if (!isNew) return [m.renamed({ name })];
    return [
      m.welcomeMember({ name }),
      ...(link ? personalLines(t, link) : []),
      ...(isRemembered ? [] : [NOT_REMEMBERED]),
    ];
  },
  async new(rest, where) {
    const id = await where.lobby.ask('open', readRequest(rest));
    await where.goTo(id);
    return [m.opened({ id })];
  },
  async rematch(rest, where) {
    const [last] = rest === '' ? await where.lobby.ask('history', { most: 1 }) : [];
    const id = await where.lobby.ask('rematch', { id: last?.id ?? tableNumber(rest, 'rematch') });
    await where.goTo(id);
    return [m.opened({ id })];
  },
  async join(rest, where) {
    const id = tableNumber(rest, 'join');
    await where.lobby.ask('join', { id });
    await where.goTo(id);
    return [m.seated({ id })];
  },
  async watch(rest, where) {
    const id = tableNumber(rest, 'watch');
    const table = where.lobby.table(id);
    if (!table) throw new Failure(m.notInPlay({ id }));
    await where.goTo(id);
    return [(table.own === null ? m.watching : m.seated)({ id })];
  },
  async leave(_rest, where) {
    await where.goTo(null);
    return [m.inLobby];
  },
  async start(rest, { lobby, table }) {
    if (table === null) throw new Failure(m.startNeedsATable);
    await lobby.ask('start', { id: table, level: readChoice(LEVELS, rest || USUAL_LEVEL, m.theLevel) });
    return [];
  },
  async stand(rest, where) {
    const id = tableMeant(rest, where, 'stand');
    await where.lobby.ask('stand', { id });
    if (id === where.table) await where.goTo(null);
    return [m.stood({ id })];
  },
  async resign(rest, where) {
    const id = tableMeant(rest, where, 'resign');
    await where.lobby.ask('resign', { id });
    const goesOn = where.lobby.table(id) !== undefined;
    if (goesOn && id === where.table) await where.goTo(null);
    return [m.resigned({ id, goesOn })];
  },
  async abort(rest, where) {
    await where.lobby.ask('abort', { id: tableMeant(rest, where, 'abort') });
    return [];
  },
  async say(rest, { lobby }) {
    const refusal = await lobby.chat.say(rest);
    return refusal ? [lineMode.sorry({ refusal: CHAT_REFUSALS[refusal] })] : [];
  },
  mute: async (name, { lobby }) => [m.muted({ name: await lobby.ask('mute', { name, isMuted: true }) })],
  unmute: async (name, { lobby }) => [m.unmuted({ name: await lobby.ask('mute', { name, isMuted: false }) })],
  link: async (_rest, { lobby, t }) => personalLines(t, await lobby.ask('link', {})),
  record: async (rest, { lobby }) => [await lobby.ask('record', { id: tableNumber(rest, 'record') })],
  who: list('members', async (_rest, { lobby, t }) => {
    const here = await lobby.ask('members', { onlyHere: true });
    return {
      json: here.map(({ name, table }) => ({ name, table })),
      words: [m.here({ members: here.map((member) => ({ name: member.name, place: placeOf(t, member) })) })],
    };
  }),
  tables: list('tables', async (_rest, { lobby, t }) => {
    const tables = inLobbyOrder(await lobby.ask('tables', {}));
    const json = tables.map(({ id, game, seats, turn, moves, seedHash, rated, waiting }) => ({
      id,
      game,
      seats: seats.map(({ name }) => name && worded(english, name)),
      turn: turn === null ? null : turn + 1,
      moves,
      seedHash,
      rated,
      waiting,
    }));
    return {
      json,
      words: tables.map((table) => tableLine(t, table)),
      none: m.noTables,
    };
  }),
  ratings: list('ratings', async (rest, { lobby }) => {
    const json = await lobby.ask('ratings', { game: gameFrom(rest).id });
    const words = json.map((entry, index) => m.rating({ ...entry, place: index + 1 }));
    return { json, words, none: m.noRatings };
  }),
  history: list('matches', async (_rest, { lobby, t, timeZone }) => {
    const [matches, dayOf] = [await lobby.ask('history', {}), daysIn(timeZone)];
    return {
      json: matches.map(({ id, game, names, winners, left, rated }) => ({
        id,
        game,
        seats: names.map((name) => worded(english, name)),
        winners: winners.map((seat) => seat + 1),
        left: left.map((seat) => seat + 1),
        rated,
      })),
      words: matches.map((match) =>
        m.pastMatch({ id: match.id, day: dayOf(match.endedAt), cells: pastMatchCells(t, match) }),
      ),
      none: m.noMatches,
    };
  }),
  rivals: list('rivals', async (_rest, { lobby, t }) => {
    const json = await lobby.ask('rivals', {});
    return {
      json,
      words: json.map((rival) => m.rival({ name: rival.name, results: headToHeadText(t, rival) })),
      none: m.noRivals,
    };
  }),
};

/** What a line would do, if it is a command of the club's. */
export function commandIn(line: string): ((where: Whereabouts) => ReturnType<Command>) | null {
  const [word, rest] = commandAndRest(line);
  if (!Object.hasOwn(COMMANDS, word)) return null;
  return (where) => {
    if (where.lobby.state.name === null && !['name', 'help', 'lang'].includes(word)) throw new Failure(m.nameFirst);
    return COMMANDS[word](rest.trim(), where);
  };
}
