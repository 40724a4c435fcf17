import { type ReactElement, useState } from 'react';
import type { Scorecard } from '../../client/pad/scorecard.ts';
import { knowsSeats, openerNews, scoresText, seatName, sideNames, verdictOf } from '../../client/pad/words.ts';
import type { Seat } from '../../core/game/game.ts';
import { times } from '../../core/util/lists.ts';
import { Tile } from '../board/Tile.tsx';
import { useLanguage } from '../language.ts';
import { Button } from '../widgets/Button.tsx';
import { Icon } from '../widgets/Icon.tsx';
import { Sheet } from '../widgets/Sheet.tsx';
import { m } from './messages.en.ts';
import './news.css';

interface NewsProps {
  readonly card: Scorecard;
  onFirst(seat: Seat): void;
}

/** Under the totals: the round and who opens it, or who has won. */
export function News({ card, onFirst }: NewsProps): ReactElement {
  const t = useLanguage();
  const [isAsking, setAsking] = useState(false);
  const { rules, table, opener, options, isOver } = card;
  const engine = rules.engine?.(table);
  const stake = rules.stake?.(table);
  const news = t(openerNews(t, card));
  const people = knowsSeats(card) ? times(options.players, (seat) => seatName(t, card, seat)) : sideNames(t, card);

  const round = (
    <>
      {engine && (
        <span className="pad-engine" role="img" aria-label={t(m.engine({ tile: engine.name }))}>
          <Tile face={{ kind: 'domino', halves: [engine.high, engine.low] }} turn={90} />
        </span>
      )}
      <span className="pad-round">
        <b>{t(m.round({ round: table.number }))}</b>
        {(stake || engine) && <small>{t(stake ?? m.engine({ tile: engine?.name ?? '' }))}</small>}
      </span>
      {opener.rotates ? (
        <Button className="pad-opener" onClick={() => setAsking(true)}>
          {news}
          <Icon name="down" />
        </Button>
      ) : (
        <span className="pad-opener">{news}</span>
      )}
    </>
  );
  return (
    <>
      <div className="pad-news" role="status">
        {isOver ? <p className="pad-verdict">{t(verdictOf(t, card))}</p> : round}
        <span className="unseen">{t(scoresText(t, card))}</span>
      </div>
      {isAsking && (
        <Sheet title={t(table.number === 1 ? m.whoOpens : m.whoOpened)} onClose={() => setAsking(false)}>
          <div className="pad-chips">
            {people.map((name, seat) => (
              <button
                key={name}
                type="button"
                data-side={card.game.sideOf(options, seat)}
                aria-pressed={table.first === seat}
                onClick={() => {
                  setAsking(false);
                  onFirst(seat);
                }}
              >
                {name}
              </button>
            ))}
          </div>
        </Sheet>
      )}
    </>
  );
}
