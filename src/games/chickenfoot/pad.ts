import { enginePad } from '../shared/engine-pad.ts';
import type { PadRules } from '../shared/pad.ts';
import { m } from './pad.en.ts';
import { type FootOptions, penaltyOf } from './state.ts';

const plain = enginePad(penaltyOf);

export const footPad: PadRules<FootOptions> = {
  ...plain,
  options: [...plain.options, 'doubleBlank'],
  form: (table, entry) => ({ ...plain.form(table, entry), note: m.doubleBlank({ points: table.options.doubleBlank }) }),
};
