import { listed } from '../../core/language/spanish.ts';
import { translation } from '../../core/language/translation.ts';
import type { m } from './messages.en.ts';

type Value = number | string | boolean;

const inWords = (value: Value): Value => (value === true ? 'sí' : value === false ? 'no' : value);

export const es = translation<typeof m>('partner', {
  name: 'Dominó por parejas',
  blurb: 'Como en España y el Caribe, en siete estilos.',

  byStyle: ({ usual, others }) =>
    [inWords(usual), ...others.map(({ value, styles }) => `${inWords(value)} en ${listed(styles)}`)].join('; '),
  usualTarget: ({ byStyle, games }) => `${byStyle}; ${games} si es a punto por mano`,
  styleHelp: 'las reglas de un país, que dan su valor inicial a las demás opciones',
  countHelp: 'la pareja que gana anota los tantos de los rivales, o los de los cuatro',
  blockedHelp:
    'el tranque lo gana la pareja con menos tantos, quien menos tiene, o quien tiene menos entre quien trancó y el asiento siguiente',
  capicuaHelp: 'puntos por dominar con una ficha que encajaba en las dos puntas',
  chuchazoHelp: 'puntos por dominar con el 0-0',
  prizesHelp: ({ prizes }) => `ganar las manos 1 a ${prizes.length} da ${listed(prizes)} puntos más`,
  passBonusHelp: 'puntos por el pase corrido: hacer pasar a los otros tres seguidos',
  openingPassHelp:
    'puntos si el asiento siguiente pasa a tu salida y tu pareja juega; valen por dos si no saliste con un doble',
  scoringHelp:
    'por tantos, a punto por mano, o a seis manos seguidas, donde ganar una borra los puntos de la otra pareja',

  sixLoveTooLong: ({ most }) =>
    `en six-love, --target no puede pasar de ${most}, porque cada punto más duplica lo que dura la partida.`,
  sixLoveMayNotEnd: ({ hand }) =>
    `con tan pocas fichas, six-love con --opening rotate puede no acabar nunca: usa --hand ${hand} o más, o --rounds.`,
});
