import type { Dictionary } from '../core/language/translation.ts';
import { es as club } from './club.es.ts';
import { es as connection } from './connection.es.ts';
import { es as room } from './messages.es.ts';

export const dictionary: Dictionary = { ...club, ...connection, ...room };
