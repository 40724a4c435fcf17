// What the Spanish messages of Texas 42 call the suits. Only a module of messages may import this.
import { capitalised } from '../../core/util/text.ts';
import type { SuitId, TrumpsId } from './suits.ts';

export const SUITS: Readonly<Record<SuitId | TrumpsId, string>> = {
  blanks: 'blancos',
  aces: 'unos',
  deuces: 'doses',
  treys: 'treses',
  fours: 'cuatros',
  fives: 'cincos',
  sixes: 'seises',
  doubles: 'dobles',
  trumps: 'triunfos',
  none: 'sin triunfo',
  nello: 'nello',
};

const isASuit = (trumps: TrumpsId): boolean => trumps !== 'none' && trumps !== 'nello';

/** After a bid, or the verb "jugar": "a cuatros", "a nello" or "sin triunfo". */
export const inTrumps = (trumps: TrumpsId): string => (trumps === 'none' ? SUITS.none : `a ${SUITS[trumps]}`);

export const declared = (trumps: TrumpsId): string =>
  isASuit(trumps) ? `Triunfo: ${SUITS[trumps]}` : capitalised(SUITS[trumps]);

/** "10 de cuenta", or "nada de cuenta". */
export const ofCount = (count: number): string => `${count || 'nada'} de cuenta`;
