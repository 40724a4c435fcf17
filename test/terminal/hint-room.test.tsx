import { renderToString } from 'ink';
import { expect, test } from 'vitest';
import { firstPlayable } from '../../src/client/play/choice.ts';
import { Narrator } from '../../src/client/words/narrator.ts';
import { english } from '../../src/core/language/message.ts';
import { perspectiveOf } from '../../src/core/match/perspective.ts';
import { minus, range } from '../../src/core/util/lists.ts';
import { decisionsOf } from '../../src/games/decisions.ts';
import { movesOnOffer } from '../../src/games/presenters.ts';
import { m } from '../../src/terminal/play/keys.en.ts';
import { messageLines } from '../../src/terminal/table-page/messages.ts';
import { TablePage } from '../../src/terminal/table-page/TablePage.tsx';
import { drawingOf } from '../../src/terminal/tables/drawings.ts';
import { App, SMALLEST } from '../../src/terminal/tty/App.tsx';
import { inEachLanguage, spoken } from '../support/languages.ts';
import { newMatch, playOn, SETUPS } from '../support/matches.ts';
import { uncoloured } from '../support/text.ts';

const hintOf = (lines) => [
  'Hint.',
  range(lines)
    .map((line) => `reason${line + 1}`.padEnd(70, '.'))
    .join(' '),
];

function screen(match, position, notices, tag = 'en') {
  const terminal = { ...spoken(tag), size: SMALLEST, onResize: () => () => {} };
  const seen = perspectiveOf(match, match.seatToMove(position));
  const renderer = drawingOf(match.game).newRenderer();
  const choice = firstPlayable(renderer.slots(seen.view(position), movesOnOffer(seen, position)));
  const props = { seen, renderer, position, choice, notices, newsFor: seen.seat, keys: [['q', m.quit]] };
  const page = (
    <App terminal={terminal}>
      <TablePage {...props} seed={null} sight="table" prompt="Your turn" />
    </App>
  );
  return uncoloured(renderToString(page, SMALLEST).split('\n'));
}

/** A whole tile has one top left corner. One that is drawn in a single line has brackets, or if it is lit, no corner over it. */
function tilesIn(lines) {
  const lit = lines.flatMap((line, row) =>
    [...line.matchAll(/║ ?\d+│ ?\d+║/g)].filter(({ index }) => lines[row - 1][index] !== '╔'),
  );
  return [...(lines.join('\n').match(/[┌╔][^[\n]*?[┐╗]|\[/g) ?? []), ...lit].map(() => 'a tile');
}

/** What a table tells, whatever the size of its tiles: each tile, total, mark and word. */
function factsIn(lines) {
  const text = lines.filter((line) => !/o (sort|ordenar)/.test(line)).join('\n');
  return [...tilesIn(lines), ...text.replace(/\*|nueva/g, 'last').match(/[=+…▮]\d+|[a-z]{2,}|[▲⚑]/gi)];
}

const tableIn = (lines) =>
  lines.slice(
    0,
    lines.findIndex((line) => line.includes('Hint.')),
  );
const ofSkill = ([id]) => !newMatch(id).game.pureLuck;

/** The middle of the first round, and its last choice, when the table is fullest. */
function positionsOf(match) {
  const all = decisionsOf(match, range(match.options.players)).filter(
    (position) => match.view(0, position).round === 1,
  );
  return all.length > 0 ? [all[all.length >> 1], all.at(-1)] : [];
}

test.each(inEachLanguage(SETUPS.filter(ofSkill)))(
  'at 80x24 in %s, a hint hides nothing of %s %j, nor its last move',
  (tag, id, options, t) => {
    const match = playOn(newMatch(id, options, 'room'), 70, 'medium');
    const isUsualTable = SETUPS.find(([first]) => first === id)[1] === options;
    for (const position of positionsOf(match)) {
      const [plain, hinted] = [[], hintOf(4)].map((notices) => screen(match, position, notices, tag));
      const picture = hinted.join('\n');
      const usual = plain.slice(0, 1 + drawingOf(match.game).rows(match.options));
      expect(minus(factsIn(usual), factsIn(tableIn(hinted))), picture).toEqual([]);
      expect(hinted.at(-1)).toContain(t(m.quit));

      const seen = perspectiveOf(match, match.seatToMove(position));
      const last = new Narrator(seen, { t }).news(seen.seat, position, false).at(-1);
      const news = tableIn(hinted)
        .slice(-2)
        .map((line) => line.trim())
        .join(' ');
      expect(news.endsWith(last.full) || news.endsWith(last.brief), picture).toBe(true);
      expect(picture).toContain(isUsualTable ? 'reason3' : 'reason1');
    }
  },
);

test("Canton's row keeps its totals under a hint of five lines", () => {
  const match = newMatch('canton', {}, 'gv9hn3');
  for (const move of ['discard 6-5 left', 'discard 5-3 left']) match.play(match.read(move).move);
  expect(screen(match, 2, hintOf(4)).join('\n')).toMatch(/├=8─┤├=11┤.*Bot discarded 5-3 on the left\..*reason4/s);
});

test('where a table has no rows to spare, it is the hint that is cut short, and not a warning or the last move', () => {
  const news = ['Ann played 6-6.', 'Ben knocked.'].map((text) => ({
    full: text.repeat(5),
    brief: text.padEnd(50, '.'),
  }));
  const lines = messageLines(english, { news, notices: [...hintOf(4), 'Not saved.'] }, { columns: 78, rows: 4 }, true);
  expect(lines.join('\n')).toMatch(/^Ben knocked.*\nHint.\nreason1.*…\nNot saved.$/);
});
