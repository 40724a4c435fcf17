import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { readLanguage } from '../core/game/options.ts';
import { LANGUAGE_IDS } from '../core/language/languages.ts';
import type { Language } from '../core/language/message.ts';
import { UsageError } from '../core/util/errors.ts';
import { nearest, quoted } from '../core/util/text.ts';
import { findGame } from '../games/catalogue.ts';
import { commandersComplaint } from '../terminal/commanders-complaint.ts';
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
import { addWeb } from './commands/web.ts';
import { helpIn, withExamples } from './help.ts';
import { m as words } from './help-words.en.ts';
import { m } from './messages.en.ts';
import { preferencesFrom } from './preferences.ts';
import { canDrawScreens, complain, setUpTerminal, terminal } from './stdio.ts';

function refuseWord(program: Command, word: string): never {
  if (word.startsWith('-')) throw new UsageError(m.flagBeforeCommand({ typed: quoted(word) }));
  const commands = program.commands.map((command) => command.name());
  const game = findGame(word);
  const meant = game ? `dominoes play ${game.id}` : nearest(word, commands);
  throw new UsageError(m.noSuchCommand({ typed: quoted(word), meant, commands }));
}

const withSubcommands = (command: Command): Command[] => [command, ...command.commands.flatMap(withSubcommands)];

export function buildProgram(t: Language): Command {
  const program = new Command('dominoes')
    .description(t(m.about))
    .version(manifest.version, '-V, --version', t(m.versionFlag))
    .helpOption('-h, --help', t(m.helpFlag))
    .helpCommand(false)
    .configureHelp(helpIn(t))
    .enablePositionalOptions()
    .configureOutput({ outputError: (text) => complain(commandersComplaint(text)) })
    .showHelpAfterError(t(m.addHelp))
    .exitOverride()
    .hook('preAction', (root, command) => {
      const [before, after] = [root.opts(), command.opts()];
      setUpTerminal(terminal.language, {
        ascii: before.ascii || after.ascii,
        color: before.color && after.color,
        mouse: after.mouse ?? before.mouse,
      });
    });

  for (const add of [
    addPlay,
    addHost,
    addClub,
    addWeb,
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
    add(t, program);

  for (const command of [program, ...program.commands]) {
    command.option('--ascii', t(m.asciiFlag)).option('--no-color', t(m.noColorFlag));
    command.option('--mouse', t(m.mouseFlag)).option('--no-mouse', t(m.noMouseFlag));
  }

  program
    .command('help')
    .description(t(m.helpCommand))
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

  for (const command of withSubcommands(program))
    command.option('--lang <language>', t(words.languageFlag({ ids: LANGUAGE_IDS })), (typed) =>
      readLanguage(typed, '--lang'),
    );

  withExamples(t, program, () => [
    ['', m.exampleMenu],
    ['play canton', m.examplePlay],
    ['rules kargul', m.exampleRules],
    ['resume', m.exampleResume],
  ]);

  // These settings come last, since the commands would inherit them.
  return program
    .allowUnknownOption()
    .allowExcessArguments()
    .action(async () => {
      if (program.args.length > 0) refuseWord(program, program.args[0]);
      if (!canDrawScreens()) return program.outputHelp();
      await (await import('./full-screen.tsx')).showHome(preferencesFrom({}));
    });
}
