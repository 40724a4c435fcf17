import { inColours } from '../../src/ui/terminal/colours.ts';
import { withoutTargets } from '../../src/ui/terminal/targets.ts';

export const uncoloured = (lines) => lines.map((line) => inColours(withoutTargets(line), 0).trimEnd());
