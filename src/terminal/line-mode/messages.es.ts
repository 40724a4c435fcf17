import { grouped, listed } from '../../core/language/spanish.ts';
import { translation } from '../../core/language/translation.ts';
import type { m } from './messages.en.ts';

const GAME_WORDS: Readonly<Record<string, string>> = { look: 'ver', train: 'tren' };

const typeAgain = (moves: number): string =>
  `Escribe ${moves > 1 ? `un número del 1 al ${moves}` : '1'}, una jugada o ayuda.`;

export const es = translation<typeof m>('line-mode', {
  youAre: ({ who }) => `Eres ${who.name}.`,
  howToBeNamed: 'Para llamarte Ana, escribe: nombre Ana',
  howToPlay: ({ allowsHelp, isInClub }) =>
    `Escribe el número de una jugada, o bien ${allowsHelp ? 'pista, deshacer, ' : ''}ayuda${isInClub ? ', volver' : ''} o cerrar.`,
  lookAway: 'Las fichas de cada cual se muestran en su turno: que los demás no miren.',
  whileAway: 'Mientras no estabas:',
  passKeyboard: ({ who }) => `Pásale el teclado a ${who.name}, que verá sus fichas al pulsar Enter.`,
  coach: ({ tip }) => `Consejo: ${tip}`,
  timeLeft: ({ time }) => `Tienes ${time}.`,
  yourTurn: 'Te toca',
  playGoesOn: 'Sigue la partida.',
  notSaved: ({ trouble }) => `${trouble}. La partida sigue.`,
  seed: ({ seed }) => `Semilla: ${seed}`,
  tableStaysOpen: 'La partida terminó. La mesa sigue abierta hasta que se vayan los invitados.',
  howToRematch: 'Escribe revancha para jugar otra, o cerrar.',

  sorry: ({ refusal }) => `Lo siento. ${refusal}`,
  typeAgain: ({ moves }) => typeAgain(moves),
  noSuchNumber: ({ moves }) => `Ninguna jugada tiene ese número. ${typeAgain(moves)}`,
  notAllowed: ({ why, moves }) => `No se puede: ${why}. ${typeAgain(moves)}`,
  notACommand: ({ typed, game }) => `${typed} no es un comando ni una jugada de ${game}. Escribe ayuda para verlos.`,
  lineTooLong: ({ longest }) => `Esa línea tiene más de ${grouped(longest)} caracteres.`,
  hint: ({ move }) => `Pista: ${move}.`,

  helpMoves: ({ examples }) =>
    `Escribe el número de una jugada, o la jugada misma: ${listed(examples, 'o')}. También puedes escribirla en español.`,
  helpWords: ({ allowsHelp }) =>
    `${allowsHelp ? 'pista te sugiere una jugada, deshacer retira tu última decisión, ' : ''}consejos los activa o los quita, y con cerrar te vas.`,
  helpAuto: 'auto juega por ti el resto de la partida.',
  helpUnseen: 'ocultas muestra las fichas que no has visto.',
  helpGameWord: ({ word, help }) => `${GAME_WORDS[word] ?? word} ${help}.`,
  helpSay: ({ phrases }) => `decir TEXTO manda un mensaje a la mesa, y decir N, uno de estos: ${phrases}`,
  helpRules: ({ game }) =>
    `La partida se guarda tras cada jugada. Para ver todas las reglas: dominoes rules ${game} --lang es`,

  notYourTurn: ({ mayRematch, isHost }) => {
    const words = ['decir TEXTO', ...(mayRematch ? ['revancha'] : []), ...(isHost ? ['bot N'] : []), 'cerrar'];
    return `No es tu turno. Puedes escribir ${listed(words, 'o')}.`;
  },
  onlyTheHost: 'Solo quien abrió la mesa puede poner un bot en un asiento.',
  botNeedsASeat: 'Escribe bot y el asiento de alguien que no esté.',
  onlyTheSeated: 'Eso es solo para quienes tienen asiento.',
  nameRefused: 'Ese nombre no se puede usar, o ya tienes uno.',
  notOverYet: 'La partida todavía no ha terminado.',
});
