import type { Dictionary } from '../core/language/translation.ts';
import { es as commandsHelp } from './commands/help.es.ts';
import { es as commands } from './commands/messages.es.ts';
import { es as helpWords } from './help-words.es.ts';
import { es as cli } from './messages.es.ts';

export const dictionary: Dictionary = { ...commandsHelp, ...commands, ...helpWords, ...cli };
