import { counted, didYouMean, listed } from '../core/language/spanish.ts';
import { translation } from '../core/language/translation.ts';
import { capitalised } from '../core/util/text.ts';
import type { m } from './messages.en.ts';

export const es = translation<typeof m>('cli', {
  about:
    'Juegos de fichas en tu terminal, con amigos y con bots que no hacen trampa. Sin más argumentos, abre el menú.',
  helpCommand: 'muestra la ayuda de un comando',
  addHelp: 'Agrega --help para ver qué se admite.',
  examples: 'Ejemplos:',
  exampleMenu: 'abre el menú',
  examplePlay: 'juega contra un bot',
  exampleRules: 'aprende un juego',
  exampleResume: 'sigue tu última partida',
  optionsOfGame: ({ game }) => `Opciones de ${game}:`,
  games: ({ ids }) => `Los juegos son ${listed(ids)}.`,
  helpForGame: ({ command }) => `Para ver las opciones de un juego: dominoes ${command} <juego> --help`,

  versionFlag: 'muestra la versión',
  helpFlag: 'muestra esta ayuda',
  asciiFlag: 'dibuja solo con caracteres de 7 bits',
  noColorFlag: 'sin colores',
  mouseFlag: 'acepta clics en la mesa (por defecto)',
  noMouseFlag: 'deja el ratón para seleccionar texto',
  seatFlag: 'quién ocupa el siguiente asiento: human, human:Nombre, un nivel o exec:COMANDO',
  botTimeoutFlag: 'cuánto puede tardar un bot externo en jugar (por defecto: 10)',
  rulesFlag: 'reglas de la casa guardadas desde el menú; las demás opciones mandan sobre ellas',
  seedFlag: 'cualquier texto; la misma semilla da los mismos repartos',
  botsFlag: ({ choices, usual }) => `los bots de los asientos vacíos: ${listed(choices, 'o')} (por defecto: ${usual})`,
  marksFlag: 'muestra lo que anotaría cada ficha (por defecto)',
  noMarksFlag: 'las cuentas las haces tú',
  speedFlag: ({ choices, usual }) => `el ritmo de los bots: ${listed(choices, 'o')} (por defecto: ${usual})`,
  plainFlag: 'juega en modo de texto, para lectores de pantalla y tuberías',
  coachFlag: 'explica cada turno (por defecto: en tu primera partida de cada juego)',
  noCoachFlag: 'no explica nada',
  portFlag: ({ usual }) => `el puerto de ssh; 0 busca uno libre (por defecto: ${usual})`,
  listenFlag: 'la dirección en la que escuchar (por defecto: todas las interfaces)',
  webFlag: ({ usual }) => `admite también navegadores; 0 busca un puerto libre (por defecto: ${usual})`,
  urlFlag: 'la dirección pública de los enlaces, si hay un proxy o un túnel delante',
  newCodesFlag: 'crea códigos nuevos, y las líneas y los enlaces ya enviados dejan de servir',
  sourceArgument:
    'un registro, una hoja, el id de una partida guardada, o - para la entrada estándar (por defecto: la última partida)',
  gameFlag: 'qué partida, en un archivo de simulate --records (por defecto: 1)',

  unexpected: ({ cause }) => `algo falló: ${cause}`,
  cannotWrite: ({ cause }) => `no se puede escribir el resultado: ${cause}`,
  flagBeforeCommand: ({ typed }) => `${typed} debe ir después de un comando; consulta dominoes --help.`,
  noSuchCommand: ({ typed, meant, commands }) =>
    `no existe el comando ${typed}.${didYouMean(meant)} Los comandos son ${listed(commands)}.`,
  rulesOfOtherGame: ({ name, theirs, named }) => `las reglas guardadas como ${name} son de ${theirs}, no de ${named}.`,
  wrongTimeout: ({ most, typed }) =>
    `--bot-timeout debe ser un número de segundos mayor que 0 y de hasta ${most}, no ${typed}.`,
  saveNeedsFile: '--save necesita el nombre de un archivo.',
  wrongUrl: ({ typed }) => `--url debe ser una dirección como https://example.org/dominoes, sin ? ni #, no ${typed}.`,
  listenNeedsAddress: '--listen necesita una dirección.',
  urlNeedsWeb: '--url es la dirección de los enlaces, así que necesita --web.',
  skippingDamaged: ({ complaint }) => `se omite un archivo dañado: ${complaint}`,
  damageOnScreen: ({ complaint }) => `${capitalised(complaint)}.`,
  noSavedMatch: 'no hay ninguna partida guardada. Empieza una con: dominoes play canton',
  noUnfinishedMatch: 'no hay ninguna partida sin terminar. Empieza una con: dominoes play canton',
  noHostedMatch: 'no hay ninguna partida con invitados sin terminar. Empieza una con: dominoes host canton',
  noSuchMatch: ({ path }) =>
    `no se puede abrir ${path}: no existe ese archivo, ni hay partida guardada con ese id. Consulta: dominoes matches`,
  standardInput: 'la entrada estándar',
  doubtInFile: ({ path, doubt }) => `en ${path}, ${doubt}`,
  severalGames: ({ count }) => `hay ${counted(count, 'partida')}. Esta es la primera; con --game N eliges otra.`,
  gameFlagForFile: 'en este archivo, --game',

  savedMatches: 'partidas guardadas',
  afterMove: ({ position }) => `tras la jugada ${position}`,
  analysisHeading: ({ game, position, turn }) => `${game}, tras ${counted(position, 'jugada')}. ${turn}.`,
});
