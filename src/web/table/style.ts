import type { Language } from '../../core/language/message.ts';
import type { NameStyle } from '../../core/match/names.ts';

/** How the page's tables name tiles and places. */
export const tableStyle = (t: Language): NameStyle => ({ t, suitSymbols: true, endsByNumber: true });
