import { inColours } from '../../src/terminal/tty/colours.ts';
import { withoutTargets } from '../../src/terminal/tty/targets.ts';

export const uncoloured = (lines) => lines.map((line) => inColours(withoutTargets(line), 0).trimEnd());
