import type { Dictionary } from '../core/language/translation.ts';
import { es as outsideBots } from './outside-bots/messages.es.ts';
import { es as store } from './store/messages.es.ts';

export const dictionary: Dictionary = { ...outsideBots, ...store };
