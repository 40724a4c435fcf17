import type { Dictionary } from '../core/language/translation.ts';
import { es as club } from './club/messages.es.ts';
import { es as library } from './library/messages.es.ts';
import { es as lookBack } from './look-back/messages.es.ts';
import { es as menu } from './menu/messages.es.ts';
import { es as menuSetUp } from './menu/set-up.es.ts';
import { es as client } from './messages.es.ts';
import { es as pad } from './pad/messages.es.ts';
import { es as playDaily } from './play/daily.es.ts';
import { es as playGuest } from './play/guest.es.ts';
import { es as play } from './play/messages.es.ts';
import { es as playMultiplayer } from './play/multiplayer.es.ts';
import { es as puzzles } from './puzzles/messages.es.ts';
import { es as stats } from './stats/messages.es.ts';
import { es as wordsChat } from './words/chat.es.ts';
import { es as wordsFields } from './words/fields.es.ts';
import { es as wordsLobby } from './words/lobby.es.ts';
import { es as wordsNarrator } from './words/narrator.es.ts';
import { es as wordsOptions } from './words/options.es.ts';
import { es as wordsTable } from './words/table.es.ts';
import { es as wordsUnseenTiles } from './words/unseen-tiles.es.ts';

export const dictionary: Dictionary = {
  ...club,
  ...library,
  ...lookBack,
  ...menu,
  ...menuSetUp,
  ...client,
  ...pad,
  ...playDaily,
  ...playGuest,
  ...play,
  ...playMultiplayer,
  ...puzzles,
  ...stats,
  ...wordsChat,
  ...wordsFields,
  ...wordsLobby,
  ...wordsNarrator,
  ...wordsOptions,
  ...wordsTable,
  ...wordsUnseenTiles,
};
