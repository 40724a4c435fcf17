import type { ReactNode } from 'react';
import { coachsTip } from '../../client/play/prompts.ts';
import { m as words } from '../../client/words/table.en.ts';
import type { Advice } from '../../coach/advice/advice.ts';
import { unitOf } from '../../core/game/game.ts';
import type { HandMove } from '../../core/game/rounds.ts';
import { range } from '../../core/util/lists.ts';
import type { ChatLine } from '../../room/chat.ts';
import { Button } from '../widgets/Button.tsx';
import type { Live } from './live.ts';
import { m } from './messages.en.ts';
import './notices.css';

const MOVES_IN_A_HINT = 3;

/** What is said over the board. The style sheet fades each line, and none takes a tap. */
export function Toasts({ live: { t, controls }, said }: { readonly live: Live; readonly said?: ChatLine }): ReactNode {
  const { notice } = controls;
  return (
    <div className="toasts" role="log">
      {notice && <p key={notice}>{notice}</p>}
      {said && (
        <p key={said.at} className="toast-said" dir="auto">
          {t(m.said({ name: said.from.name, text: said.text }))}
        </p>
      )}
    </div>
  );
}

function Hint({ live: { t, controls, press, open }, advice }: { live: Live; advice: Advice }): ReactNode {
  const { move } = controls.cursor.choice;
  const picked = move ? advice.rankOf(move) : 0;
  return (
    <div className="hint">
      <p>{advice.reasonFor(picked)}</p>
      <p className="legend">{t(m.figures({ unit: unitOf(advice.seen) }))}</p>
      <div>
        {range(Math.min(MOVES_IN_A_HINT, advice.analysis.length)).map((rank) => (
          <Button key={rank} aria-pressed={rank === picked} onClick={() => press(`row:${rank}`)}>
            {advice.nameOf(rank)} <small>{advice.figuresOf(rank)}</small>
          </Button>
        ))}
        <Button kind="quiet" icon="more" aria-label={t(words.rankingTitle)} onClick={() => open('ranking')} />
      </div>
    </div>
  );
}

/** What stays under the board for as long as it is true. */
export function Notices({ live }: { readonly live: Live }): ReactNode {
  const { t, controls } = live;
  const { seat, owner, advice, certainHand, coach, playback } = controls;
  const trouble = seat.paused ? words.paused({ cause: seat.paused }) : owner?.saves.trouble;
  const tip = coach.on && playback.phase === 'choosing' && t(coachsTip(controls));
  const { seen, phase } = playback;
  const isFirstTurn = phase === 'choosing' && !seen.steps.some((step) => seat.own.includes(step.seat));
  const hasTiles = controls.cursor.offer.some((move) => (move as HandMove).tile);
  const welcome = isFirstTurn && [seen.game.blurb, ...(hasTiles ? [m.howToPlay] : [])].map(t).join(' ');
  const remark = certainHand ? t(certainHand.claim) : tip ? coach.mayGive(tip) && tip : welcome;
  return (
    <div className="notices" aria-live="polite">
      {trouble && <p className="trouble">{t(trouble)}</p>}
      {advice ? <Hint live={live} advice={advice} /> : remark && <p>{remark}</p>}
    </div>
  );
}
