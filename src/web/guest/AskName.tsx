import type { ReactElement } from 'react';
import { m as guest } from '../../client/play/guest.en.ts';
import type { LiveSeat } from '../../client/seat/live-seat.ts';
import { m as placeholders } from '../../core/match/messages.en.ts';
import { Failure } from '../../core/util/errors.ts';
import { useLanguage } from '../language.ts';
import { Door } from '../widgets/Door.tsx';
import { NameForm } from '../widgets/NameForm.tsx';
import { m } from './messages.en.ts';

export function AskName({ seat, onDone }: { readonly seat: LiveSeat; onDone(): void }): ReactElement {
  const t = useLanguage();
  const { game } = seat.publicView;
  async function take(name: string): Promise<void> {
    if (name !== '' && !(await seat.multiplayer?.rename(name))) throw new Failure(guest.pickAnotherName);
    onDone();
  }
  return (
    <Door game={game} title={t(guest.welcome({ game: game.name }))}>
      <NameForm
        note={t(guest.withNoName({ name: placeholders.guest({ number: seat.own[0] + 1 }) }))}
        action={t(m.sitDown)}
        take={take}
      />
    </Door>
  );
}
