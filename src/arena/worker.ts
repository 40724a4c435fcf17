import { parentPort, workerData } from 'node:worker_threads';
import { causeOf } from '../util/errors.ts';
import { LocalJob, type Plan } from './batch.ts';
import type { Order, Report } from './thread-job.ts';

const report = (message: Report): void => parentPort?.postMessage(message);

const job = new LocalJob(workerData as Plan);
report({ pids: job.lineup.pids });

parentPort?.on('message', (order: Order) => {
  if (order === 'stop') {
    void job.stop().then(() => process.exit());
    return;
  }
  job.play(order.first, order.count).then(
    (batch) => report({ batch }),
    (error: unknown) => report({ failure: causeOf(error) }),
  );
});
