import type { ReactElement } from 'react';
import { m as guest } from '../../client/play/guest.en.ts';
import type { Seat } from '../../core/game/game.ts';
import type { Message } from '../../core/language/message.ts';
import { gameNamed } from '../../games/catalogue.ts';
import type { Offer } from '../../room/page-messages.ts';
import { worded } from '../../room/wording.ts';
import { useLanguage } from '../language.ts';
import { Button } from '../widgets/Button.tsx';
import { Door } from '../widgets/Door.tsx';
import { Avatar, Row } from '../widgets/Row.tsx';
import { Trouble } from '../widgets/Screen.tsx';
import { m } from './messages.en.ts';

interface PickSeatProps extends Offer {
  /** Why the last pick failed, or why none can be made. */
  readonly why: Message | null;
  onPick(seat: Seat): void;
  onLookAgain(): void;
}

/** Where the link for a whole group leads. */
export function PickSeat({ game: id, seats, why, onPick, onLookAgain }: PickSeatProps): ReactElement {
  const t = useLanguage();
  const game = gameNamed(id);
  return (
    <Door game={game} title={t(guest.welcome({ game: game.name }))}>
      {why ? <Trouble>{t(why)}</Trouble> : <p>{t(m.pickSeat)}</p>}
      <ul className="rows">
        {seats.map(({ seat, name, isFree, partners }) => (
          <Row
            key={seat}
            lead={<Avatar name={isFree ? '' : worded(t, name)} isHere={!isFree} />}
            title={worded(t, name)}
            trail={
              isFree ? (
                <span className="pill" data-tone="good">
                  {t(m.free)}
                </span>
              ) : (
                t(m.taken)
              )
            }
            onOpen={isFree ? () => onPick(seat) : undefined}
          >
            {t(
              partners.length > 0
                ? m.partners({ people: partners.map((each) => ({ name: seats[each].name, isYou: false })) })
                : m.seatNumber({ seat: seat + 1 }),
            )}
          </Row>
        ))}
      </ul>
      {!seats.some(({ isFree }) => isFree) && <Button onClick={onLookAgain}>{t(m.lookAgain)}</Button>}
    </Door>
  );
}
