import type { Match, Step } from '../../core/match/match.ts';
import type { MoveGrade } from '../../search/analysis/grade-move.ts';
import type { Searcher } from '../searcher/searcher.ts';
import type { Grade } from './grades.ts';
import { gradeOf } from './grades.ts';

/** A step is shared by the copies of its match, and an undo makes a new one. So no move is graded twice. */
const graded = new WeakMap<Step, MoveGrade>();
/** Reviews take turns, a decision at a time, however many screens ask. */
let lastAsked: Promise<unknown> = Promise.resolve();

async function gradeAt(searcher: Searcher, match: Match, position: number): Promise<MoveGrade> {
  const step = match.steps[position];
  const grade = graded.get(step) ?? (await searcher.grade(match, position));
  graded.set(step, grade);
  return grade;
}

/** Grades each decision by what its seat could know at the time. A review that is called off costs no more. */
export async function* gradeDecisions(
  searcher: Searcher,
  match: Match,
  decisions: readonly number[],
  signal?: AbortSignal,
): AsyncGenerator<Grade> {
  for (const position of decisions) {
    const asked = lastAsked.then(() => (signal?.aborted ? null : gradeAt(searcher, match, position)));
    lastAsked = asked.catch(() => {});
    const grade = await asked;
    if (!grade || signal?.aborted) return;
    yield gradeOf(match, position, grade);
  }
}
