import type { ReactNode } from 'react';
import { whyUnasked } from '../../client/play/prompts.ts';
import { m as words } from '../../client/words/table.en.ts';
import { tempoOf } from '../../games/presenters.ts';
import { Button } from '../widgets/Button.tsx';
import { canTrack, type Live } from './live.ts';
import { m } from './messages.en.ts';
import './news.css';

/** About two lines of a phone. */
const LONGEST_NEWS = 72;

/** The last move, after as many of those since the player's own as there is room for. */
function latestNews({ controls: { playback }, narrator, ended }: Live): string[] {
  const { seen, shown, reader } = playback;
  const items = narrator.news(reader, tempoOf(seen.game).drawnAt(seen, shown), ended);
  const last = items.at(-1);
  if (!last) return [];
  const told = [last.full.length > LONGEST_NEWS ? last.brief : last.full];
  for (const { brief, known } of items.slice(0, -1).reverse()) {
    if (known || [brief, ...told].join(' ').length > LONGEST_NEWS) break;
    told.unshift(brief);
  }
  return told;
}

export function ChatButton({ live: { t, open }, unread }: { readonly live: Live; readonly unread: number }): ReactNode {
  return (
    <Button
      kind="quiet"
      icon="chat"
      className="chat-button"
      aria-label={t(unread > 0 ? m.unreadChat({ count: unread }) : m.chat)}
      data-unread={unread || undefined}
      onClick={() => open('chat')}
    />
  );
}

/** The line under the board. A tap on it lists the round's moves. */
export function News({ live, unread }: { readonly live: Live; readonly unread: number }): ReactNode {
  const { t, controls, open } = live;
  const { seat, playback } = controls;
  const unasked = playback.autoplay ? null : whyUnasked(controls);
  const news = unasked ? [t(unasked)] : latestNews(live);
  return (
    <div className="news">
      {canTrack(live) && (
        <Button kind="quiet" icon="grid" aria-label={t(words.unseenTitle)} onClick={() => open('tracker')} />
      )}
      <button type="button" className="news-text" title={t(words.roundTitle)} onClick={() => open('moves')}>
        <span>
          {news.slice(0, -1).join(' ')} <b>{news.at(-1)}</b>
        </span>
      </button>
      {seat.multiplayer && <ChatButton live={live} unread={unread} />}
    </div>
  );
}
