import type { Reasons } from '../shared/contrast.ts';
import { runningOut } from '../shared/contrast.ts';
import type { CantonMove, CantonView } from './rules.ts';
import { m } from './themes.en.ts';

const USUAL_BONUS = 20;

export const cantonReasons: Reasons<CantonView, CantonMove> = {
  shedding: false,

  name(_view, { kind, tile: { name }, end }, alike) {
    const rivals = alike.filter((move) => (move.kind === 'discard') === (kind === 'discard'));
    const placed = { tile: name, end: rivals.length > 0 ? end : null };
    if (kind === 'discard') return { label: m.discardLabel(placed), phrase: m.discardPhrase(placed) };
    const melded = { ...placed, kind: rivals.some((move) => move.end === end) ? kind : null };
    return { label: m.meldLabel(melded), phrase: m.meldPhrase(melded) };
  },

  contrasts: (comparison) => runningOut(comparison, USUAL_BONUS),
};
