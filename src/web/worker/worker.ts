// All that a page's worker can do, so that taps never wait for it. Each that is started is used for one of these.
import './failures.ts';
import { expose } from 'comlink';
import type { Tasks } from '../../coach/searcher/searcher.ts';
import * as tasks from '../../coach/searcher/tasks.ts';
import { takeFile } from '../store/backup.ts';
import { openRoom } from './stored-room.ts';

const TASKS = { ...tasks };

const work = {
  search: (name: keyof Tasks, task: unknown): unknown => TASKS[name](task as never),
  openRoom,
  takeFile,
};

export type Work = typeof work;

expose(work);
