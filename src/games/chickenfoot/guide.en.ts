import { messages } from '../../core/language/message.ts';

export const m = messages('chickenfoot.guide', {
  briefTurn: 'Play one tile a turn, on any open end that shows one of its numbers.',
  briefEngine: 'The engine takes four tiles before anything else is played.',
  briefFoot: 'Each later double is a foot: the next three tiles must go on it.',
  briefStuck: 'If nothing fits, draw one. If that does not fit, knock.',
  briefPenalties: 'When someone is out, the pips in each hand are penalties, and 0-0 is 50.',
  briefDrawing: '…3 stands for 3 earlier tiles. Late on, only the doubles and ends are drawn.',

  ideaHeading: 'The idea',
  idea: 'Two to eight play, each alone, with a double-nine set or, with --set 12, a double-twelve. Up to four can play with a double-six: --set 6. One double, the engine, lies in the middle: the highest in round 1, the next in round 2, and so on down to 0-0. It must take four tiles first, or six with --arms 6. After that, a turn adds one tile to any open end. Ends that show the same number are alike, and the oldest is used.',
  ideaCaption: 'The engine has its four arms, so 4, 7, 2 and 0 are open.',

  footHeading: 'The chicken foot',
  foot: 'Every other double makes a foot. The next three tiles, whoever lays them, must go on it, and each is a new open end. A double gives no further move.',
  footCaption: 'The 4-4 has one toe. Until it has three, only 4s can be played.',

  stuckHeading: 'When nothing fits',
  stuck:
    'If you can play, you must. If you cannot, draw one tile, and play it if it fits. Otherwise, or with no boneyard, knock.',

  endHeading: 'The end of a round',
  end: 'A round ends when someone lays their last tile, or when the boneyard is empty and no tile can be played, as when a foot cannot be filled. Everyone adds the pips in their own hand, and 0-0 costs 50. After the last round, the lowest total wins.',

  engineSetAside:
    'The engine is set aside before the deal. Most published rules deal it, and have the players draw until it turns up.',
  doubleSixHands: 'With a double-six set, two, three and four players get 7, 6 and 5 tiles.',
  lastTile: 'Laying your last tile ends the round, even if it is a double.',
});
