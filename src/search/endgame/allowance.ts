class OutOfWork extends Error {}

const OUT_OF_WORK = new OutOfWork();

/** How many positions a search may look at. It is counted, never timed, so that every machine gets the same answer. */
export class Allowance {
  constructor(private left: number) {}

  spend(): void {
    if (--this.left < 0) this.giveUp();
  }

  giveUp(): never {
    throw OUT_OF_WORK;
  }
}

/** What `search` finds, or null if that would take more than this many positions. */
export function within<T>(positions: number, search: (allowance: Allowance) => T): T | null {
  try {
    return search(new Allowance(positions));
  } catch (error) {
    if (error === OUT_OF_WORK) return null;
    throw error;
  }
}
