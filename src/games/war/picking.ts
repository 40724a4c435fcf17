import type { Message } from '../../core/language/message.ts';
import type { Picker } from '../shared/picking.ts';
import type { WarMove, WarView } from './index.ts';
import { m } from './words.en.ts';

/** The players choose whether a Show Down's face-down tiles are shown once they are won. */
export function warPicker(): Picker<WarView, WarMove> & { isPeeking(): boolean } {
  let peeking = false;
  function press(): { notice: Message } {
    peeking = !peeking;
    return { notice: peeking ? m.nowShown : m.nowHidden };
  }
  return {
    isPeeking: () => peeking,
    hasOneSlot: true,
    slots: (_view, legal) => (legal.length > 0 ? [[...legal]] : []),
    keys: () => [{ key: 'f', tip: peeking ? m.hideTip : m.showTip, help: m.peekHelp, button: m.peek, press }],
  };
}
