import { messages } from '../../core/language/message.ts';

export const m = messages('block.guide', {
  building:
    'Whoever holds the highest double opens the round with it, unless --opening or --first lets someone lead any tile. In turn, each player adds one tile whose number matches an open end. A double lies crosswise, but the chain still has only two ends. If you can play, you must.',
  endHeading: 'The end of a round',
  end: "Play your last tile and you have chipped out: your side scores the pips in all its opponents' hands. If nobody can move, it is a stalemate: the side with the fewest pips scores the opponents' pips less its own. The first side to reach the target wins.",

  rulingNoDouble: 'If no double is dealt, the heaviest tile opens: the most pips, and then the larger half.',
  rulingTie: 'If sides tie for the fewest pips in a stalemate, nobody scores.',
  rulingMoreSides: 'The scoring is the same with three or more sides, and going out wins even against a hand of 0-0.',
  rulingTwoPlayers: 'Two players take seven tiles each.',
  rulingGames: 'With --scoring games, the match is to 5.',

  briefOpening: 'The highest double opens. Add a tile that matches an open end, L or R.',
  briefGoingOut: "Play your last tile to score the pips in your opponents' hands.",
  briefStalemate: 'If nobody can move, the side with the fewest pips scores the difference.',
  briefLacks: '"no 6s" or "stuck" by a player is what their knocks and draws have shown.',
  briefKnocking: 'If you can play, you must. If you cannot, you knock and miss the turn.',

  ideaHeading: 'The idea',
  idea: 'Block is the classic game: get rid of your tiles by matching them to a chain. Usually four play as two pairs, seats 1 and 3 against 2 and 4, with six tiles each from a double-six set. The tiles left over, the sleepers, stay unseen.',
  buildingHeading: 'Building the chain',
  buildingCaption: '5-2 went on the 2. The next tile needs a 4 or a 5.',
  knockingHeading: 'Knocking',
  knocking:
    'If nothing in your hand fits, you knock and miss the turn. That tells everyone two numbers that you lack. Leave those numbers for an opponent who knocked, and keep them away from a partner.',
  endCaption: '3-1 was a last tile. The opponent still holds 5-4, so it scores 9.',

  briefDrawing: 'If you can play, you must. If not, draw; with nothing to draw, knock.',
  drawIdea:
    'Draw is Block with a live boneyard: get rid of your tiles by matching them to a chain, and take more when you are stuck. Usually four play, each alone, with five tiles each from a double-six set.',
  drawingHeading: 'Drawing',
  drawing:
    'If nothing in your hand fits, draw from the boneyard until something does, and then play it. When there is nothing left to draw, a stuck player knocks and misses the turn.',
  drawingCaption: 'With no 6, the player drew 3-0 and then 6-5, which had to be played.',
  rulingDrawing:
    'House rules for Draw vary, so every detail of drawing here is our ruling. The options cover the common ones.',
  rulingBoneyard: 'A stalemate needs an empty boneyard as well: nobody can play, and nothing can be drawn.',
});
