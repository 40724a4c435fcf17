import type { Dictionary } from '../core/language/translation.ts';
import { es as advice } from './advice/messages.es.ts';
import { es as coach } from './messages.es.ts';

export const dictionary: Dictionary = {
  ...advice,
  ...coach,
};
