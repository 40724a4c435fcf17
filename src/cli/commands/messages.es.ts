import { grouped, listed } from '../../core/language/spanish.ts';
import { translation } from '../../core/language/translation.ts';
import type { m } from './messages.en.ts';

const over =
  (what: string) =>
  ({ position }: { position: number }): string =>
    `la ${what} termina con la jugada ${position}, así que no le toca a nadie. Indica una posición anterior con --at.`;

export const es = translation<typeof m>('commands', {
  atFlagInMatch: 'en esta partida, --at',
  roundIsOver: over('mano'),
  matchIsOver: over('partida'),
  moverUnknown: ({ seat, last }) =>
    `le toca al asiento ${seat}, y sus fichas no se conocen. ${
      last === null
        ? 'Sigue anotando jugadas hasta que le toque a un asiento conocido.'
        : `Para ver el último turno de un asiento conocido, agrega --at ${last}.`
    }`,
  dailyHasNoHints: 'ese es tu primer intento de un reparto del día, y no admite pistas. Termínalo primero.',
  cannotGrade: ({ seat }) => `las fichas del asiento ${seat} no se conocen, así que no se pueden valorar sus jugadas.`,
  noLessons: ({ game, id }) => `${game} es pura suerte, así que no tiene lecciones. Sus reglas: dominoes rules ${id}`,

  needsGuest: 'falta a quién invitar: agrega --seat guest, o --seat guest:Nombre.',
  resumeTakesNoGame: '--resume sigue una partida guardada, así que no se le indica el juego.',
  resumeTakesNoFlag: ({ flag }) => `--resume sigue una partida guardada, así que no admite ${flag}.`,
  alreadyOver: 'esa partida ya terminó.',
  hasNoGuests: 'esa partida no tiene invitados. Síguela con resume.',
  hasGuests: 'esa partida tiene invitados. Síguela con dominoes host --resume, o da sus asientos a otros con --seat.',

  botsOnly: ({ allowed }) => `simulate es solo para bots: --seat debe ser ${listed(allowed, 'o')}.`,
  runStopped: ({ fault, game, seed }) =>
    `${fault}\nFue en la partida ${grouped(game)}, con el reparto de la semilla ${seed}`,

  noDriver: ({ platform, arch }) =>
    `el club necesita el paquete libsql, que no está instalado o no existe para ${platform} en ${arch}. ` +
    'Todo lo demás funciona sin él, también dominoes host.',
  noSuchClubCommand: ({ typed }) => `club tiene members, invitation, remove, link, backup y restore, pero no ${typed}.`,
  clubNeedsName: '--name necesita un nombre para el club.',
  clubIsOpen: ({ name, isNew, needsNoCode }) =>
    `${name} abre sus puertas${isNew ? ': es un club nuevo, sin miembros' : ''}. Manda esta invitación a todo el mundo${needsNoCode ? ', aunque con --open sirve cualquier código' : ''}:`,
  fingerprint: ({ fingerprint }) => `La huella de la clave del servidor es ${fingerprint}`,
  noMembers: 'Todavía no hay miembros.',
  memberRemoved: ({ name }) => `${name} ya no es miembro. Ahora la invitación es:`,
  backupNeedsPath: 'club backup necesita el nombre de un archivo o de una carpeta.',
  backedUp: ({ path }) => `El club se copió en ${path}`,
  restored: ({ path }) => `El club se recuperó de ${path}`,
  replacedKept: ({ path }) => `El archivo anterior queda en ${path}`,

  noSavedMatches: 'Todavía no hay partidas guardadas.',
  howToReview: ({ program }) => `Para hacerlo: ${program} stats --review`,

  games: 'partidas',
  decisions: 'decisiones',
  matchesReviewed: 'partidas repasadas',

  name: 'nombre',
  joined: 'entró',
  lastSeen: 'última visita',
  id: 'id',
  lastPlayed: 'última vez',
  game: 'juego',
  state: 'estado',
  scores: 'marcador',
  players: 'jugadores',
  outNeedsFolder: '--out necesita una carpeta.',
  appIsServed: 'Abre este enlace en un navegador. Con Ctrl-C deja de servirse.',
  appWritten: ({ path }) =>
    `La app está en ${path}. Cualquier servidor web puede servir esa carpeta, en cualquier ruta.`,
});
