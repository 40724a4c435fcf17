import type { MouseEvent, ReactElement } from 'react';
import { m as words } from '../../client/look-back/messages.en.ts';
import { winChanceOf } from '../../client/look-back/review.ts';
import { percent } from '../../coach/advice/figures.ts';
import { type Grade, isMistake } from '../../coach/review/grades.ts';
import { clamp } from '../../core/util/lists.ts';
import { useLanguage } from '../language.ts';
import { m } from './messages.en.ts';

/** By twice the side's share of the win. */
const RESULTS = [words.lostLegend, words.tiedLegend, words.wonLegend];

interface ChartProps {
  readonly caption: string;
  /** One side's decisions in one round. */
  readonly grades: readonly Grade[];
  /** How many there will be, so that the line grows to the right as they are graded. */
  readonly total: number;
  /** The side's share of the round's win. */
  readonly share: number | undefined;
  onOpen(grade: Grade): void;
}

/** The chance of winning a round after each decision, and then how it ended. */
export function Chart({ caption, grades, total, share, onOpen }: ChartProps): ReactElement {
  const t = useLanguage();
  const result = grades.length === total ? share : undefined;
  const chances = grades.map(winChanceOf);
  const points = [...chances, ...(result === undefined ? [] : [result])].map((chance, index) => ({
    x: (100 * index) / total,
    y: 100 - 100 * chance,
  }));
  const line = points.map(({ x, y }) => `${x},${y}`).join(' ');
  const kindAt = (index: number): string => (index === total ? 'result' : isMistake(grades[index]) ? 'mistake' : '');

  function openNearest({ clientX, currentTarget }: MouseEvent): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    onOpen(grades[clamp(Math.round((total * (clientX - left)) / width), 0, grades.length - 1)]);
  }

  return (
    <figure className="chart">
      <figcaption className="note">{caption}</figcaption>
      <div className="chart-axis" aria-hidden="true">
        {[1, 0.5, 0].map((chance) => (
          <span key={chance}>{percent(chance)}</span>
        ))}
      </div>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the list beside the chart has a button for each decision. */}
      <div
        className="chart-plot"
        role="img"
        aria-label={t(m.chances({ chances: chances.map(percent) }))}
        onClick={openNearest}
      >
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path className="chart-grid" d="M0 0H100M0 50H100M0 100H100" />
          <polygon points={`0,100 ${line} ${points.at(-1)?.x},100`} />
          <polyline points={line} />
        </svg>
        {points.map(({ x, y }, index) => (
          <i key={x} className="chart-dot" data-kind={kindAt(index)} style={{ left: `${x}%`, top: `${y}%` }} />
        ))}
      </div>
      <p className="chart-legend note">
        {grades.some(isMistake) && (
          <span>
            <i className="chart-dot" data-kind="mistake" /> {t(m.mistakeLegend)}
          </span>
        )}
        {result !== undefined && (
          <span>
            <i className="chart-dot" data-kind="result" /> {t(RESULTS[2 * result])}
          </span>
        )}
      </p>
    </figure>
  );
}
