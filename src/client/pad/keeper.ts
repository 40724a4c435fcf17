import type { Kept } from '../../coach/coach-parts.ts';
import type { Message } from '../../core/language/message.ts';
import { causeOf, Failure } from '../../core/util/errors.ts';
import { isSameJson } from '../../core/util/same-json.ts';
import type { PadBook, PadMatch } from './book.ts';
import { m } from './messages.en.ts';

type Matches = readonly PadMatch[];

/** Makes every change to the book. `matches` shows one only once it is stored; one that is not throws a `Failure`. */
export class Keeper {
  matches: Matches;
  /** Why the book was found empty, if it was damaged. */
  readonly complaint: Message | undefined;
  private readonly listeners = new Set<() => void>();
  /** By match: how it stood before each change since the pad was opened. */
  private readonly earlier = new Map<number, PadMatch[]>();

  constructor(private readonly pads: Kept<PadBook>) {
    const { values, complaint } = pads.read();
    this.matches = values.matches;
    this.complaint = complaint;
  }

  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  /** Resolves to the new match's id. */
  async begin(match: Pick<PadMatch, 'game' | 'options' | 'names'>, now: number): Promise<number> {
    let startedAt = now;
    await this.store((matches) => {
      startedAt = Math.max(now, (matches.at(-1)?.startedAt ?? 0) + 1);
      return [...matches, { startedAt, ...match, entries: [] }];
    });
    return startedAt;
  }

  /** `seen` is the match as it was shown, so a change that is sent twice, or from a stale tab, is refused. */
  amend(seen: PadMatch, change: Partial<PadMatch>): Promise<void> {
    return this.swap(seen, { ...seen, ...change }, [...this.before(seen), seen]);
  }

  canUndo(match: PadMatch): boolean {
    return this.before(match).length > 0;
  }

  async undo(seen: PadMatch): Promise<void> {
    const earlier = this.before(seen);
    const last = earlier.at(-1);
    if (last) await this.swap(seen, last, earlier.slice(0, -1));
  }

  remove({ startedAt }: PadMatch): Promise<void> {
    return this.store((matches) => matches.filter((match) => match.startedAt !== startedAt));
  }

  private before({ startedAt }: PadMatch): PadMatch[] {
    return this.earlier.get(startedAt) ?? [];
  }

  private async swap(seen: PadMatch, next: PadMatch, earlier: PadMatch[]): Promise<void> {
    let isStale = false;
    await this.store(
      (matches) => {
        const index = matches.findIndex(({ startedAt }) => startedAt === seen.startedAt);
        isStale = index < 0 || !isSameJson(matches[index], seen);
        return isStale ? matches : matches.with(index, next);
      },
      // Undoing past another tab's change would lose it.
      () => this.earlier.set(seen.startedAt, isStale ? [] : earlier),
    );
    if (isStale) throw new Failure(m.changedElsewhere);
  }

  private async store(change: (matches: Matches) => Matches, onStored?: () => void): Promise<void> {
    let { matches } = this;
    const cause = await this.pads
      .update((book) => {
        matches = change(book.matches);
        return { ...book, matches };
      })
      .catch(causeOf);
    if (cause) throw new Failure(m.notSaved({ cause }));
    this.matches = matches;
    onStored?.();
    for (const listener of [...this.listeners]) listener();
  }
}
