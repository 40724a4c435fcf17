import type { Dictionary } from '../core/language/translation.ts';
import { es as room } from './messages.es.ts';

export const dictionary: Dictionary = room;
