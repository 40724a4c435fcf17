import { enginePad } from '../shared/engine-pad.ts';
import type { TrainOptions } from './state.ts';

export const trainPad = enginePad<TrainOptions>((_options, { pips }) => pips);
