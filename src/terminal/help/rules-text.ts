import { flag, optionFlags } from '../../client/words/flags.ts';
import { describeOption, optionSyntax } from '../../client/words/options.ts';
import type { Game } from '../../core/game/game.ts';
import type { Option, Options, OptionValues } from '../../core/game/options.ts';
import { listed } from '../../core/language/english.ts';
import { printable } from '../../core/util/text.ts';
import { presenterFor } from '../../games/presenters.ts';
import { type Example, stageExample } from '../../games/shared/guide.ts';
import { faint, strong } from '../drawing/palette.ts';
import { indented, wrapped } from '../drawing/picture.ts';
import { drawingOf } from '../tables/drawings.ts';

function examplePicture(game: Game, example: Example, columns: number): string[] {
  const match = stageExample(game, example);
  const last = match.position - 1;
  const picture = drawingOf(game).illustrate(match.view(null, last), match.steps[last].move, match.view(null));
  return ['', ...indented([...picture, ...wrapped(example.caption, columns - 2)], 2)];
}

function bulleted(text: string, columns: number): string[] {
  return wrapped(text, columns - 2).map((line, index) => (index === 0 ? '- ' : '  ') + line);
}

/** How to play a game, for `dominoes rules` and for the help screen. */
export function rulesText(game: Game, columns: number): string[] {
  const { credit, sections, rulings } = presenterFor(game).guide;
  const part = (heading: string, lines: readonly string[]): string[] =>
    lines.length > 0 ? ['', strong(heading), ...lines] : [];
  const optionLines = (option: Option): string[] => [
    optionSyntax(option),
    ...indented(wrapped(describeOption(option), columns - 4), 4),
  ];

  return [
    ...wrapped(`${strong(game.name)}: ${game.blurb}`, columns),
    ...(credit ? wrapped(faint(credit), columns) : []),
    ...sections.flatMap(({ heading, text, example }) =>
      part(heading, [...wrapped(text, columns), ...(example ? examplePicture(game, example, columns) : [])]),
    ),
    ...part(
      'Our rulings, where the published rules are silent or differ',
      rulings.flatMap((ruling) => bulleted(ruling, columns)),
    ),
    ...part('Options', game.options.flatMap(optionLines)),
    ...part('Moves in line mode and in records', wrapped(listed(game.notation, 'or'), columns)),
  ];
}

/** Every option as saved house rules have it, with what it means. */
export function houseRulesText(name: string, game: Game, options: Options, columns: number): string[] {
  const values: OptionValues = options;
  const lines = game.options.flatMap(({ key, help }) => {
    const value = values[key];
    return value === undefined ? [] : bulleted(`${flag(key, value)}: ${help}`, columns);
  });
  const flags = optionFlags(game, options).join(' ') || 'as usual';
  return [...wrapped(`${strong(`House rules, ${printable(name)}`)}: ${game.name} ${flags}`, columns), ...lines];
}
