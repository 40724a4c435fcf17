import { inColours } from '../../src/ui/terminal/colours.ts';

export const uncoloured = (lines) => lines.map((line) => inColours(line, 0).trimEnd());
