import { counted } from '../../core/language/english.ts';
import { messages } from '../../core/language/message.ts';
import type { Person } from '../../core/language/person.ts';

type Count = { count: number };
type Lack = { who: Person; numbers: readonly number[] };

export const m = messages('words.unseen-tiles', {
  unseenTiles: ({ tiles }: { tiles: readonly string[] }) => `Unseen: ${tiles.join(', ') || 'nothing'}.`,
  unseenCount: ({ count }: Count) => `Unseen: ${counted(count, 'tile')}.`,
  total: ({ total, tiles }: { total: number; tiles: readonly string[] }) => `Total ${total}: ${tiles.join(', ')}.`,
  handWorth: ({ worth }: { worth: string }) => `Your hand has ${worth}.`,
  unseenByNumber: ({ counts }: { counts: readonly (Count & { number: number })[] }) =>
    `Unseen tiles with each number: ${counts.map(({ number, count }) => `${number}s:${count}`).join('  ')}`,
  lacks: ({ lacks }: { lacks: readonly Lack[] }) => {
    const told = ({ who, numbers }: Lack): string => `${who.name}: no ${numbers.map((each) => `${each}s`).join(' ')}.`;
    return `Shown by knocks and draws. ${lacks.map(told).join(' ')}`;
  },
});
