import type { ReactNode } from 'react';
import { useLayoutEffect, useState } from 'react';
import { isGivenName } from '../../match/seats.ts';
import type { LiveSeat } from '../../room/live-seat.ts';
import { printable } from '../../util/text.ts';
import { alarm, chosen, faint } from '../art/palette.ts';
import { padded } from '../art/picture.ts';
import { Art, Middle } from '../parts/Art.tsx';
import { Page } from '../parts/Page.tsx';
import type { Preferences } from '../play/preferences.ts';
import { useNavigation } from '../terminal/App.tsx';
import { useKeys } from '../terminal/Keys.tsx';
import { Hosted } from './Hosted.tsx';

interface Props {
  readonly seat: LiveSeat;
  readonly preferences: Preferences;
  /** Called once the guest has a name, or has chosen to have none. */
  onReady(): void;
}

const LONGEST_TYPED = 16;

function NamePrompt({ seat, onDone }: { readonly seat: LiveSeat; onDone(): void }): ReactNode {
  const { area } = useNavigation();
  const [typed, setTyped] = useState('');
  const [refused, setRefused] = useState(false);
  const { game, seats } = seat.seenBy(null);
  const add = (text: string): void =>
    setTyped([...(typed + printable(text.replace(/\s+/g, ' ')))].slice(0, LONGEST_TYPED).join(''));

  useKeys(
    ({ name, text }) => {
      setRefused(false);
      if (text) add(text);
      else if (name === 'backspace') setTyped([...typed].slice(0, -1).join(''));
      else if (name === 'enter' && (typed.trim() === '' || seat.company?.rename(typed))) onDone();
      else if (name === 'enter') setRefused(true);
    },
    { onPaste: add, typing: true },
  );

  const usual = printable(seats[seat.own[0]].name);
  return (
    <Page
      title={`Welcome to a match of ${game.name}`}
      columns={area.columns}
      keys={[
        ['enter', 'sit down'],
        ['ctrl-c', 'leave'],
      ]}
    >
      <Middle>
        <Art>
          {[
            `What is your name?  ${chosen(padded(`${typed}_`, LONGEST_TYPED + 1))}`,
            '',
            refused ? alarm('Please pick another name.') : faint(`With none, you are ${usual}.`),
          ]}
        </Art>
      </Middle>
    </Page>
  );
}

/** All that a guest sees: a question if they have no name yet, the waiting room, and the table. */
export function Guest({ seat, preferences, onReady }: Props): ReactNode {
  const [asking, setAsking] = useState(() => {
    const [own] = seat.own;
    return !isGivenName(seat.seenBy(null).seats[own].name) && seat.company?.presenceOf(own) === 'expected';
  });
  useLayoutEffect(() => (asking ? undefined : onReady()), [asking, onReady]);
  return asking ? (
    <NamePrompt seat={seat} onDone={() => setAsking(false)} />
  ) : (
    <Hosted seat={seat} preferences={preferences} />
  );
}
