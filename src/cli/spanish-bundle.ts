// The build makes a file of this, which is read only when a first message is put into Spanish.
import { dictionary as client } from '../client/spanish.ts';
import { dictionary as coach } from '../coach/spanish.ts';
import type { Dictionary } from '../core/language/translation.ts';
import { dictionary as core } from '../core/spanish.ts';
import { dictionary as games } from '../games/spanish.ts';
import { dictionary as node } from '../node/spanish.ts';
import { dictionary as records } from '../records/spanish.ts';
import { dictionary as room } from '../room/spanish.ts';
import { dictionary as server } from '../server/spanish.ts';
import { dictionary as terminal } from '../terminal/spanish.ts';
import { dictionary as cli } from './spanish.ts';

export const SPANISH: Dictionary = Object.assign(
  {},
  core,
  games,
  records,
  coach,
  room,
  client,
  node,
  terminal,
  server,
  cli,
);
