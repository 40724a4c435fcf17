import type { Dictionary } from '../core/language/translation.ts';
import { es as clubFiles } from './club/files.es.ts';
import { es as server } from './messages.es.ts';

export const dictionary: Dictionary = { ...clubFiles, ...server };
