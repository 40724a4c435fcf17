import { flag, optionFlags } from '../../client/words/flags.ts';
import { describeOption, optionSyntax } from '../../client/words/options.ts';
import { m as words } from '../../client/words/table.en.ts';
import type { Game } from '../../core/game/game.ts';
import type { Option, Options, OptionValues } from '../../core/game/options.ts';
import type { Language, Message } from '../../core/language/message.ts';
import { printable } from '../../core/util/text.ts';
import { guideOf } from '../../games/guides.ts';
import { type Example, stageExample } from '../../games/shared/guide.ts';
import { faint, strong } from '../drawing/palette.ts';
import { indented, wrapped } from '../drawing/picture.ts';
import { drawingOf } from '../tables/drawings.ts';
import { m } from './messages.en.ts';

function examplePicture(t: Language, game: Game, example: Example, columns: number): string[] {
  const match = stageExample(game, example);
  const last = match.position - 1;
  const picture = drawingOf(game).illustrate(match.view(null, last), match.steps[last].move, match.view(null), t);
  return ['', ...indented([...picture, ...wrapped(t(example.caption), columns - 2)], 2)];
}

function bulleted(text: string, columns: number): string[] {
  return wrapped(text, columns - 2).map((line, index) => (index === 0 ? '- ' : '  ') + line);
}

/** How to play a game, for `dominoes rules` and for the help screen. */
export function rulesText(t: Language, game: Game, columns: number): string[] {
  const { credit, sections, rulings } = guideOf(game);
  const part = (heading: Message, lines: readonly string[]): string[] =>
    lines.length > 0 ? ['', strong(t(heading)), ...lines] : [];
  const optionLines = (option: Option): string[] => [
    optionSyntax(option),
    ...indented(wrapped(describeOption(t, option), columns - 4), 4),
  ];

  return [
    ...wrapped(`${strong(t(game.name))}: ${t(game.blurb)}`, columns),
    ...(credit ? wrapped(faint(t(credit)), columns) : []),
    ...sections.flatMap(({ heading, text, example }) =>
      part(heading, [...wrapped(t(text), columns), ...(example ? examplePicture(t, game, example, columns) : [])]),
    ),
    ...part(
      words.rulings,
      rulings.flatMap((ruling) => bulleted(t(ruling), columns)),
    ),
    ...part(m.options, game.options.flatMap(optionLines)),
    ...part(m.moves, wrapped(t(m.notation({ moves: game.notation })), columns)),
  ];
}

/** Every option as saved house rules have it, with what it means. */
export function houseRulesText(t: Language, name: string, game: Game, options: Options, columns: number): string[] {
  const values: OptionValues = options;
  const lines = game.options.flatMap(({ key, help }) => {
    const value = values[key];
    return value === undefined ? [] : bulleted(`${flag(key, value)}: ${t(help)}`, columns);
  });
  const flags = optionFlags(game, options).join(' ');
  const rules = flags ? `${t(game.name)} ${flags}` : t(m.gameAsUsual({ game: game.name }));
  return [...wrapped(`${strong(t(m.houseRules({ name: printable(name) })))}: ${rules}`, columns), ...lines];
}
