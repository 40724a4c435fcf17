import { type ReactElement, useRef, useState } from 'react';
import type { PadMatch } from '../../client/pad/book.ts';
import type { Keeper } from '../../client/pad/keeper.ts';
import type { Scorecard } from '../../client/pad/scorecard.ts';
import { tallyOf } from '../../client/pad/tally.ts';
import { goalOf, titleOf } from '../../client/pad/words.ts';
import type { Entry } from '../../games/shared/pad.ts';
import { useLanguage } from '../language.ts';
import { leaveFor, replaceWith } from '../routes.ts';
import { Button } from '../widgets/Button.tsx';
import { Bar, Trouble } from '../widgets/Screen.tsx';
import { useAttempts } from '../widgets/use-request.ts';
import { AddButtons, entryFor } from './AddButtons.tsx';
import { EntrySheet } from './EntrySheet.tsx';
import { Lines } from './Lines.tsx';
import { Menu, ShareSheet } from './Menu.tsx';
import { m } from './messages.en.ts';
import { News } from './News.tsx';
import { Totals } from './Totals.tsx';
import { useWakeLock } from './use-wake-lock.ts';
import './match.css';

interface MatchScreenProps {
  readonly keeper: Keeper;
  readonly card: Scorecard;
  /** Every match of the book, for the tally. */
  readonly cards: readonly Scorecard[];
}

/** An entry that is being made or corrected, and the match as it stood when that began. */
interface Editing {
  readonly card: Scorecard;
  readonly index: number;
  readonly entry: Entry;
}

export function MatchScreen({ keeper, card, cards }: MatchScreenProps): ReactElement {
  const t = useLanguage();
  const [sheet, setSheet] = useState<Editing | 'menu' | 'share' | null>(null);
  const { trouble, attempt } = useAttempts();
  const { match, isOver, mayGoOut } = card;
  const { game, options, names, entries } = match;
  const tally = tallyOf(card, cards);
  useWakeLock(!isOver);

  const close = (): void => setSheet(null);
  const amend = (change: Partial<PadMatch>): void => attempt(() => keeper.amend(match, change));
  // What was typed outlasts a stray Back, or a tap beside the sheet.
  const unfinished = useRef<{ readonly match: PadMatch; readonly entry: Entry }>(null);
  function begin(fresh: Entry): void {
    const { current } = unfinished;
    const isSame = current?.match === match && current.entry.kind === fresh.kind && current.entry.side === fresh.side;
    setSheet({ card, index: entries.length, entry: isSame ? current.entry : fresh });
  }
  const playAgain = async (): Promise<void> =>
    replaceWith('pad', await keeper.begin({ game, options, names }, Date.now()));

  const tools = (
    <>
      {keeper.canUndo(match) && (
        <Button kind="quiet" icon="undo" aria-label={t(m.undo)} onClick={() => attempt(() => keeper.undo(match))} />
      )}
      <Button kind="quiet" icon="more" aria-label={t(m.menu)} onClick={() => setSheet('menu')} />
    </>
  );
  return (
    <div className="pad" data-columns={card.sides.length > 4 ? 'many' : card.sides.length}>
      <header className="felt">
        <Bar title={t(titleOf(card))} subtitle={t(goalOf(card))} onBack={() => leaveFor('pad')} tools={tools} />
        <Totals card={card} tally={tally} onTap={isOver ? undefined : (side) => begin(entryFor(card, side))} />
        <News card={card} onFirst={(first) => amend({ first })} />
      </header>
      <Lines card={card} onOpen={(index) => setSheet({ card, index, entry: entries[index] })} />
      <footer className="pad-foot">
        <Trouble>{trouble}</Trouble>
        {!isOver && (
          <AddButtons card={card} onBegin={begin} onAdd={(entry) => amend({ entries: [...entries, entry] })} />
        )}
        {mayGoOut !== null && (
          <Button onClick={() => begin({ kind: 'round', side: mayGoOut })}>{t(m.wentOutToo)}</Button>
        )}
        {isOver && (
          <div className="buttons">
            <Button className="pad-large" onClick={() => setSheet('share')}>
              {t(m.share)}
            </Button>
            <Button kind="primary" className="pad-large" onClick={() => attempt(playAgain)}>
              {t(m.playAgain)}
            </Button>
          </div>
        )}
      </footer>
      {sheet === 'menu' && <Menu {...{ keeper, match }} onShare={() => setSheet('share')} onClose={close} />}
      {sheet === 'share' && <ShareSheet {...{ card, tally }} onClose={close} />}
      {sheet && typeof sheet === 'object' && (
        <EntrySheet
          {...sheet}
          onSave={(changed) => keeper.amend(sheet.card.match, { entries: changed }).then(close)}
          onClose={(entry) => {
            if (sheet.index === entries.length) unfinished.current = { match, entry };
            close();
          }}
        />
      )}
    </div>
  );
}
