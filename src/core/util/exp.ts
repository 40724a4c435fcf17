/** ln 2, as a part whose multiples are exact, and the rest. */
const LN2 = { high: 0.6931471803691238, low: 1.9082149292705877e-10 };
/** The coefficients of the usual rational approximation, for a remainder within half of ln 2. */
const [C1, C2, C3, C4, C5] = [
  0.16666666666666602, -0.0027777777777015593, 0.00006613756321437934, -0.0000016533902205465252, 4.1381367970572385e-8,
];
const LARGEST = 700;

/** Each power of two that can be called for, made by doubling, which is exact. */
const DOUBLINGS = [1];
while (DOUBLINGS.length < 1024) DOUBLINGS.push(2 * DOUBLINGS[DOUBLINGS.length - 1]);

/**
 * e to a power, with the same last bit in every engine, which `Math.exp` has not. That bit can decide whether a search draws a
 * random number, and so a seed's bots would play otherwise in a browser. The values are those of Node 20.
 */
export function exp(power: number): number {
  if (power === 1) return Math.E;
  if (Math.abs(power) > LARGEST) return power > 0 ? Number.POSITIVE_INFINITY : 0;
  const twos = Math.trunc(power * Math.LOG2E + (power < 0 ? -0.5 : 0.5));
  const high = power - twos * LN2.high;
  const low = twos * LN2.low;
  const rest = high - low;
  const square = rest * rest;
  const bend = rest - square * (C1 + square * (C2 + square * (C3 + square * (C4 + square * C5))));
  const scaled = 1 - (low - (rest * bend) / (2 - bend) - high);
  return twos < 0 ? scaled / DOUBLINGS[-twos] : scaled * DOUBLINGS[twos];
}

export const tanh = (value: number): number => 1 - 2 / (exp(2 * value) + 1);
