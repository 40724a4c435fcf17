// The page's worker, which runs the search so that taps never wait for it.
import type { Tasks } from '../../coach/searcher/searcher.ts';
import * as tasks from '../../coach/searcher/tasks.ts';

export interface Job {
  readonly name: keyof Tasks;
  readonly task: unknown;
}

// Jobs are answered in the order that they came. One that throws is an error event on the worker.
addEventListener('message', ({ data: { name, task } }: MessageEvent<Job>) => {
  const run = { ...tasks }[name];
  postMessage(run(task as never));
});
