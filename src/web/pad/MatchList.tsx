import { type ReactElement, type ReactNode, useState } from 'react';
import type { Keeper } from '../../client/pad/keeper.ts';
import type { Scorecard } from '../../client/pad/scorecard.ts';
import { scoresText, titleOf } from '../../client/pad/words.ts';
import { dayOf } from '../days.ts';
import { useLanguage } from '../language.ts';
import { leaveFor, open } from '../routes.ts';
import { Button } from '../widgets/Button.tsx';
import { Emblem } from '../widgets/Emblem.tsx';
import { Row } from '../widgets/Row.tsx';
import { Screen, Trouble } from '../widgets/Screen.tsx';
import { m } from './messages.en.ts';

const PAGE = 20;

function Matches({ heading, cards }: { readonly heading: string; readonly cards: readonly Scorecard[] }): ReactNode {
  const t = useLanguage();
  const [shown, setShown] = useState(PAGE);
  if (cards.length === 0) return null;
  return (
    <section className="stack group">
      <h2>{heading}</h2>
      <ul className="rows">
        {cards.slice(0, shown).map((card) => (
          <Row
            key={card.match.startedAt}
            lead={<Emblem game={card.game} />}
            title={<span className="pad-two-lines">{t(scoresText(t, card))}</span>}
            onOpen={() => open('pad', card.match.startedAt)}
          >
            <span className="pad-facts">
              <span>{t(titleOf(card))}</span>
              <span>{t(dayOf(card.match.startedAt))}</span>
            </span>
          </Row>
        ))}
      </ul>
      {cards.length > shown && <Button onClick={() => setShown(shown + PAGE)}>{t(m.showMore)}</Button>}
    </section>
  );
}

interface MatchListProps {
  readonly keeper: Keeper;
  readonly cards: readonly Scorecard[];
  /** Whether the address names a match that is not here. */
  readonly isLost: boolean;
}

export function MatchList({ keeper, cards, isLost }: MatchListProps): ReactElement {
  const t = useLanguage();
  const newest = cards.toReversed();
  const unreadable = keeper.matches.length - cards.length;
  const foot = (
    <div className="stack">
      <Button kind="primary" icon="plus" className="pad-large" onClick={() => open('pad', 'new')}>
        {t(m.newMatch)}
      </Button>
    </div>
  );
  return (
    <Screen title={t(m.title)} subtitle={t(m.tagline)} onBack={() => leaveFor('play')} foot={foot}>
      <Trouble>{keeper.complaint ? t(keeper.complaint) : ''}</Trouble>
      {isLost && <p className="note">{t(m.noSuchMatch)}</p>}
      <Matches heading={t(m.inPlay)} cards={newest.filter(({ isOver }) => !isOver)} />
      <Matches heading={t(m.past)} cards={newest.filter(({ isOver }) => isOver)} />
      {unreadable > 0 && <p className="note">{t(m.unreadable({ count: unreadable }))}</p>}
    </Screen>
  );
}
