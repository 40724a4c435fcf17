import { exp } from '../../core/util/exp.ts';
/**
 * Playouts are too sure of themselves, and too hopeful, since real opponents think harder than those in a playout. This
 * corrects their log-odds by a line (Platt scaling). Each game's was fitted on `hard` against `hard`.
 */
export interface Calibration {
  /** Below 1, it draws a chance towards an even share. */
  readonly slope: number;
  readonly shift: number;
}

/** `weight` is how much of the correction to make, from 0 to 1. */
export function calibrated(chance: number, { slope, shift }: Calibration, sides: number, weight: number): number {
  if (chance === 0 || chance === 1 || weight === 0) return chance;
  const odds = Math.log(chance / (1 - chance));
  const even = -Math.log(sides - 1);
  const corrected = even + slope * (odds - even) + shift;
  return 1 / (1 + exp(-(odds + weight * (corrected - odds))));
}
