import type { Unit } from '../../core/game/game.ts';
import { agree, counted, does, listed, UNITS } from '../../core/language/spanish.ts';
import { translation } from '../../core/language/translation.ts';
import { aboutPoints, howOften } from '../../games/shared/grammar.es.ts';
import type { m } from './messages.en.ts';

/** How a solved ending comes out, after the move's name. */
function result(points: number, unit: Unit): string {
  if (points === 0) return 'empata la mano';
  return `${points > 0 ? 'gana' : 'pierde'} la mano por ${counted(Math.abs(points), UNITS[unit])}`;
}

export const es = translation<typeof m>('advice', {
  noChoice: 'Aquí no hay nada que elegir.',
  otherMoves: ({ count }) => `otras ${count} jugadas`,
  idea: ({ theme, fact }) => `${theme}: ${fact}`,

  winsMoreOften: ({ better, other, betterWins, otherWins }) =>
    `${better} gana la mano el ${betterWins} de las veces, y ${other}, el ${otherWins}`,
  solved: ({ better, other, after, otherwise, unit }) =>
    `si nadie se equivoca, ${better} ${result(after, unit)}, y ${other} ${result(otherwise, unit)}`,
  sureToWin: ({ better, other, otherWins }) =>
    `si nadie se equivoca, ${better} gana la mano seguro, y ${other}, el ${otherWins} de las veces`,
  winsButCosts: ({ other, points, unit }) =>
    `${other} gana la mano más veces, pero cuesta de media ${aboutPoints(points, unit)}`,
  costs: ({ other, points, unit }) => `${other} cuesta ${aboutPoints(points, unit)}`,
  bothInFigures: ({ better, other, betterWins, otherWins, betterPoints, otherPoints, unit }) =>
    `en esta mano, ${better} gana el ${betterWins} de las veces, con ${betterPoints} ${UNITS[unit]}s, y ${other}, el ${otherWins}, con ${otherPoints}`,
  tooClose: ({ best, others }) => `entre ${listed([best, ...others])} no hay diferencia clara`,
  looksBetter: ({ better, other }) =>
    `${better} parece mejor que ${other}, pero la diferencia puede ser cosa de la suerte`,
  equallyGood: ({ best, others }) => `${listed([best, ...others])} valen lo mismo`,
  sameResult: ({ best, others, points, unit }) =>
    `${listed([best, ...others])} valen lo mismo: si nadie se equivoca, se ${result(points, unit)}`,
  alsoGood: ({ best, others }) =>
    `${listed(others, 'o')} ${others.length > 1 ? 'irían' : 'iría'} casi tan bien como ${best}`,

  winsAtOnce: ({ better, other }) => `${better} llega a la meta y gana la partida en el acto; ${other}, no`,
  winsTheMatch: ({ better, other, after, otherwise, who }) =>
    `tras ${better}, ${does(who, 'ganas', 'gana')} la partida en esta mano ${howOften(after)}; tras ${other}, ${howOften(otherwise)}`,
  losesTheMatch: ({ better, other, after, otherwise, who }) =>
    `tras ${other}, ${does(who, 'pierdes', 'pierde')} la partida en esta mano ${howOften(otherwise)}; tras ${better}, ${howOften(after)}`,
  scoresNow: ({ better, other, after, otherwise }) => `${better} anota ${after}, y ${other}, ${otherwise ?? 'nada'}`,
  restOfTurn: ({ better, other, after, otherwise }) =>
    `tras ${better}, el resto del turno da ${after} de media; tras ${other}, ${otherwise}`,
  nextTurn: ({ better, other, after, otherwise, who, tile }) =>
    `tras ${better}, ${does(who, 'anotas', 'anota')} ${after} de media en ${agree(who, 'tu', 'su')} próximo turno${tile ? `, sobre todo con el ${tile}` : ''}; tras ${other}, ${otherwise}`,
  canPlay: ({ better, other, after, otherwise, who }) =>
    `tras ${better}, ${does(who, 'puedes jugar en tu', 'puede jugar en su')} próximo turno ${howOften(after)}; tras ${other}, ${howOften(otherwise)}`,
  blocksAtOnce: ({ blocker, open, after, otherwise, who }) =>
    `${blocker} tranca la mano, y ${does(who, 'la ganas', 'la gana')} ${howOften(after)}; tras ${open}, ${howOften(otherwise)}`,
  winningBlock: ({ better, other, after, otherwise }) =>
    `${better} lleva a ganar por tranque ${howOften(after)}; ${other}, ${howOften(otherwise)}`,
  losingBlock: ({ better, other, after, otherwise }) =>
    `${other} lleva a perder por tranque ${howOften(otherwise)}; ${better}, ${howOften(after)}`,
  pipsLeft: ({ better, other, after, otherwise, who }) =>
    `tras ${better}, ${does(who, 'acabas', 'acaba')} la mano con ${counted(after, 'tanto')} de media; tras ${other}, con ${otherwise}`,
});
