import { es as menuSetUp } from '../client/menu/set-up.es.ts';
import { es as stats } from '../client/stats/messages.es.ts';
import type { Dictionary } from '../core/language/translation.ts';
import { es as analysis } from './analysis/messages.es.ts';
import { es as clubLines } from './club/lines.es.ts';
import { es as clubScreens } from './club/screens.es.ts';
import { es as commander } from './commander.es.ts';
import { es as drawing } from './drawing/messages.es.ts';
import { es as help } from './help/messages.es.ts';
import { es as language } from './language.es.ts';
import { es as lineMode } from './line-mode/messages.es.ts';
import { es as menu } from './menu/messages.es.ts';
import { es as terminal } from './messages.es.ts';
import { es as multiplayer } from './multiplayer/messages.es.ts';
import { es as playKeys } from './play/keys.es.ts';
import { es as play } from './play/messages.es.ts';
import { es as puzzles } from './puzzles/messages.es.ts';
import { es as replay } from './replay/messages.es.ts';
import { es as review } from './review/messages.es.ts';
import { es as sessions } from './sessions/messages.es.ts';
import { es as statsCalendar } from './stats/calendar.es.ts';
import { es as statsStandings } from './stats/standings.es.ts';
import { es as tablePage } from './table-page/messages.es.ts';
import { es as tablesShared } from './tables/shared/messages.es.ts';
import { es as tty } from './tty/messages.es.ts';
import { es as widgetsKeyNames } from './widgets/key-names.es.ts';
import { es as widgets } from './widgets/messages.es.ts';

export const dictionary: Dictionary = {
  ...analysis,
  ...clubLines,
  ...clubScreens,
  ...commander,
  ...drawing,
  ...help,
  ...language,
  ...lineMode,
  ...menu,
  ...menuSetUp,
  ...terminal,
  ...multiplayer,
  ...playKeys,
  ...play,
  ...puzzles,
  ...replay,
  ...review,
  ...sessions,
  ...statsCalendar,
  ...stats,
  ...statsStandings,
  ...tablePage,
  ...tablesShared,
  ...tty,
  ...widgetsKeyNames,
  ...widgets,
};
