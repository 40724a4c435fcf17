import { agree, does, ownedBy } from '../../core/language/spanish.ts';
import { translation } from '../../core/language/translation.ts';
import { noneOf, some } from '../shared/grammar.es.ts';
import type { m } from './themes.en.ts';

export const es = translation<typeof m>('chickenfoot.themes', {
  doubleBlankName: 'Suelta el doble blanco',
  doubleBlankLesson:
    'Si te quedas con él, el 0-0 cuenta más que otras dos fichas cualesquiera. Ponlo en cuanto haya un 0 en una punta, y si no lo hay, ábrelo tú.',
  playTheBlank: ({ other, cost }) =>
    `quedarse con el 0-0 cuesta ${cost}, y ahora se puede poner; con ${other}, se queda`,
  openTheBlank: ({ better, other, who, cost }) =>
    `${better} abre un 0 para ${ownedBy(who, 'el 0-0')}, que cuesta ${cost} si no se pone; tras ${other} no hay ninguno`,

  footOnTheirKnockName: 'Una pata que no puedan llenar',
  footOnTheirKnockLesson:
    'Con una pata abierta solo se puede jugar un número. Pon tu doble cuando quien te sigue haya mostrado que no lo lleva, y tendrá que robar o pasar.',
  footOnTheirKnock: ({ better, who, number }) =>
    `${does(who, 'no llevabas', 'no llevaba')} ${noneOf([number])}, y tras ${better} no se juega otra cosa hasta que tenga tres dedos`,

  keepAToeName: 'Guarda un dedo',
  keepAToeLesson:
    'Cada doble que falta detendrá el juego hasta que tenga tres dedos. Guarda una ficha de su número, o estarás robando mientras los demás juegan.',
  toeForOwnDouble: ({ better, who, double, number, toe }) =>
    `${ownedBy(who, `el ${double}`)} va a necesitar dedos, y no ${agree(who, 'tienes', 'tiene')} más ${number} que el ${toe}; ${better} lo conserva`,
  toeForUnseenDouble: ({ better, who, double, toe }) =>
    `el ${double} no se ha visto y, si aparece, ${ownedBy(who, 'el único dedo')} es el ${toe}; ${better} lo conserva`,

  footYouCanFillName: 'Una pata que te sirva',
  footYouCanFillLesson:
    'Un doble también te obliga a ti. Ponlo mientras tengas dedos para él: tú sigues jugando, y quien no lleve ese número tiene que robar.',
  footYouCanFill: ({ other, who, double, number, toes }) =>
    `el ${double} obliga a todos a jugar al ${number}, y ${does(who, 'tienes', 'tiene')} ${some(toes)} para sus dedos; con ${other}, el doble se queda`,

  openYourDoubleName: 'Ábrele sitio a tu doble',
  openYourDoubleLesson:
    'Un doble encaja en un solo número, y puede que los demás no lo abran nunca. Ábrelo tú, y no tapes su última punta.',
  openYourDouble: ({ better, other, who, double, number }) =>
    `${better} deja un ${number} para ${ownedBy(who, `el ${double}`)}, que no va en otro sitio; tras ${other} no hay ninguno`,

  shedHeavyName: 'Suelta la ficha alta',
  shedHeavyLesson:
    'Cada tanto de las fichas que te quedan cuenta en tu contra, y una pata que no se pueda llenar puede acabar la mano en cualquier momento. Si lo demás da igual, juega la más alta.',

  playLabel: ({ tile, on }) => `${tile} al ${on}`,
  playPhrase: ({ tile, on }) => `el ${tile} por el ${on}`,
  draw: 'robar',
  knock: 'pasar',
});
