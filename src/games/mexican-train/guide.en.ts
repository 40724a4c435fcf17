import { messages } from '../../core/language/message.ts';

export const m = messages('mexican-train.guide', {
  briefTurn: 'Play one tile a turn: on your own train, the Mexican train, or a marked one.',
  briefFirstTurn: 'On your first turn, lay as many as you like, on your own train alone.',
  briefStuck: 'If nothing fits, draw one. If that does not fit, knock: your train is marked.',
  briefDoubles: 'A double must be covered before anyone plays elsewhere; you go again to try.',
  briefPenalties: 'When someone is out, the pips in each hand are penalties. The low score wins.',
  briefEarlierTiles: '…7 at the start of a train stands for 7 earlier tiles.',

  ideaHeading: 'The idea',
  idea: 'Two to eight play, each alone, with a double-12 set. One double, the engine, lies in the middle: the highest in round 1, the next in round 2, and so on down to 0-0. Each player builds a train from it, and there is one more, the Mexican train, that anyone may use. Get rid of your tiles: what is left in your hand counts against you.',

  firstTurnHeading: 'The first turn',
  firstTurn:
    "An empty train needs the engine's number. On your first turn you play only on your own train, but lay as many tiles as you like. You may stop early, though not on an open double. After that, a turn is one tile.",
  firstTurnCaption: 'You laid 12-5 and 5-9. Nothing more fitted, so the turn passed.',

  marksHeading: 'Marks',
  marks:
    'If you can play, you must. If you cannot, draw one tile, and play it if it fits. Otherwise knock, which marks your train: anyone may then play on it. Only playing on it yourself takes the mark off.',

  doublesHeading: 'Doubles',
  doubles:
    'A double is open until a tile is laid on it, and until then it is the only place to play, whosever train it is on. Whoever laid it goes again: cover it, or draw, and then cover it or knock. Each later player does the same. With --first-turn free, a double that is left uncovered on a first turn binds nobody until everyone has had theirs; those doubles then become open one at a time, oldest first.',
  doublesCaption: 'Bot has knocked, and is marked. Your 8-8 must now be covered.',

  endHeading: 'The end of a round',
  end: 'A round ends when someone lays their last tile, even a double, or when the boneyard is empty and no tile fits any train. Everyone adds the pips in their own hand. After the last round, the lowest total wins.',

  rulingDeadDouble:
    'A double is not open, and gives no further move, if every other tile of its number is on the table.',
  rulingFirstTurn:
    'A turn that begins with a double open is an ordinary one, and your first turn is the next that does not.',
  rulingLastTile: 'Laying your last tile ends the round even on a first turn.',
});
