import { type ReactElement, useCallback, useState } from 'react';
import { dailyLines } from '../../client/play/daily-text.ts';
import { playedAgain } from '../../coach/daily/daily.ts';
import type { Message } from '../../core/language/message.ts';
import type { Match } from '../../core/match/match.ts';
import { fillSeats, isFromAfar, localSeats, USUAL_LEVEL } from '../../core/match/seats.ts';
import { Failure } from '../../core/util/errors.ts';
import { ownRecordOf } from '../../records/record.ts';
import { useLanguage } from '../language.ts';
import { LookBack } from '../look-back/LookBack.tsx';
import { m as lookBack } from '../look-back/messages.en.ts';
import { preferencesInLink } from '../preferences.ts';
import { leaveFor, open, queryNow, replaceWith } from '../routes.ts';
import { storedMatch } from '../store/matches.ts';
import { m as store } from '../store/messages.en.ts';
import { type Command, TablePage } from '../table/TablePage.tsx';
import { Button } from '../widgets/Button.tsx';
import { Trouble } from '../widgets/Screen.tsx';
import { Copyable } from '../widgets/ShareLink.tsx';
import { useRedrawOn } from '../widgets/use-redraw.ts';
import { troubleText, useAttempts } from '../widgets/use-request.ts';
import { downloadRecord } from './files.ts';
import { CannotOpen, Loaded, Waiting } from './Loaded.tsx';
import { m } from './messages.en.ts';
import { SendDeal } from './SendDeal.tsx';
import { begin } from './starting.ts';
import { useOwnRoom } from './use-own-room.ts';

/** A record from a terminal may have guests or outside bots. In a rematch here, bots take their seats. */
function playedAgainHere(match: Match, sameDeal: boolean): Match {
  const next = playedAgain(match, sameDeal);
  next.seats = fillSeats(
    next.seats.map((who) =>
      isFromAfar(who) ? { player: USUAL_LEVEL } : { ...who, name: who.unnamed ? undefined : who.name },
    ),
    next.seats.length,
  );
  return next;
}

interface TableProps {
  readonly storeKey: string;
  readonly notice?: Message;
  onStale(): void;
}

function OwnTable({ storeKey, notice, onStale }: TableProps): ReactElement {
  const t = useLanguage();
  const [isSending, setSending] = useState(false);
  const { trouble, attempt } = useAttempts();
  const rematch = (sameDeal: boolean): void =>
    attempt(async () => begin(playedAgainHere(await storedMatch(storeKey), sameDeal), replaceWith));
  const { sitting, error } = useOwnRoom(storeKey, { onStale, rematch });
  useRedrawOn(sitting?.seat ?? null);
  if (error) return <CannotOpen why={troubleText(t, error)} />;
  if (!sitting) return <Waiting />;

  const { game } = sitting.seat.publicView;
  const daily = sitting.owner.dailyResult();
  const review: Command = { label: t(lookBack.review), key: 'v', run: () => open('saved', storeKey, 'review') };
  const replay: Command = { label: t(lookBack.replay), key: 'r', run: () => open('saved', storeKey, 'replay') };
  const send: Command = { label: t(m.sendDeal), run: () => setSending(true) };
  // Either would give away the tiles of a day's first try, so until that is over it has neither.
  const download: Command = { label: t(m.saveRecord), run: () => attempt(() => downloadRecord(storeKey)) };
  return (
    <>
      <TablePage
        {...sitting}
        preferences={{ ...preferencesInLink(queryNow()), trouble: notice }}
        leaving={t(m.aboutLeaving)}
        commands={sitting.seat.allowsHelp ? [send, download] : []}
        afterMatch={game.pureLuck ? [replay] : [review, replay]}
        onLeave={() => leaveFor('play')}
      >
        {daily?.counted && <Copyable label={t(m.lineToShare)} text={dailyLines(t, game, daily).at(-1) ?? ''} />}
        <div className="buttons">
          <Button onClick={send.run}>{send.label}</Button>
          <Button data-record onClick={download.run}>
            {download.label}
          </Button>
        </div>
        <Trouble>{trouble}</Trouble>
      </TablePage>
      {isSending && <SendDeal storeKey={storeKey} onClose={() => setSending(false)} />}
    </>
  );
}

function InPlay({ storeKey }: { readonly storeKey: string }): ReactElement {
  const [reopenings, reopen] = useState(0);
  const check = useCallback(async () => {
    const { over, seats } = await storedMatch(storeKey);
    if (!over && seats.some(isFromAfar)) throw new Failure(m.needsItsTerminal);
    return storeKey;
  }, [storeKey]);
  const notice = reopenings > 0 ? store.changedElsewhere : undefined;
  return (
    <Loaded load={check}>
      {() => <OwnTable key={reopenings} {...{ storeKey, notice }} onStale={() => reopen(reopenings + 1)} />}
    </Loaded>
  );
}

function Past({ storeKey, kind }: { readonly storeKey: string; readonly kind: 'replay' | 'review' }): ReactElement {
  const load = useCallback(async () => {
    const match = await storedMatch(storeKey);
    const humans = localSeats(match.seats);
    // The record of a match in play would show its hidden tiles.
    return {
      record: async () => (match.over ? ownRecordOf(match) : null),
      seat: humans.length === 1 ? humans[0] : undefined,
    };
  }, [storeKey]);
  return (
    <Loaded load={load}>
      {(past) => <LookBack {...past} kind={kind} onBack={() => leaveFor('saved', storeKey)} />}
    </Loaded>
  );
}

/** A match that is stored on this device: its table, or with `view`, its replay or review. */
export const OwnMatch = ({ storeKey, view }: { readonly storeKey: string; readonly view: string }): ReactElement =>
  view === 'replay' || view === 'review' ? <Past storeKey={storeKey} kind={view} /> : <InPlay storeKey={storeKey} />;
