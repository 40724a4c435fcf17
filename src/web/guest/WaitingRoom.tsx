import { type ReactElement, useState } from 'react';
import { m as guest } from '../../client/play/guest.en.ts';
import { whoIsIn } from '../../client/play/guest.ts';
import { tally } from '../../client/play/multiplayer-text.ts';
import type { LiveSeat } from '../../client/seat/live-seat.ts';
import type { Multiplayer } from '../../client/seat/multiplayer.ts';
import { Narrator } from '../../client/words/narrator.ts';
import { m as words } from '../../client/words/table.en.ts';
import { type Seat, sidesOf } from '../../core/game/game.ts';
import { useLanguage } from '../language.ts';
import { m as table } from '../table/messages.en.ts';
import { Rules } from '../table/sheets/Rules.tsx';
import { ChatCard } from '../widgets/ChatCard.tsx';
import { Confirm } from '../widgets/Confirm.tsx';
import { Icon } from '../widgets/Icon.tsx';
import { Avatar, Row } from '../widgets/Row.tsx';
import { Screen } from '../widgets/Screen.tsx';
import { ShareLink } from '../widgets/ShareLink.tsx';
import { Sheet } from '../widgets/Sheet.tsx';
import { m } from './messages.en.ts';

interface WaitingRoomProps {
  readonly seat: LiveSeat;
  readonly multiplayer: Multiplayer;
  onLeave(): void;
}

/** Who has come and what has been said, until play starts. */
export function WaitingRoom({ seat, multiplayer, onLeave }: WaitingRoomProps): ReactElement {
  const t = useLanguage();
  const [sheet, setSheet] = useState<'invite' | 'rules' | 'leave' | null>(null);
  const close = (): void => setSheet(null);
  const seen = seat.publicView;
  const narrator = new Narrator(seen, { t });
  const { names } = narrator;
  const { groupLink } = multiplayer;
  const [game, ...terms] = narrator.title(seen.view().round);
  const matchesWon = tally(multiplayer, seen, names);

  function seatRow(index: Seat): ReactElement {
    const side = sidesOf(seen.game, seen.options).find((seats) => seats.includes(index)) ?? [];
    const partners = side.filter((other) => other !== index);
    return (
      <Row
        key={index}
        lead={<Avatar name={names.of(index)} isHere={multiplayer.presenceOf(index) === 'here'} />}
        title={names.of(index)}
        trail={t(whoIsIn(seat, index))}
      >
        {partners.length > 0 && t(m.partners({ people: names.people(partners) }))}
      </Row>
    );
  }

  return (
    <Screen
      title={game}
      subtitle={terms.join(' · ')}
      onBack={() => setSheet('leave')}
      aside={<ChatCard chat={multiplayer.chat} />}
    >
      <section className="stack group">
        <h2>{t(m.waitingRoom)}</h2>
        <ul className="rows" aria-live="polite">
          {seen.seats.map((_, index) => seatRow(index))}
        </ul>
        <p className="note">{t(guest.startsWhenFull)}</p>
        {matchesWon && <p className="note">{matchesWon}</p>}
      </section>
      <ul className="rows">
        {groupLink && <Row lead={<Icon name="people" />} title={t(m.invite)} onOpen={() => setSheet('invite')} />}
        <Row lead={<Icon name="help" />} title={t(words.rulesTitle)} onOpen={() => setSheet('rules')} />
      </ul>
      {sheet === 'invite' && groupLink && (
        <Sheet title={t(m.invite)} onClose={close}>
          <p>{t(m.aboutGroupLink)}</p>
          <ShareLink label={t(m.groupLink)} link={groupLink} />
        </Sheet>
      )}
      {sheet === 'rules' && (
        <Sheet title={t(words.rulesTitle)} onClose={close}>
          <Rules game={seen.game} options={seen.options} />
        </Sheet>
      )}
      {sheet === 'leave' && (
        <Confirm question={t(table.leaveQuestion)} action={t(table.leaveAnswer)} onConfirm={onLeave} onCancel={close}>
          {t(m.aboutLeaving)}
        </Confirm>
      )}
    </Screen>
  );
}
