import type { ReactNode } from 'react';
import { figure } from '../../client/words/figure.ts';
import { sideName } from '../../client/words/sides.ts';
import { m as words } from '../../client/words/table.en.ts';
import type { TableProps } from '../tables/drawing.ts';
import { Button } from '../widgets/Button.tsx';
import type { Live } from './live.ts';
import { m } from './messages.en.ts';
import { m as sheets } from './sheets/messages.en.ts';
import './heading.css';

/** On a phone, a longer title goes without the game's name. */
const LONGEST_TITLE = 33;

interface Props {
  readonly live: Live;
  readonly table: TableProps;
}

/** The way back, the score and the menu. With more than two sides, the others' scores are at their seats. */
export function Heading({ live: { t, narrator, press, open }, table: { view, sides, names } }: Props): ReactNode {
  const [game, ...terms] = narrator.title(view.round);
  const isOwn = (side: readonly number[]): number => Number(side.includes(view.seat ?? -1));
  const scores = sides
    .filter((side) => sides.length === 2 || isOwn(side))
    .toSorted((a, b) => isOwn(b) - isOwn(a))
    .map((side) => (
      <span key={side[0]} className="side-score">
        <bdi>{sideName(side, view.seat, names)}</bdi> <b>{figure(t, view.scores[side[0]])}</b>{' '}
      </span>
    ));
  return (
    <div className="heading">
      <h1 className="unseen">{game}</h1>
      <Button kind="quiet" icon="back" aria-label={t(m.leave)} onClick={() => press('q')} />
      <button type="button" className="standing" title={t(sheets.scores)} onClick={() => open('scores')}>
        <span className="standing-scores">{scores.length > 0 ? scores : <span>{game}</span>}</span>
        <span className="standing-terms">
          {scores.length > 0 && <span data-spare={[game, ...terms].join('').length > LONGEST_TITLE}>{game}</span>}
          {terms.map((term) => (
            <span key={term}>{term}</span>
          ))}
        </span>
      </button>
      <Button kind="quiet" icon="help" aria-label={t(words.rulesTitle)} onClick={() => open('rules')} />
      <Button kind="quiet" icon="more" aria-label={t(m.menu)} onClick={() => open('menu')} />
    </div>
  );
}
