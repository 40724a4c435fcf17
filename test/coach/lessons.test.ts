import { describe, expect, test } from 'vitest';
import { flagOf } from '../../src/core/game/options.ts';
import { english } from '../../src/core/language/message.ts';
import { GAMES } from '../../src/games/catalogue.ts';
import { guideOf } from '../../src/games/guides.ts';
import { stageExample } from '../../src/games/shared/guide.ts';
import { widthOf } from '../../src/terminal/drawing/picture.ts';
import { rulesText } from '../../src/terminal/help/rules-text.ts';

describe.each(GAMES)('$id', (game) => {
  test('each example is legal, and scores what its caption says', () => {
    const examples = guideOf(game).sections.flatMap(({ example }) => example ?? []);
    expect(examples.length).toBeGreaterThan(0);
    for (const example of examples) {
      expect(stageExample(game, example).view(null).scores).toEqual(example.scores);
      for (const score of example.scores.filter(Boolean))
        expect(english(example.caption)).toMatch(new RegExp(`\\b${score}\\b`));
    }
  });

  test('the rules fit the window, draw tiles, and list every option', () => {
    const lines = rulesText(english, game, 78);
    expect(widthOf(lines)).toBeLessThanOrEqual(78);
    expect(lines.join('\n')).toMatch(/[┌╔]/);
    for (const { key } of game.options) expect(lines.join('\n')).toContain(flagOf(key));
  });
});
