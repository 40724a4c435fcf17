import { type Searcher, searcherOn, type Tasks } from '../../coach/searcher/searcher.ts';
import { revived } from '../../core/tiles/parse-tile.ts';

/** A searcher whose tasks are run in another worker. */
export const searcherIn = (search: (name: keyof Tasks, task: unknown) => Promise<unknown>): Searcher =>
  searcherOn(async (name, task) => revived(await search(name, task)) as never);
