import type { Reasons } from '../shared/contrast.ts';
import { runningOut } from '../shared/contrast.ts';
import type { CantonMove, CantonView } from './rules.ts';

const USUAL_BONUS = 20;

const PLACES = {
  left: { label: 'left', phrase: 'on the left' },
  right: { label: 'right', phrase: 'on the right' },
  ends: { label: 'at both ends', phrase: 'with both ends' },
};

export const cantonReasons: Reasons<CantonView, CantonMove> = {
  shedding: false,

  name(_view, { kind, tile: { name }, end }, alike) {
    const rivals = alike.filter((move) => (move.kind === 'discard') === (kind === 'discard'));
    const { label, phrase } = PLACES[end];
    if (kind === 'discard')
      return rivals.length === 0
        ? { label: `discard ${name}`, phrase: `discarding ${name}` }
        : { label: `discard ${name} ${label}`, phrase: `discarding ${name} ${phrase}` };
    if (rivals.length === 0) return { label: `meld ${name}`, phrase: `melding ${name}` };
    return rivals.some((move) => move.end === end)
      ? { label: `meld ${name} ${label} as a ${kind}`, phrase: `melding ${name} as a ${kind} ${phrase}` }
      : { label: `meld ${name} ${label}`, phrase: `melding ${name} ${phrase}` };
  },

  contrasts: (comparison) => runningOut(comparison, USUAL_BONUS),
};
