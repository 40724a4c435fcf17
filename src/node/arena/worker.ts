import { parentPort, workerData } from 'node:worker_threads';
import { causeOf } from '../../core/util/errors.ts';
import { Job } from './batch.ts';
import { startBots } from './bot-pids.ts';
import type { Briefing, Order, Reply } from './thread-job.ts';

const report = (message: Reply): void => parentPort?.postMessage(message);

const { plan, botPids } = workerData as Briefing;
const job = startBots(botPids, () => new Job(plan, (text) => process.stderr.write(text))) ?? process.exit();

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
