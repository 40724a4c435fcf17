import type { ReactNode } from 'react';
import { Narrator } from '../../client/words/narrator.ts';
import { m as words } from '../../client/words/table.en.ts';
import { range } from '../../core/util/lists.ts';
import type { Live } from './live.ts';
import { m } from './messages.en.ts';

/** More than a turn of eight players. */
const MOVES_KEPT = 10;

/** The match for a screen reader, which says each line as it is added. */
export function Announcer({ live: { t, controls, ended } }: { readonly live: Live }): ReactNode {
  const { seen, shown, phase } = controls.playback;
  const { drawnFit } = controls;
  // Suits go by their letters, which every screen reader can say.
  const narrator = new Narrator(seen, { t });
  const start = seen.roundStart(ended ? shown - 1 : shown);
  const first = Math.max(start, shown - MOVES_KEPT);
  const lines = [
    [`deal ${start}`, first === start && narrator.opening(start)],
    ...range(shown - first).map((at) => [first + at, narrator.between(first + at, first + at + 1)[0]?.full]),
    [`end ${shown}`, ended && narrator.ending(shown).join(' ')],
    [`fit ${shown}`, drawnFit && t(words.drawnTileFits({ tile: drawnFit.name }))],
    [`turn ${shown}`, phase === 'choosing' && t(m.yourTurn)],
    ['over', phase === 'over' && narrator.verdict()],
  ];
  return (
    <div className="unseen" role="log" aria-label={t(words.roundTitle)}>
      {lines.map(([key, text]) => text && <p key={String(key)}>{text}</p>)}
    </div>
  );
}
