// An outside bot for any of the games: it plays the move that names the most pips.
// Try it: dominoes simulate block --seat "exec:node docs/example-bot.mjs"
import { createInterface } from 'node:readline';

const pipsIn = (move) => (move.match(/\d+/g) ?? []).reduce((pips, half) => pips + Number(half), 0);

for await (const line of createInterface({ input: process.stdin })) {
  const { legal } = JSON.parse(line);
  console.log(legal.reduce((best, move) => (pipsIn(move) > pipsIn(best) ? move : best)));
}
