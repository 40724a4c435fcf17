import type { ReactElement } from 'react';
import { formFor } from '../../client/pad/forms.ts';
import type { Scorecard } from '../../client/pad/scorecard.ts';
import { sideNames } from '../../client/pad/words.ts';
import type { Entry } from '../../games/shared/pad.ts';
import { useLanguage } from '../language.ts';
import { Button } from '../widgets/Button.tsx';
import { m } from './messages.en.ts';

/** Whether most points are scored in mid-round. */
export const isRunning = ({ rules, options }: Scorecard): boolean => rules.plays?.(options)?.key === 'points';

/** The entry that a tap on a side begins. */
export const entryFor = (card: Scorecard, side: number): Entry => ({ kind: isRunning(card) ? 'play' : 'round', side });

interface AddButtonsProps {
  readonly card: Scorecard;
  /** For an entry that has questions left. */
  onBegin(entry: Entry): void;
  onAdd(entry: Entry): void;
}

/** What is under the thumb while a match is in play. Two running scores have their keys here, so a score is one tap. */
export function AddButtons({ card, onBegin, onAdd }: AddButtonsProps): ReactElement {
  const t = useLanguage();
  const { rules, options, table, sides } = card;
  const plays = rules.plays?.(options);
  const keys = isRunning(card) && sides.length === 2 ? plays?.answers.map(({ value }) => Number(value)) : undefined;
  if (sides.length > 4 || !formFor(card, table, { kind: 'round' }).who)
    return (
      <Button kind="primary" icon="plus" className="pad-large" onClick={() => onBegin({ kind: 'round' })}>
        {t(m.addRound({ round: table.number }))}
      </Button>
    );

  const buttonsFor = (name: string, side: number): ReactElement =>
    keys ? (
      <div
        key={side}
        className="pad-keys"
        data-side={side}
        style={{ ['--across' as string]: Math.ceil(keys.length / 2) }}
      >
        {keys.map((points) => (
          <Button
            key={points}
            aria-label={t(m.addPointsFor({ points, name }))}
            onClick={() => onAdd({ kind: 'play', side, points })}
          >
            {points}
          </Button>
        ))}
      </div>
    ) : (
      <Button
        key={side}
        icon="plus"
        data-side={side}
        aria-label={t(m.addFor({ name }))}
        onClick={() => onBegin(entryFor(card, side))}
      >
        <span className="pad-two-lines">{name}</span>
      </Button>
    );
  return (
    <>
      <div className="pad-sides">{sideNames(t, card).map(buttonsFor)}</div>
      {plays && (
        <Button onClick={() => onBegin({ kind: isRunning(card) ? 'round' : 'play' })}>
          {t(isRunning(card) ? m.endRound : plays.label)}
        </Button>
      )}
    </>
  );
}
