import { type ReactElement, useCallback } from 'react';
import { m as club } from '../../client/club/messages.en.ts';
import { entryFor } from '../../client/club/tables.ts';
import { seatText } from '../../client/words/lobby-text.ts';
import type { Game, Seat } from '../../core/game/game.ts';
import type { Options } from '../../core/game/options.ts';
import { LEVELS } from '../../core/match/seats.ts';
import { replaced } from '../../core/util/lists.ts';
import type { SeatRequest } from '../../room/lobby-messages.ts';
import { useLanguage } from '../language.ts';
import { useAnswer } from '../widgets/use-request.ts';
import { Sides } from './Sides.tsx';
import type { LobbyProps } from './use-lobby.ts';

/** Those who are here, and then the last seen. Anyone else is invited from the list of members. */
const MEMBERS_ON_OFFER = 30;

interface SeatFieldsProps extends LobbyProps {
  readonly game: Game;
  readonly options: Options;
  /** The first is the member's own. */
  readonly seats: readonly SeatRequest[];
  onChange(seats: readonly SeatRequest[]): void;
}

/** Each seat but the member's own is left open, given to a bot, or kept for someone. */
export function SeatFields({ lobby, game, options, seats, onChange }: SeatFieldsProps): ReactElement {
  const t = useLanguage();
  const { value: members = [] } = useAnswer(useCallback(() => lobby.ask('members', {}), [lobby]));
  const seated = [lobby.state.name, ...seats.map((seat) => entryFor(seat).keptFor)];
  const others = members.filter(({ name }) => !seated.includes(name)).slice(0, MEMBERS_ON_OFFER);

  function field(seat: Seat): ReactElement {
    const holder = seats[seat];
    const kept = typeof holder === 'object' ? [holder] : [];
    const choices: SeatRequest[] = ['open', ...LEVELS, ...kept, ...others.map(({ name }) => ({ member: name }))];
    return (
      <select
        key={seat}
        className="input"
        aria-label={t(club.seat({ number: seat + 1 }))}
        value={JSON.stringify(holder)}
        onChange={({ target }) => onChange(replaced(seats, seat, choices[target.selectedIndex]))}
      >
        {choices.map((choice) => (
          <option key={JSON.stringify(choice)} value={JSON.stringify(choice)}>
            {seatText(t, entryFor(choice))}
          </option>
        ))}
      </select>
    );
  }

  const own = (
    <p key="own" className="my-seat">
      {lobby.state.name}
    </p>
  );
  return (
    <Sides {...{ game, options }} viewer={0}>
      {(side) => <div className="seat-fields">{side.map((seat) => (seat === 0 ? own : field(seat)))}</div>}
    </Sides>
  );
}
