import type { Command } from 'commander';
import { readRules, rulesNamed } from '../../client/menu/house-rules.ts';
import type { Language } from '../../core/language/message.ts';
import { UsageError } from '../../core/util/errors.ts';
import { quoted } from '../../core/util/text.ts';
import { GAME_CHOICES, gameFrom, optionsFrom } from '../../terminal/game-flags.ts';
import { withExamples } from '../help.ts';
import { m as cli } from '../messages.en.ts';
import { settingsNow } from '../settings-now.ts';
import { print, terminal } from '../stdio.ts';
import { m as help } from './help.en.ts';

const columns = (): number => Math.min(terminal.size.columns, 100) - 2;

async function showHouseRules(gameName: string | undefined, rulesName: string): Promise<void> {
  const saved = rulesNamed(settingsNow().values.rules ?? [], rulesName);
  const { game, given } = readRules(saved);
  const named = gameFrom(gameName ?? game.id);
  if (named !== game)
    throw new UsageError(cli.rulesOfOtherGame({ name: quoted(rulesName), theirs: game.name, named: named.name }));
  const options = game.settle({ ...given, ...optionsFrom(gameName ?? game.id, {}) });
  const { houseRulesText, rulesText } = await import('../../terminal/help/rules-text.ts');
  print([
    ...rulesText(terminal.t, game, columns()),
    '',
    ...houseRulesText(terminal.t, saved.name, game, options, columns()),
  ]);
}

async function rules(name: string | undefined, flags: { readonly rules?: string }): Promise<void> {
  if (flags.rules !== undefined) return showHouseRules(name, flags.rules);
  const game = gameFrom(name);
  const { rulesText } = await import('../../terminal/help/rules-text.ts');
  print(rulesText(terminal.t, game, columns()));
}

export function addRules(t: Language, program: Command): void {
  const command = program
    .command('rules')
    .description(t(help.rules))
    .usage('<game> [options]')
    .argument('[game]', t(GAME_CHOICES))
    .option('--rules <name>', t(help.rulesRulesFlag))
    .action(rules);
  withExamples(t, command, (game) => [
    [`rules ${game}`, help.rulesOfGame],
    ['rules --rules Friday', help.rulesOfHouse],
  ]);
}
