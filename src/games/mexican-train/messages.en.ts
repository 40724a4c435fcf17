import { aNumber, listed } from '../../core/language/english.ts';
import { messages } from '../../core/language/message.ts';

/** A train by the number that a move gives it. */
type Train = number | 'mexican';

const nameOf = (train: Train): string => (train === 'mexican' ? 'the Mexican train' : `train ${train}`);

export const m = messages('mexican-train', {
  name: 'Mexican Train',
  blurb: 'Build your train and shed your tiles. Low score wins.',
  usualHand: '15 for up to four players, 12 for five or six, then 11; with --set 9, 10, 8 and 6',
  firstTurnHelp:
    'a first turn lays as many tiles as you like on your own train; with free, no open double puts it off; with one, it is like any other',

  noSuchTrain: ({ train, players }: { train: number; players: number }) =>
    `there is no train ${train}, as there are ${players} players`,
  openDouble: ({ double, train }: { double: string; train: Train }) =>
    `the ${double} on ${nameOf(train)} is open, and must be covered first`,
  ownTrainOnly: ({ train }: { train: Train }) => `on a first turn you play only on your own train, ${nameOf(train)}`,
  notMarked: ({ train }: { train: Train }) => `${nameOf(train)} is not marked, so only its owner may play on it`,
  nameTheTrain: ({ example }: { example: string }) => `name the train, as in "${example}"`,
  fitsNoTrain: ({ ends, tile }: { ends: readonly number[]; tile: string }) =>
    `a tile needs ${aNumber(listed(ends, 'or'))}, and ${tile} has none`,
  doesNotFit: ({ train, end, tile }: { train: Train; end: number; tile: string }) =>
    `${nameOf(train)} needs ${aNumber(end)}, and ${tile} has no ${end}`,
  noStopOnDouble: 'a first turn cannot stop on an open double',
  noStop: 'only a first turn can stop, once it has laid a tile',
});
