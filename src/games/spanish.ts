import type { Dictionary } from '../core/language/translation.ts';
import { es as allFivesGuide } from './all-fives/guide.es.ts';
import { es as allFives } from './all-fives/messages.es.ts';
import { es as allFivesWords } from './all-fives/words.es.ts';
import { es as blockGuide } from './block/guide.es.ts';
import { es as block } from './block/messages.es.ts';
import { es as blockPad } from './block/pad.es.ts';
import { es as blockWords } from './block/words.es.ts';
import { es as cantonGuide } from './canton/guide.es.ts';
import { es as canton } from './canton/messages.es.ts';
import { es as cantonPad } from './canton/pad.es.ts';
import { es as cantonThemes } from './canton/themes.es.ts';
import { es as cantonWords } from './canton/words.es.ts';
import { es as chainCountingThemes } from './chain/counting-themes.es.ts';
import { es as chain } from './chain/messages.es.ts';
import { es as chainThemes } from './chain/themes.es.ts';
import { es as chainWords } from './chain/words.es.ts';
import { es as chickenfootGuide } from './chickenfoot/guide.es.ts';
import { es as chickenfoot } from './chickenfoot/messages.es.ts';
import { es as chickenfootPad } from './chickenfoot/pad.es.ts';
import { es as chickenfootThemes } from './chickenfoot/themes.es.ts';
import { es as chickenfootWords } from './chickenfoot/words.es.ts';
import { es as fivesAndThreesGuide } from './fives-and-threes/guide.es.ts';
import { es as fivesAndThrees } from './fives-and-threes/messages.es.ts';
import { es as fivesAndThreesPad } from './fives-and-threes/pad.es.ts';
import { es as fivesAndThreesWords } from './fives-and-threes/words.es.ts';
import { es as kargulGuide } from './kargul/guide.es.ts';
import { es as kargul } from './kargul/messages.es.ts';
import { es as kargulThemes } from './kargul/themes.es.ts';
import { es as kargulWords } from './kargul/words.es.ts';
import { es as matchGameGuide } from './match-game/guide.es.ts';
import { es as matchGame } from './match-game/messages.es.ts';
import { es as matchGameWords } from './match-game/words.es.ts';
import { es as games } from './messages.es.ts';
import { es as mexicanTrainGuide } from './mexican-train/guide.es.ts';
import { es as mexicanTrain } from './mexican-train/messages.es.ts';
import { es as mexicanTrainThemes } from './mexican-train/themes.es.ts';
import { es as mexicanTrainWords } from './mexican-train/words.es.ts';
import { es as partnerGuide } from './partner/guide.es.ts';
import { es as partner } from './partner/messages.es.ts';
import { es as partnerPad } from './partner/pad.es.ts';
import { es as partnerWords } from './partner/words.es.ts';
import { es as shared } from './shared/messages.es.ts';
import { es as sharedPad } from './shared/pad.es.ts';
import { es as sharedWords } from './shared/words.es.ts';
import { es as texas42BiddingThemes } from './texas-42/bidding-themes.es.ts';
import { es as texas42Guide } from './texas-42/guide.es.ts';
import { es as texas42 } from './texas-42/messages.es.ts';
import { es as texas42Pad } from './texas-42/pad.es.ts';
import { es as texas42Table } from './texas-42/table.es.ts';
import { es as texas42Themes } from './texas-42/themes.es.ts';
import { es as texas42Words } from './texas-42/words.es.ts';
import { es as tsungShapGuide } from './tsung-shap/guide.es.ts';
import { es as tsungShap } from './tsung-shap/messages.es.ts';
import { es as tsungShapThemes } from './tsung-shap/themes.es.ts';
import { es as tsungShapWords } from './tsung-shap/words.es.ts';
import { es as warGuide } from './war/guide.es.ts';
import { es as war } from './war/messages.es.ts';
import { es as warWords } from './war/words.es.ts';

export const dictionary: Dictionary = {
  ...allFivesGuide,
  ...allFives,
  ...allFivesWords,
  ...blockGuide,
  ...block,
  ...blockPad,
  ...blockWords,
  ...cantonGuide,
  ...canton,
  ...cantonPad,
  ...cantonThemes,
  ...cantonWords,
  ...chainCountingThemes,
  ...chain,
  ...chainThemes,
  ...chainWords,
  ...chickenfootGuide,
  ...chickenfoot,
  ...chickenfootPad,
  ...chickenfootThemes,
  ...chickenfootWords,
  ...fivesAndThreesGuide,
  ...fivesAndThrees,
  ...fivesAndThreesPad,
  ...fivesAndThreesWords,
  ...kargulGuide,
  ...kargul,
  ...kargulThemes,
  ...kargulWords,
  ...matchGameGuide,
  ...matchGame,
  ...matchGameWords,
  ...games,
  ...mexicanTrainGuide,
  ...mexicanTrain,
  ...mexicanTrainThemes,
  ...mexicanTrainWords,
  ...partnerGuide,
  ...partner,
  ...partnerPad,
  ...partnerWords,
  ...shared,
  ...sharedPad,
  ...sharedWords,
  ...texas42BiddingThemes,
  ...texas42Guide,
  ...texas42,
  ...texas42Pad,
  ...texas42Table,
  ...texas42Themes,
  ...texas42Words,
  ...tsungShapGuide,
  ...tsungShap,
  ...tsungShapThemes,
  ...tsungShapWords,
  ...warGuide,
  ...war,
  ...warWords,
};
