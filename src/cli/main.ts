import { CommanderError } from 'commander';
import { LanguageChoice } from '../core/language/languages.ts';
import { causeOf, errorCode, Failure } from '../core/util/errors.ts';
import { stopWorkers } from '../node/pool.ts';
import { settingsFile } from '../node/store/settings.ts';
import { onSetAside } from '../node/store/small-file.ts';
import { firstLanguage, isReadByAPerson, LANGUAGES, languageInSettings } from './languages.ts';
import { m } from './messages.en.ts';
import { buildProgram } from './program.ts';
import { complain, complainInSight, setUpTerminal, terminal } from './stdio.ts';

const EXIT_CODES = { SIGHUP: 129, SIGINT: 130, SIGQUIT: 131, SIGTERM: 143 };

const language = new LanguageChoice(LANGUAGES, firstLanguage());
setUpTerminal(language, { ascii: process.argv.includes('--ascii') });

function report(error: unknown): number {
  // Commander has printed its own complaint, or the help that was asked for.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  complain(error instanceof Failure ? error.reason : m.unexpected({ cause: causeOf(error) }));
  return error instanceof Failure ? error.exitCode : 1;
}

// Matches are saved as they go, so all that is left to do on the way out is done by `exit` listeners.
for (const [signal, code] of Object.entries(EXIT_CODES)) process.on(signal, () => process.exit(code));

process.on('uncaughtException', (error) => {
  // Being the last listener, this speaks after the terminal has been restored.
  process.on('exit', () => report(error));
  process.exit(1);
});

process.stderr.on('error', () => {});
process.stdout.on('error', (error) => {
  // A reader that has seen enough, as in `| head`, is no failure; a lost terminal is a hang-up.
  if (errorCode(error) === 'EPIPE') process.exit(0);
  process.exit(
    errorCode(error) === 'EIO' ? EXIT_CODES.SIGHUP : report(new Failure(m.cannotWrite({ cause: causeOf(error) }))),
  );
});

onSetAside(complainInSight);

try {
  language.choose(languageInSettings() ?? language.id);
  if (isReadByAPerson()) language.subscribe((id) => void settingsFile.update((old) => ({ ...old, language: id })));
  await buildProgram(terminal.t).parseAsync();
} catch (error) {
  process.exitCode = report(error);
}
await stopWorkers();
