import { messages } from '../../core/language/message.ts';

export const m = messages('kargul.guide', {
  credit: 'Kargul is by "Andy", who named it for a bad neighbour.',

  briefFence: 'The tiles form a fence. The halves on your side, at the bottom, are yours.',
  briefMatch: 'A new tile must repeat a number of the last tile, on the same side.',
  briefPay: 'That half is free. Whoever owns the side of the other half pays its pips.',
  briefMustPlay: 'If you can play, you must. The round ends when neither can.',
  briefPenalties: 'Points are penalties: the low score wins. Tiles left in hand cost nothing.',

  ideaHeading: 'The idea',
  idea: 'Two neighbours throw rubbish over a fence. Tiles stand side by side, their bars form the fence, and each player owns the halves on their own side. Points are penalties, so the low score wins. Each has 11 tiles from a double-six set, and six stay unseen.',

  firstTileHeading: 'The first tile',
  firstTile:
    'Open with any tile, either way up. Both halves are charged, each to its owner. In line mode a move is typed with your own side first: 5/6 puts the 5 on your side and the 6 on theirs.',
  firstTileCaption: 'You pay 5 and they pay 6.',

  laterTilesHeading: 'Every later tile',
  laterTiles:
    'It must repeat one number of the last tile, on the same side of the fence. That half is free, and only the other is charged. So repeat the number on your own side, and your neighbour pays. If you can play you must, even when it hurts; if you cannot, you pass.',
  laterTilesCaption: 'They threw 3, you threw 5, then they repeated your 3 and paid 2. You have 8, they have 13.',

  endHeading: 'The end',
  end: 'The round ends when neither can play. Tiles left in hand cost nothing. The fewer points win, and level is a draw. Over several rounds the penalties add up, and the players take turns to open.',
});
