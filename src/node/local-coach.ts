import { appendFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { CoachParts, CoachStore } from '../coach/coach-parts.ts';
import { dailyLogShape } from '../coach/daily/daily-log.ts';
import { NO_PUZZLES, puzzleRecordShape } from '../coach/puzzles/puzzle-record.ts';
import { keptReviewShape } from '../coach/review/kept-reviews.ts';
import { quietly } from '../core/util/errors.ts';
import { pooledSearcher } from './pool.ts';
import { dataFolder, pathForId } from './store/data-folder.ts';
import { loadMatch, openFile } from './store/record-file.ts';
import { OWNER_ONLY } from './store/replace-file.ts';
import { SmallFile } from './store/small-file.ts';

/** Each review is one line at its end, so sittings cannot clash. It is only a short cut, so a damaged line is passed over. */
const reviewsPath = (): string => join(dataFolder(), 'reviews.cache');

/** What the coach keeps in the data folder. */
export const coachStore: CoachStore = {
  puzzles: new SmallFile('puzzles', puzzleRecordShape, NO_PUZZLES),
  daily: new SmallFile('daily', dailyLogShape, { days: {} }),
  reviews() {
    const lines = quietly(() => readFileSync(reviewsPath(), 'utf8').split('\n')) ?? [];
    const shape = keptReviewShape();
    const reviews = lines.flatMap((line) => (line && quietly(() => shape.parse(JSON.parse(line)))) || []);
    return new Map(reviews.map((review) => [review.key, review]));
  },
  addReview: (review) =>
    quietly(() => appendFileSync(reviewsPath(), `\n${JSON.stringify(review)}`, { mode: OWNER_ONLY.file })),
  load: ({ path }) => quietly(() => loadMatch(path)) ?? null,
  ids: () => (quietly(() => readdirSync(dataFolder())) ?? []).flatMap((name) => /^(.*)\.json$/.exec(name)?.[1] ?? []),
  withId: (id) => quietly(() => openFile(pathForId(id)).match) ?? null,
};

export const localCoach: CoachParts = { store: coachStore, searcher: pooledSearcher };
