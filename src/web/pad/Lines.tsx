import { type ReactElement, useLayoutEffect, useRef } from 'react';
import type { Line, Scorecard } from '../../client/pad/scorecard.ts';
import { lineText, shortNames, sideNames } from '../../client/pad/words.ts';
import { useLanguage } from '../language.ts';
import { isRunning } from './AddButtons.tsx';
import { m } from './messages.en.ts';
import './lines.css';

function Cells({ card, line }: { readonly card: Scorecard; readonly line: Line }): ReactElement {
  const t = useLanguage();
  const { entry, table, gains, totals, isCounted } = line;
  const isBlank = entry.side === undefined && !entry.hands;
  const notes = isCounted ? [...(isBlank ? [m.noScore] : []), ...line.notes] : [m.notCounted];
  const label = card.rules.engine?.(table).name ?? (entry.kind === 'round' && isCounted ? table.number : '');
  return (
    <span className="pad-cells" aria-hidden="true">
      <small className="pad-label">{label}</small>
      {card.sides.map((_, side) => (
        <span key={card.sides[side][0]} className="pad-cell" data-side={side}>
          {(gains[side] > 0 || entry.hands) && (
            <b>{entry.hands || card.sides.length > 4 ? gains[side] : `+${gains[side]}`}</b>
          )}
          {gains[side] > 0 && totals[side] > gains[side] && isCounted && <small>{totals[side]}</small>}
        </span>
      ))}
      {notes.length > 0 && (
        <small className="pad-notes" data-side={entry.side}>
          {notes.map((note) => (
            <span key={note.code}>{t(note)}</span>
          ))}
        </small>
      )}
    </span>
  );
}

/** The paper: a line for each entry, which a tap opens. */
export function Lines({ card, onOpen }: { readonly card: Scorecard; onOpen(index: number): void }): ReactElement {
  const t = useLanguage();
  const paper = useRef<HTMLElement>(null);
  const { lines, sides, isOver } = card;
  // Newer browsers answer a scroll with a promise, which React would take for a clean-up.
  useLayoutEffect(() => void paper.current?.scrollTo(0, paper.current.scrollHeight), [lines.length, isOver]);
  return (
    <main ref={paper} className="pad-paper" style={{ ['--sides' as string]: sides.length }}>
      {lines.length === 0 && <p className="note">{t(isRunning(card) ? m.emptyRunningPad : m.emptyPad)}</p>}
      {lines.length > 0 && sides.length > 2 && (
        <div className="pad-line pad-heads" aria-hidden="true">
          <span />
          {shortNames(sideNames(t, card)).map((name, side) => (
            <span key={sides[side][0]} data-side={side}>
              {name}
            </span>
          ))}
        </div>
      )}
      <ol>
        {lines.map((line, index) => (
          <li key={index} data-kind={line.entry.kind} data-is-counted={line.isCounted}>
            <button type="button" className="pad-line" onClick={() => onOpen(index)}>
              <span className="unseen">{t(lineText(t, card, line))}</span>
              <Cells card={card} line={line} />
            </button>
          </li>
        ))}
      </ol>
    </main>
  );
}
