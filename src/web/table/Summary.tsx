import { type ReactNode, useId, useState } from 'react';
import { m as words } from '../../client/words/table.en.ts';
import { Button } from '../widgets/Button.tsx';
import type { Command, Live } from './live.ts';
import { m } from './messages.en.ts';
import { ChatButton } from './News.tsx';
import { Reckoning } from './Reckoning.tsx';
import { resultLines } from './result.ts';
import { Clock } from './SeatStatus.tsx';
import './summary.css';

interface Props {
  readonly live: Live;
  readonly afterMatch: readonly Command[];
  readonly unread: number;
  /** More for the result. */
  readonly children: ReactNode;
}

/** The end of a round, or of the match. It lies over the table, and folds away to show that. */
export function Summary({ live, afterMatch, unread, children }: Props): ReactNode {
  const { t, controls, narrator } = live;
  const { seat, playback } = controls;
  const { seen, shown, phase } = playback;
  const [isFolded, setFolded] = useState(false);
  const titleId = useId();
  const isOver = phase === 'over';
  const round = seen.ending(shown)?.view.round ?? 0;
  return (
    <section className="summary" aria-labelledby={titleId} data-over={isOver || undefined} data-folded={isFolded}>
      <div className="summary-head">
        <h2 id={titleId}>{isOver ? narrator.verdict() : t(words.roundOver({ round }))}</h2>
        {seat.own.map((own) => (
          <Clock key={own} live={live} seat={own} />
        ))}
        {seat.multiplayer && <ChatButton live={live} unread={unread} />}
        <Button
          kind="quiet"
          icon="eye"
          aria-label={t(m.seeTable)}
          aria-pressed={isFolded}
          onClick={() => setFolded(!isFolded)}
        />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
      <div className="summary-body" tabIndex={0}>
        {isOver && (
          <div className="summary-result" aria-live="polite">
            {resultLines(live).map((line) => (
              <p key={line}>{line}</p>
            ))}
            {children}
          </div>
        )}
        <Reckoning live={live} />
      </div>
      <div className="buttons">
        {isOver ? (
          afterMatch.map(({ label, isDone, run }, index) => (
            <Button key={label} kind={index === 0 ? 'primary' : 'plain'} aria-disabled={isDone} onClick={() => run()}>
              {label}
            </Button>
          ))
        ) : (
          <Button kind="primary" data-next onClick={() => controls.proceed()}>
            {t(m.nextRound)}
          </Button>
        )}
      </div>
    </section>
  );
}
