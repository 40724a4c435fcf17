import type { End } from '../../core/game/notation.ts';
import { messages } from '../../core/language/message.ts';

export const m = messages('tsung-shap', {
  name: 'Tsung Shap',
  blurb: "Canton's Chinese parent: capture pairs and tens.",
  firstHelp: 'the seat that starts the first round',

  nothingToClaim: 'only a discard that was just made can be claimed',
  notMissed: ({ fault }: { fault: string }) => `that capture was not missed: before the discard, ${fault}`,
  notAPair: ({ end, there, tile }: { end: End | 'ends'; there: string; tile: string }) =>
    `a pair is the same tile twice, and the ${end} end is ${there}, not ${tile}`,
  notTurned: ({ turned }: { turned: string }) => `the tile that is turned up is ${turned}`,

  missedClaim: ({ points }: { points: number }) => `missed claim: ${points} points`,
  missedCapture: ({ points }: { points: number }) => `missed capture: ${points} points`,
});
