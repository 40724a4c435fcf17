import type { Person } from '../../core/language/person.ts';
import { agree, counted, Does, does, grouped } from '../../core/language/spanish.ts';
import { translation } from '../../core/language/translation.ts';
import type { m } from './words.en.ts';

type Flip = { who: Person; card: string; faceDown: number; stood: boolean };

function flip({ who, card, faceDown, stood }: Flip, index: number): string {
  const did = index === 0 ? Does : does;
  if (stood) return `${did(who, 'te quedaste', 'se quedó')} con ${card}`;
  if (faceDown === 0) return `${did(who, 'sacaste', 'sacó')} ${card}`;
  return `${did(who, 'pusiste', 'puso')} ${faceDown} boca abajo y ${agree(who, 'sacaste', 'sacó')} ${card}`;
}

export const es = translation<typeof m>('war.words', {
  opening: 'Cada cual tiene un montón de 26. Gana quien se lleve las 52.',
  reshuffle: ({ who, count }) =>
    `${Does(who, 'revolviste', 'revolvió')} ${counted(count, 'ficha ganada', 'fichas ganadas')} para hacer otro montón.`,
  flips: ({ flips }) => `${flips.map(flip).join('; ')}.`,
  tie: 'Empate: ¡duelo!',
  anotherTie: 'Otro empate: ¡otro duelo!',
  stillTied: 'Sigue el empate, y no quedan fichas.',
  took: ({ who, count }) => `${Does(who, 'te llevaste', 'se llevó')} ${count} fichas.`,
  owns: ({ who, score, stack, winnings }) =>
    `${Does(who, 'tienes', 'tiene')} ${score}: ${stack} en el montón y ${counted(winnings, 'ganada')}.`,

  turnATile: 'Sacar una ficha',
  layThree: 'Poner tres boca abajo y sacar una',
  coachStart: 'Con Enter, cada cual saca una ficha. La más alta gana las dos; el as manda.',
  coachShowDown: 'Cada cual pone tres boca abajo y saca otra; la más alta se lo lleva todo.',
  coachAutoplay: 'Es largo y no se decide nada. Pulsa a y se juega solo, o e para ir al final.',

  lookHelp: 'muestra las fichas boca abajo de la última batalla',
  nothingFaceDown: 'No hay nada que mirar.',
  faceDown: ({ sides }) =>
    `Boca abajo: ${sides.map(({ who, cards }) => `${who.name} ${cards.join(' ') || 'ninguna'}`).join('; ')}.`,
  peekHelp: 'ver o no las de boca abajo',
  showTip: 'ver tapadas',
  hideTip: 'no ver tapadas',
  nowShown: 'Ahora las fichas boca abajo se ven cuando se ganan.',
  nowHidden: 'Las fichas boca abajo quedan en secreto.',

  emptyPile: 'nada',
  stack: 'montón',
  reshuffled: 'revueltas',
  winnings: 'ganadas',
  nextCards: ({ cards }) => `siguen: ${cards.join(' ')}`,
  battle: ({ number }) => `batalla ${grouped(number)}`,
  atStake: ({ count }) => `${counted(count, 'ficha')} en juego.`,
  chant: '"¡1, 2, 3, guerra!"',
  theirRow: 'rival',
  yourRow: 'tú',
  peek: 'Ver o tapar las fichas boca abajo',
});
