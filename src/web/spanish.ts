import type { Dictionary } from '../core/language/translation.ts';
import { es as alone } from './alone/messages.es.ts';
import { es as board } from './board/messages.es.ts';
import { es as club } from './club/messages.es.ts';
import { es as connection } from './connection/messages.es.ts';
import { es as guest } from './guest/messages.es.ts';
import { es as lookBack } from './look-back/messages.es.ts';
import { es as web } from './messages.es.ts';
import { es as pad } from './pad/messages.es.ts';
import { es as store } from './store/messages.es.ts';
import { es as table } from './table/messages.es.ts';
import { es as tableSheets } from './table/sheets/messages.es.ts';
import { es as tablesCanton } from './tables/canton/messages.es.ts';
import { es as tablesChickenfoot } from './tables/chickenfoot/messages.es.ts';
import { es as tablesKargul } from './tables/kargul/messages.es.ts';
import { es as tablesMexicanTrain } from './tables/mexican-train/messages.es.ts';
import { es as tablesShared } from './tables/shared/messages.es.ts';
import { es as tablesTexas42 } from './tables/texas-42/messages.es.ts';
import { es as tablesTsungShap } from './tables/tsung-shap/messages.es.ts';
import { es as tablesWar } from './tables/war/messages.es.ts';
import { es as widgets } from './widgets/messages.es.ts';
import { es as worker } from './worker/messages.es.ts';

export const dictionary: Dictionary = {
  ...alone,
  ...board,
  ...club,
  ...connection,
  ...guest,
  ...lookBack,
  ...web,
  ...pad,
  ...store,
  ...table,
  ...tableSheets,
  ...tablesCanton,
  ...tablesChickenfoot,
  ...tablesKargul,
  ...tablesMexicanTrain,
  ...tablesShared,
  ...tablesTexas42,
  ...tablesTsungShap,
  ...tablesWar,
  ...widgets,
  ...worker,
};
