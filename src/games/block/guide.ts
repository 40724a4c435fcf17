import type { Guide } from '../shared/guide.ts';
import { m } from './guide.en.ts';

const SCORING = {
  heading: m.endHeading,
  text: m.end,
};

const SHARED_RULINGS = [m.rulingNoDouble, m.rulingTie, m.rulingMoreSides, m.rulingTwoPlayers, m.rulingGames];

const SHARED_BRIEF = [m.briefOpening, m.briefGoingOut, m.briefStalemate, m.briefLacks];

export const blockGuide: Guide = {
  brief: SHARED_BRIEF.toSpliced(1, 0, m.briefKnocking),
  sections: [
    {
      heading: m.ideaHeading,
      text: m.idea,
    },
    {
      heading: m.buildingHeading,
      text: m.building,
      example: {
        shuffles: ['6-6 . . . . . 6-2 . . . . . 6-4 . . . . . 5-2'],
        moves: ['play 6-6', 'play 6-2 right', 'play 6-4 left', 'play 5-2 right'],
        caption: m.buildingCaption,
        scores: [0, 0, 0, 0],
      },
    },
    {
      heading: m.knockingHeading,
      text: m.knocking,
    },
    {
      ...SCORING,
      example: {
        options: { players: 2, hand: 2, rounds: 1 },
        shuffles: ['6-6 3-1 6-3 5-4'],
        moves: ['play 6-6', 'play 6-3 right', 'play 3-1 right'],
        caption: m.endCaption,
        scores: [9, 0],
      },
    },
  ],
  rulings: SHARED_RULINGS,
};

export const drawGuide: Guide = {
  brief: SHARED_BRIEF.toSpliced(1, 0, m.briefDrawing),
  sections: [
    {
      heading: m.ideaHeading,
      text: m.drawIdea,
    },
    { heading: m.buildingHeading, text: m.building },
    {
      heading: m.drawingHeading,
      text: m.drawing,
      example: {
        options: { players: 2, hand: 2 },
        shuffles: ['6-6 3-1 2-1 5-4 3-0 6-5'],
        moves: ['play 6-6', 'draw', 'draw', 'play 6-5 right'],
        caption: m.drawingCaption,
        scores: [0, 0],
      },
    },
    SCORING,
  ],
  rulings: [m.rulingDrawing, m.rulingBoneyard, ...SHARED_RULINGS],
};
