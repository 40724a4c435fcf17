import type { Command } from 'commander';
import { UsageError } from '../../core/util/errors.ts';
import { quoted } from '../../core/util/text.ts';
import { readRules, rulesNamed } from '../../node/store/house-rules.ts';
import { GAME_CHOICES, gameFrom, optionsFrom } from '../../terminal/game-flags.ts';
import { withExamples } from '../help.ts';
import { settingsNow } from '../settings-now.ts';
import { print, terminal } from '../stdio.ts';

const columns = (): number => Math.min(terminal.size.columns, 100) - 2;

async function showHouseRules(gameName: string | undefined, rulesName: string): Promise<void> {
  const saved = rulesNamed(settingsNow().values.rules ?? [], rulesName);
  const { game, given } = readRules(saved);
  const named = gameFrom(gameName ?? game.id);
  if (named !== game)
    throw new UsageError(`the rules saved as ${quoted(rulesName)} are for ${game.name}, not ${named.name}.`);
  const options = game.settle({ ...given, ...optionsFrom(gameName ?? game.id, {}) });
  const { houseRulesText, rulesText } = await import('../../terminal/help/rules-text.ts');
  print([...rulesText(game, columns()), '', ...houseRulesText(saved.name, game, options, columns())]);
}

async function rules(name: string | undefined, flags: { readonly rules?: string }): Promise<void> {
  if (flags.rules !== undefined) return showHouseRules(name, flags.rules);
  const game = gameFrom(name);
  const { rulesText } = await import('../../terminal/help/rules-text.ts');
  print(rulesText(game, columns()));
}

export function addRules(program: Command): void {
  const command = program
    .command('rules')
    .description('teach a game, with examples')
    .usage('<game> [options]')
    .argument('[game]', GAME_CHOICES)
    .option('--rules <name>', 'house rules that were saved from the menu: their game, and what they set')
    .action(rules);
  withExamples(command, (game) => [
    [`rules ${game}`, 'how to play, the options, and our rulings'],
    ['rules --rules Friday', 'the same for the house rules of that name'],
  ]);
}
