import { parentPort } from 'node:worker_threads';
import type { Match } from '../match/match.ts';
import { readRecord } from '../records/read-record.ts';
import type { Task } from './bot-tasks.ts';
import { TASKS } from './bot-tasks.ts';

let match: Match;

parentPort?.on('message', (task: Task) => {
  if (task.record) match = readRecord(task.record);
  for (const move of task.moves) match.playText(move);
  parentPort?.postMessage(TASKS[task.name](match, task.position));
});
