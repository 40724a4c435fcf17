import type { ReactElement, ReactNode } from 'react';
import type { Scorecard } from '../../client/pad/scorecard.ts';
import { sideNames } from '../../client/pad/words.ts';
import { unitOf } from '../../core/game/game.ts';
import { LONGEST_NAME } from '../../core/match/player-names.ts';
import { useLanguage } from '../language.ts';
import { m } from './messages.en.ts';
import './totals.css';

/** Marks are kept as the seven strokes of the word ALL. */
const ALL = ['M4 26L14 2', 'M14 2L24 26', 'M8 18H20', 'M33 2V26', 'M33 26H48', 'M57 2V26', 'M57 26H72'];

function Progress({ card, total }: { readonly card: Scorecard; readonly total: number }): ReactNode {
  const { target } = card.options;
  if (target === undefined) return null;
  if (unitOf(card) === 'mark' && target === ALL.length)
    return (
      <svg className="pad-marks" viewBox="0 0 76 28" aria-hidden="true">
        {ALL.map((path, mark) => (
          <path key={path} d={path} data-is-won={mark < total} />
        ))}
      </svg>
    );
  return (
    <span className="pad-progress">
      <span style={{ width: `${Math.min(100, (100 * total) / target)}%` }} />
    </span>
  );
}

interface TotalsProps {
  readonly card: Scorecard;
  readonly tally: readonly number[];
  onTap?(side: number): void;
}

/** The figures that can be read from across the table. */
export function Totals({ card, tally, onTap }: TotalsProps): ReactElement {
  const t = useLanguage();
  const { totals, leaders, sides } = card;
  const Column = onTap ? 'button' : 'div';
  const digits = Math.max(3, String(Math.max(...totals)).length);
  const across = sides.length > 4 ? Math.ceil(sides.length / 2) : sides.length;
  return (
    <div className="pad-totals" style={{ ['--digits' as string]: digits, ['--across' as string]: across }}>
      {sideNames(t, card).map((name, side) => (
        <Column
          key={sides[side][0]}
          className="pad-total"
          data-side={side}
          data-leads={leaders.includes(side) && leaders.length < sides.length}
          onClick={onTap && (() => onTap(side))}
        >
          <span className="pad-two-lines" dir="auto" data-is-long={name.length > LONGEST_NAME}>
            {name}
          </span>
          <b>{totals[side]}</b>
          <Progress card={card} total={totals[side]} />
          {tally.some(Boolean) && <small>{t(m.matchesWon({ count: tally[side] }))}</small>}
        </Column>
      ))}
    </div>
  );
}
