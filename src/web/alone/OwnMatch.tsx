import { type ReactElement, useCallback, useState } from 'react';
import { dailyLines } from '../../client/play/daily-text.ts';
import { playedAgain } from '../../coach/daily/daily.ts';
import type { Message } from '../../core/language/message.ts';
import type { Match } from '../../core/match/match.ts';
import { fillSeats, localSeats, USUAL_LEVEL, type Who } from '../../core/match/seats.ts';
import { Failure } from '../../core/util/errors.ts';
import { ownRecordOf } from '../../records/record.ts';
import { useLanguage } from '../language.ts';
import { LookBack } from '../look-back/LookBack.tsx';
import { m as lookBack } from '../look-back/messages.en.ts';
import { leaveFor, open, replaceWith } from '../routes.ts';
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
import { begin, preferencesNow } from './starting.ts';
import { useOwnRoom } from './use-own-room.ts';

/** A record from a terminal may have guests or outside bots, whom a page has no way to reach. */
const isFromAfar = ({ guest, player }: Who): boolean => guest === true || player === 'external';

/** In a rematch of such a match, bots take those seats. */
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
  readonly id: string;
  readonly notice?: Message;
  onStale(): void;
}

function OwnTable({ id, notice, onStale }: TableProps): ReactElement {
  const t = useLanguage();
  const [isSending, setSending] = useState(false);
  const { trouble, attempt } = useAttempts();
  const rematch = (sameDeal: boolean): void =>
    attempt(async () => begin(playedAgainHere(await storedMatch(id), sameDeal), replaceWith));
  const { sitting, error } = useOwnRoom(id, { onStale, rematch });
  useRedrawOn(sitting?.seat ?? null);
  if (error) return <CannotOpen why={troubleText(t, error)} />;
  if (!sitting) return <Waiting />;

  const { game } = sitting.seat.publicView;
  const daily = sitting.owner.dailyResult();
  const review: Command = { label: t(lookBack.review), key: 'v', run: () => open('saved', id, 'review') };
  const replay: Command = { label: t(lookBack.replay), key: 'r', run: () => open('saved', id, 'replay') };
  const send: Command = { label: t(m.sendDeal), run: () => setSending(true) };
  const download: Command = { label: t(m.saveRecord), run: () => attempt(() => downloadRecord(id)) };
  return (
    <>
      <TablePage
        {...sitting}
        preferences={{ ...preferencesNow(), trouble: notice }}
        leaving={t(m.aboutLeaving)}
        commands={[send, download]}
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
      {isSending && <SendDeal id={id} onClose={() => setSending(false)} />}
    </>
  );
}

function InPlay({ id }: { readonly id: string }): ReactElement {
  const [reopenings, reopen] = useState(0);
  const check = useCallback(async () => {
    const { over, seats } = await storedMatch(id);
    if (!over && seats.some(isFromAfar)) throw new Failure(m.needsItsTerminal);
    return id;
  }, [id]);
  const notice = reopenings > 0 ? store.changedElsewhere : undefined;
  return (
    <Loaded load={check}>
      {() => <OwnTable key={reopenings} {...{ id, notice }} onStale={() => reopen(reopenings + 1)} />}
    </Loaded>
  );
}

function Past({ id, kind }: { readonly id: string; readonly kind: 'replay' | 'review' }): ReactElement {
  const load = useCallback(async () => {
    const match = await storedMatch(id);
    const humans = localSeats(match.seats);
    // The record of a match in play would show its hidden tiles.
    return {
      record: async () => (match.over ? ownRecordOf(match) : null),
      seat: humans.length === 1 ? humans[0] : undefined,
    };
  }, [id]);
  return (
    <Loaded load={load}>{(past) => <LookBack {...past} kind={kind} onBack={() => leaveFor('saved', id)} />}</Loaded>
  );
}

/** A match that is stored on this device: its table, or with `view`, its replay or review. */
export const OwnMatch = ({ id, view }: { readonly id: string; readonly view: string }): ReactElement =>
  view === 'replay' || view === 'review' ? <Past id={id} kind={view} /> : <InPlay id={id} />;
