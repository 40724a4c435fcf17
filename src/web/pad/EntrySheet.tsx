import { type ReactElement, useState } from 'react';
import { completed, figureIn, formFor, nextBlank, withFigure } from '../../client/pad/forms.ts';
import { lineFor, type Scorecard } from '../../client/pad/scorecard.ts';
import { seatName, sideNames } from '../../client/pad/words.ts';
import type { Message } from '../../core/language/message.ts';
import { Failure } from '../../core/util/errors.ts';
import type { Entry } from '../../games/shared/pad.ts';
import { useLanguage } from '../language.ts';
import { Button } from '../widgets/Button.tsx';
import { Trouble } from '../widgets/Screen.tsx';
import { Sheet } from '../widgets/Sheet.tsx';
import { useAttempts } from '../widgets/use-request.ts';
import { Answers, Sides } from './Choices.tsx';
import { Figures } from './Figures.tsx';
import { m } from './messages.en.ts';
import './entry.css';

interface EntrySheetProps {
  readonly card: Scorecard;
  /** Its place among the entries: after the last, if it is new. */
  readonly index: number;
  /** The answers that it begins with. */
  readonly entry: Entry;
  onSave(entries: readonly Entry[]): Promise<void>;
  /** Is given the entry as far as it had got. */
  onClose(entry: Entry): void;
}

/** Asks what the game needs to know about one entry, and says what that will score. */
export function EntrySheet({ card, index, entry: given, onSave, onClose }: EntrySheetProps): ReactElement {
  const t = useLanguage();
  const { entries } = card.match;
  const isNew = index === entries.length;
  const table = card.lines[index]?.table ?? card.table;
  const [entry, setEntry] = useState(given);
  const [isNobody, setNobody] = useState(!isNew && given.side === undefined && !given.hands);
  const [picked, setPicked] = useState(0);
  const { trouble, attempt } = useAttempts();

  const form = formFor(card, table, entry);
  const { figures = [], choices = [], note, refusal } = isNobody ? {} : form;
  const active = Math.min(picked, figures.length - 1);
  const blank = figures.length > 1 ? nextBlank(figures, entry, active) : undefined;
  // A hand that is passed over is an empty one.
  const isEmptyHand = figures[active]?.key === 'hands' && figureIn(entry, figures[active]) === undefined;
  const answered = isEmptyHand ? withFigure(entry, figures[active], 0) : entry;
  const ready = isNobody ? { kind: entry.kind } : completed(form, answered);

  const save = (...made: Entry[]): void => attempt(() => onSave(entries.toSpliced(index, 1, ...made)));

  function goOn(): void {
    if (blank !== undefined) {
      setEntry(answered);
      setPicked(blank);
    } else if (ready) save(ready);
    // It is said only now, since half a number is often wrong.
    else if (refusal) attempt(() => Promise.reject(new Failure(refusal)));
  }

  function answer(next: Entry): void {
    setEntry(next);
    const isOneTap = isNew && next.kind === 'play' && completed(form, next);
    if (isOneTap) save(isOneTap);
  }

  function action(): Message {
    if (blank !== undefined) return m.next;
    if (!isNew) return m.save;
    const gains = (ready && !ready.hands && lineFor(card, index, ready)?.gains) || [];
    const scorers = sideNames(t, card).flatMap((name, side) => (gains[side] > 0 ? { name, points: gains[side] } : []));
    return scorers.length === 1 ? m.addPointsFor(scorers[0]) : m.addRound({ round: table.number });
  }

  const title = isNew
    ? (form.who ?? m.leftWith({ name: seatName(t, card, active) }))
    : m.correct({ round: table.number });
  return (
    <Sheet title={t(title)} onClose={() => onClose(entry)}>
      <div className="pad-entry" data-side={isNobody ? undefined : entry.side} data-has-figures={figures.length > 0}>
        {form.who && (
          <Sides
            {...{ card, form }}
            picked={isNobody ? null : entry.side}
            onPick={(side) => {
              setNobody(side === null);
              if (side !== null) answer({ ...entry, side });
            }}
          />
        )}
        {figures.length > 0 && (
          <Figures
            {...{ card, figures, active, entry }}
            tiles={form.tiles}
            onPick={setPicked}
            onChange={setEntry}
            onEnter={goOn}
          />
        )}
        {choices.map((choice) => (
          <Answers key={choice.key} {...{ choice, entry }} onChange={answer} />
        ))}
        {note && <p className="note">{t(note)}</p>}
        <div className="pad-actions">
          <Trouble>{trouble}</Trouble>
          {!isNew && <Button onClick={() => save()}>{t(m.delete)}</Button>}
          {(!isNew || entry.kind === 'round') && (
            <Button
              kind="primary"
              className="pad-large"
              disabled={blank === undefined && !ready && !refusal}
              onClick={goOn}
            >
              {t(action())}
            </Button>
          )}
        </div>
      </div>
    </Sheet>
  );
}
