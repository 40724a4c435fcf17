import { translation } from '../../core/language/translation.ts';
import type { m } from './guide.en.ts';

export const es = translation<typeof m>('match-game.guide', {
  briefSets: 'Un lado junta del A al 6, y el otro, del 8 a la K, con una columna por valor.',
  briefTurned: 'La ficha destapada es para quien junta ese valor, que la mete en su columna.',
  briefPush: 'Eso saca una ficha boca abajo por el otro extremo, que se destapa a su vez.',
  briefGoal: 'Gana quien coloque antes sus 24. Ninguna decisión cambia las probabilidades.',

  ideaHeading: 'La idea',
  idea: 'Match, o "2 Player Match", es una carrera de pura suerte con fichas que llevan las cartas de la baraja. Se apartan los sietes y los comodines. Cada cual tiene 24 de las demás boca abajo, en seis columnas de cuatro, e intenta llenar cada columna con un mismo valor.',

  setUpHeading: 'Antes de la carrera',
  setUp:
    'El asiento 1 pide rojo o negro, y una de las fichas apartadas decide el sorteo. Quien lo gana elige la serie alta, del 8 a la K, o la baja, del A al 6. Luego cada cual elige por dónde va a meter siempre las fichas: por arriba o por abajo.',

  pushingHeading: 'Meter y sacar fichas',
  pushing:
    'Quien ganó el sorteo toma una ficha boca abajo de un extremo de una de sus columnas, dejando un hueco, y la destapa. La ficha destapada es para quien junta ese valor, que la mete boca arriba en su columna y saca así una boca abajo por el otro extremo. Esa se destapa, y así sucesivamente. Gana quien coloque antes sus 24.',
  pushingCaption: 'El 3 de corazones dejó un hueco, entró en su columna (1 colocada) y sacó un rey para el rival.',

  rulingCall: 'El color lo pide el asiento 1.',
  rulingJoker: 'El comodín no tiene color, así que en el sorteo se destapa la ficha siguiente.',
  rulingGap: 'La ficha que entra en la columna del hueco lo llena y no saca ninguna. Quien la metió destapa otra.',
});
