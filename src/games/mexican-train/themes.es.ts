import type { Person } from '../../core/language/person.ts';
import { agree, counted, does, ownedBy } from '../../core/language/spanish.ts';
import { translation } from '../../core/language/translation.ts';
import type { m } from './themes.en.ts';

/** A longer run is told by its first tiles. */
const MOST_NAMED = 4;

const runInWords = (run: readonly string[]): string =>
  run.length > MOST_NAMED ? `${run.slice(0, MOST_NAMED - 1).join(', ')}, etc.` : run.join(', ');

const risk = (canDraw: boolean): string =>
  canDraw ? 'robar, y a poner la señal si esa ficha no encaja' : 'pasar y poner la señal';

const trainOf = (owner: Person): string => ownedBy(owner, 'el tren');

export const es = translation<typeof m>('mexican-train.themes', {
  drawLabel: 'robar',
  drawPhrase: 'robar',
  knockLabel: 'pasar',
  knockPhrase: 'pasar',
  stopLabel: 'parar',
  stopPhrase: 'parar',
  onMexicanTrain: ({ tile }) => `${tile} en el tren mexicano`,
  onOwnTrain: ({ tile, owner }) => `${tile} en ${trainOf(owner)}`,
  onTrain: ({ tile, owner }) => `${tile} en ${trainOf(owner)}`,

  shedsBareDouble: ({ better, who, half, pips, canDraw }) =>
    `con ${better} se van un doble y ${pips} tantos, aunque, como ${does(who, 'no tienes', 'no tiene')} otro ${half} para taparlo, obliga a ${risk(canDraw)}`,
  avoidsBareDouble: ({ better, other, who, half, canDraw }) =>
    `como ${does(who, 'no tienes', 'no tiene')} otro ${half} para taparlo, ${other} obliga a ${risk(canDraw)}; ${better} lo evita`,

  keepYourRunName: 'No rompas tu serie',
  keepYourRunLesson:
    'Ordena tus fichas en la serie más larga que formen desde la punta de tu tren, y no la rompas. Cada ficha de la serie es un turno en el que no tienes que robar.',
  keepYourRun: ({ better, other, who, run, otherLength }) =>
    `tras ${better}, ${trainOf(who)} admite ${counted(run.length, 'ficha más', 'fichas más seguidas')} (${runInWords(run)}); tras ${other}, ${otherLength || 'ninguna'}`,

  sparesFirstName: 'Primero las sueltas',
  sparesFirstLesson:
    'Tu tren te espera, y los demás no. Siempre que una ficha que no es de tu serie encaje en algún sitio, pon esa y guarda la serie.',
  sparesFirst: ({ better, who, kept }) =>
    `con ${better} se va una ficha que sobra en ${ownedBy(who, 'la serie más larga')}; el ${kept} puede esperar, porque nadie más juega en ${agree(who, 'tu', 'su')} tren`,

  layItNowName: 'Ponla ahora, que es gratis',
  layItNowLesson:
    'En tu primer turno pones todas las fichas que puedas. Después, cada una te cuesta un turno entero, y alguien puede dominar antes de que te llegue.',
  layItNow: ({ better }) =>
    `en el primer turno no hay límite de fichas, así que ${better} entra ahora sin gastar otro turno`,

  liftTheMarkName: 'Quita la señal',
  liftTheMarkLesson:
    'Mientras tu tren tenga la señal, cualquiera puede soltar fichas en él y estropear la punta que necesita tu serie. Si juegas tú en él, vuelve a cerrarse.',
  liftTheMark: ({ better, other, who }) =>
    `${better} quita la señal, y nadie más puede jugar ahí; ${other} deja ${trainOf(who)} abierto a todos`,

  doubleAndCoverName: 'Pon el doble y tápalo',
  doubleAndCoverLesson: 'Un doble te da otra jugada. Si tienes con qué taparlo, sueltas dos fichas en un turno.',
  doubleAndCover: ({ better, other, cover }) =>
    `${better} se tapa enseguida con el ${cover}, y se van dos fichas en un turno; con ${other}, solo una`,

  shedHeavyName: 'Suelta la ficha alta',
  shedHeavyLesson:
    'Cada tanto de las fichas que te quedan cuenta en tu contra. Si lo demás da igual, y siempre que alguien esté por dominar, juega la más alta.',
});
