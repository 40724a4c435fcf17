import type { Picker } from '../shared/picking.ts';
import type { WarMove, WarView } from './index.ts';

/** The players choose whether a Show Down's face-down tiles are shown once they are won. */
export function warPicker(): Picker<WarView, WarMove> & { isPeeking(): boolean } {
  let peeking = false;
  function press(): { notice: string } {
    peeking = !peeking;
    return { notice: peeking ? 'Face-down tiles are now shown once they are won.' : 'Face-down tiles stay a mystery.' };
  }
  return {
    isPeeking: () => peeking,
    hasOneSlot: true,
    slots: (_view, legal) => (legal.length > 0 ? [[...legal]] : []),
    keys: () => [
      { key: 'f', tip: peeking ? 'hide face-down' : 'show face-down', help: 'show or hide face-down tiles', press },
    ],
  };
}
