import { parseArgs } from 'node:util';
import { GAMES, gameNamed, withImplied } from '../../catalogue.ts';
import { flagOf, type OptionValue, offFlagOf, readChoice, readValue } from '../../games/options.ts';
import { LEVELS, USUAL_LEVEL } from '../../match/seats.ts';
import { settleOptions } from '../../match/setup.ts';
import { UsageError } from '../../util/errors.ts';
import { times } from '../../util/lists.ts';
import { folded, listed, quoted } from '../../util/text.ts';
import { readClock, USUAL_CLOCK } from '../wording/duration.ts';
import type { SeatRequest, TableRequest } from './lobby.ts';

const OWN_FLAGS = ['--seat', '--bots', '--clock'];

function readSeat(text: string): SeatRequest {
  const member = /^member:(.+)$/i.exec(text)?.[1];
  const word = (['me', 'open', ...LEVELS] as const).find((each) => each === folded(text));
  if (member || word) return word ?? { member: member ?? '' };
  throw new UsageError(
    `--seat must be ${listed(['me', 'open', 'member:Name', ...LEVELS], 'or')}, not ${quoted(text)}.`,
  );
}

/** Reads what follows `new`: a game, and flags. Quotes keep the words of a name together, and nothing else is special. */
export function readRequest(text: string): TableRequest {
  const words = (text.match(/(?:"[^"]*"|\S)+/g) ?? []).map((word) => word.replaceAll('"', ''));
  const firstFlag = words.findIndex((word) => word.startsWith('-'));
  const name = words.splice(0, firstFlag < 0 ? words.length : firstFlag).join(' ');
  if (name === '')
    throw new UsageError(
      `name a game: ${listed(
        GAMES.map(({ id }) => id),
        'or',
      )}.`,
    );
  const game = gameNamed(name);
  const valued = [...OWN_FLAGS, ...game.options.flatMap(({ key, kind }) => (kind === 'switch' ? [] : flagOf(key)))];
  const { tokens } = parseArgs({
    args: words,
    options: Object.fromEntries(valued.map((flag) => [flag.slice(2), { type: 'string' }])),
    strict: false,
    tokens: true,
  });

  const given: Record<string, OptionValue> = {};
  const seats: SeatRequest[] = [];
  let [level, clock] = [USUAL_LEVEL, USUAL_CLOCK];
  for (const token of tokens) {
    const { rawName: flag, value } =
      token.kind === 'option' ? token : { rawName: words[token.index], value: undefined };
    const option = game.options.find(
      ({ key, kind }) => flag === flagOf(key) || (kind === 'switch' && flag === offFlagOf(key)),
    );
    if (valued.includes(flag) && value === undefined) throw new UsageError(`${flag} needs a value.`);
    if (option) given[option.key] = readValue(option, value ?? flag === flagOf(option.key), flag);
    else if (flag === '--seat') seats.push(readSeat(value ?? ''));
    else if (flag === '--bots') level = readChoice(LEVELS, value, flag);
    else if (flag === '--clock') clock = value ?? '';
    else {
      const flags = [...game.options.map(({ key }) => flagOf(key)), ...OWN_FLAGS];
      throw new UsageError(`a table of ${game.name} takes ${listed(flags)}, but not ${quoted(flag)}.`);
    }
  }
  if (seats.length === 0) seats.push('me', 'open');
  const options = settleOptions(game, withImplied(name, given), seats.length);
  return { game, options, seats: times(options.players, (seat) => seats[seat] ?? level), turnMs: readClock(clock) };
}
