import { translation } from '../../core/language/translation.ts';
import { choiceName } from '../words/fields.es.ts';
import type { m } from './messages.en.ts';

export const es = translation<typeof m>('play', {
  cannotBePlayed: 'Eso no se puede jugar. Tab te lleva a lo que sí.',
  notYourTurn: 'No es tu turno.',
  notThere: 'Esa ficha no va ahí.',
  alreadyPicked: 'Ya la elegiste. Para jugarla, haz clic en su jugada o su sitio, o pulsa Enter.',
  notCertain: 'La tecla e muestra tus fichas en tu turno, si ya no puedes perder.',

  undone: 'Jugada deshecha. El reparto es el mismo.',
  nothingToUndo: 'No hay nada que deshacer.',
  noHelpBetweenTerminals: 'En una partida a distancia no hay pistas ni se puede deshacer.',
  noHelpInDaily: 'En tu primer intento del día no hay pistas ni se puede deshacer.',
  hintNeedsAMove: 'Las pistas son para cuando te toca elegir.',
  movesAreAlike: 'Todas tus jugadas dan lo mismo, así que no hace falta pista.',
  noChoice: 'Aquí no tienes elección, así que no hace falta pista.',
  thinking: 'Pensando…',

  marksOn: 'Cada ficha muestra lo que anotaría.',
  marksOff: 'Los puntos quedan ocultos: las cuentas las haces tú.',
  coachOn: 'Consejos activados.',
  coachOff: 'Consejos desactivados.',
  pace: ({ speed }) => `Ritmo: ${choiceName(speed)}.`,
  rematchSavedElsewhere: ({ file }) => `La partida anterior queda en ${file}; esta se guarda en la carpeta de datos.`,

  howToLeave: 'Con q te vas de la mesa, y todo queda guardado.',
  reviewAfterMatch: 'El repaso se abre al terminar la partida.',
  reviewAfterRound: 'El repaso se abre al terminar una mano.',
  onlyWhenOver: 'Eso es para cuando termine la partida.',
  idleKey: 'Esa tecla no hace nada aquí. Con ? ves las que sirven.',
  overForOnlooker: 'La partida terminó. Con v ves el repaso, y con r la repetición.',
  rematchOrLeave: 'Con n pides la revancha, y con q te vas.',
  newMatchOrLeave: 'Con n empieza otra partida, y con q te vas.',
  nothingThere: 'Ahí no hay nada que elegir.',
  notYourTurnYet: 'Todavía no te toca.',
  nothingToPick: 'Ahora no hay nada que elegir. Sigue con Enter.',
});
