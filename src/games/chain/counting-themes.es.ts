import { agree, ownedBy } from '../../core/language/spanish.ts';
import { translation } from '../../core/language/translation.ts';
import { could, someUnseen } from '../shared/grammar.es.ts';
import type { m } from './counting-themes.en.ts';

export const es = translation<typeof m>('chain.counting-themes', {
  takeTheScoreName: 'Anota ya',
  takeTheScoreLesson:
    'Prueba cada ficha en cada punta, y mira cuánto sumarían las puntas. Los puntos de ahora son seguros, y casi ningún otro plan lo es.',
  scoresMore: ({ better, other, count, otherCount, more, less }) =>
    `${better} deja las puntas en ${count} y anota ${more}; ${other} las deja en ${otherCount} y ${less ? `anota ${less}` : 'no anota'}`,
  goesOutScoring: ({ better, other, count, otherCount, more, less }) =>
    `${better} domina con las puntas en ${count}, y la ficha anota ${more}; ${other} las deja en ${otherCount} y ${less ? `anota ${less}` : 'no anota'}`,

  leaveNoScoreName: 'No regales puntos',
  leaveNoScoreLesson:
    'Quien te sigue empieza con las puntas que tú dejas. Piensa qué fichas anotarían ahí, y si ya las has visto. Anotar para que te anoten más es perder.',
  leavesLess: ({ better, other, few, many, low, high }) =>
    `tras ${other}, ${could(many)} anotar hasta ${high}; tras ${better}, ${few.length === 0 ? 'ninguna' : `${someUnseen(few)}, ${low} como mucho`}`,

  setUpAScoreName: 'Prepara tus puntos',
  setUpAScoreLesson:
    'Deja puntas en las que anote tu próxima ficha. Si los demás no pueden jugar, o cambian poco, los puntos te estarán esperando.',
  scoresNextTurn: ({ better, other, who, tile, more, less }) =>
    `si las puntas siguen como las deja ${better}, ${ownedBy(who, `el ${tile}`)} anota ${more} en el próximo turno; tras ${other}, ${less ? `lo más sería ${less}` : `no ${agree(who, 'anotarías', 'anotaría')} nada`}`,
});
