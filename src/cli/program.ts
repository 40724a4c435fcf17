import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { listed } from '../core/language/english.ts';
import { UsageError } from '../core/util/errors.ts';
import { quoted } from '../core/util/text.ts';
import { findGame } from '../games/catalogue.ts';
import { addAnalyse } from './commands/analyse.ts';
import { addClub } from './commands/club.ts';
import { addDaily } from './commands/daily.ts';
import { addHost } from './commands/host.ts';
import { addLearn } from './commands/learn.ts';
import { addList } from './commands/list.ts';
import { addMatches } from './commands/matches.ts';
import { addPlay } from './commands/play.ts';
import { addPuzzle } from './commands/puzzle.ts';
import { addReplay } from './commands/replay.ts';
import { addResume } from './commands/resume.ts';
import { addReview } from './commands/review.ts';
import { addRules } from './commands/rules.ts';
import { addSimulate } from './commands/simulate.ts';
import { addStats } from './commands/stats.ts';
import { HELP_COLUMNS, withExamples } from './help.ts';
import { preferencesFrom } from './preferences.ts';
import { canDrawScreens, obeyLookFlags, printError } from './stdio.ts';

function refuseWord(program: Command, word: string): never {
  if (word.startsWith('-')) throw new UsageError(`${quoted(word)} needs a command before it; see dominoes --help.`);
  const commands = program.commands.map((command) => command.name());
  const game = findGame(word);
  const fix = game ? ` Did you mean dominoes play ${game.id}?` : suggestion(word, commands);
  throw new UsageError(`there is no command ${quoted(word)}.${fix} The commands are ${listed(commands)}.`);
}

export function buildProgram(): Command {
  const program = new Command('dominoes')
    .description(`${manifest.description}. On its own, it opens the menu.`)
    .version(manifest.version, '-V, --version', 'print the version')
    .helpOption('-h, --help', 'show this help')
    .helpCommand(false)
    .configureHelp({ helpWidth: HELP_COLUMNS })
    .enablePositionalOptions()
    .configureOutput({ outputError: (text) => printError(`dominoes: ${text.replace(/^error: /, '').trimEnd()}`) })
    .showHelpAfterError('Add --help to see what is allowed.')
    .exitOverride()
    .hook('preAction', (root, command) => {
      const [before, after] = [root.opts(), command.opts()];
      obeyLookFlags({
        ascii: before.ascii || after.ascii,
        color: before.color && after.color,
        mouse: after.mouse ?? before.mouse,
      });
    });

  for (const add of [
    addPlay,
    addHost,
    addClub,
    addResume,
    addMatches,
    addReplay,
    addReview,
    addAnalyse,
    addLearn,
    addPuzzle,
    addDaily,
    addStats,
    addList,
    addRules,
    addSimulate,
  ])
    add(program);

  for (const command of [program, ...program.commands]) {
    command.option('--ascii', 'draw with 7-bit characters only').option('--no-color', 'use no colour');
    command
      .option('--mouse', 'take clicks at the table (the default)')
      .option('--no-mouse', 'leave the mouse to select text');
  }

  program
    .command('help')
    .description('show the help for a command')
    .argument('[command]')
    .allowUnknownOption()
    .allowExcessArguments()
    .action((word?: string) => {
      const command =
        word === undefined || word.startsWith('-')
          ? program
          : program.commands.find((each) => [each.name(), ...each.aliases()].includes(word));
      (command ?? refuseWord(program, word ?? '')).outputHelp();
    });

  withExamples(program, () => [
    ['', 'open the menu'],
    ['play canton', 'play against a bot'],
    ['rules kargul', 'learn a game'],
    ['resume', 'go on with your last match'],
  ]);

  // These come last, since the commands would inherit them.
  return program
    .allowUnknownOption()
    .allowExcessArguments()
    .action(async () => {
      if (program.args.length > 0) refuseWord(program, program.args[0]);
      if (!canDrawScreens()) return program.outputHelp();
      await (await import('./full-screen.tsx')).showHome(preferencesFrom({}));
    });
}
