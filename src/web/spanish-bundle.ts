// A chunk of its own, which only a page in Spanish fetches.
import { dictionary as client } from '../client/spanish.ts';
import { dictionary as coach } from '../coach/spanish.ts';
import type { Dictionary } from '../core/language/translation.ts';
import { dictionary as core } from '../core/spanish.ts';
import { dictionary as games } from '../games/spanish.ts';
import { dictionary as records } from '../records/spanish.ts';
import { dictionary as room } from '../room/spanish.ts';
import { dictionary as web } from './spanish.ts';

export const SPANISH: Dictionary = { ...core, ...games, ...records, ...coach, ...room, ...client, ...web };
