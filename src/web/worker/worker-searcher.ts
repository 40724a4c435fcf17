import type { Searcher } from '../../coach/searcher/searcher.ts';
import { searcherIn } from './searcher-in.ts';
import { inWorker } from './start-worker.ts';

/** Searches on this device, at no cost to any server. */
export const workerSearcher: Searcher = searcherIn((name, task) => inWorker((work) => work.search(name, task)));
