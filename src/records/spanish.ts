import type { Dictionary } from '../core/language/translation.ts';
import { es as records } from './messages.es.ts';
import { es as sheet } from './sheet/messages.es.ts';

export const dictionary: Dictionary = { ...records, ...sheet };
