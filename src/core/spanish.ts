import { es as game } from './game/messages.es.ts';
import type { Dictionary } from './language/translation.ts';
import { es as match } from './match/messages.es.ts';
import { es as util } from './util/messages.es.ts';

export const dictionary: Dictionary = { ...game, ...match, ...util };
