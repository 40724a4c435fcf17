import type { ReactNode } from 'react';
import { useLayoutEffect } from 'react';
import type { Company } from '../../room/company.ts';
import type { LiveSeat } from '../../room/live-seat.ts';
import { faint, strong } from '../art/palette.ts';
import { tabulated, widthOf, wrapped } from '../art/picture.ts';
import { PRESENCE_WORDS } from '../narration/company.ts';
import { Narrator } from '../narration/narrator.ts';
import { Art, Middle } from '../parts/Art.tsx';
import type { KeyTip } from '../parts/Page.tsx';
import { Page } from '../parts/Page.tsx';
import { useNavigation } from '../terminal/App.tsx';
import { useKeys } from '../terminal/Keys.tsx';
import { useRoom } from './use-room.ts';

interface Props {
  readonly seat: LiveSeat;
  readonly company: Company;
}

/** Who has come. The host also sees each guest's line, and may hand a seat to a bot. */
export function WaitingRoom({ seat, company }: Props): ReactNode {
  const { area, terminal, screen, back, canGoBack } = useNavigation();
  const { desk, started } = company;
  const seen = seat.seenBy(null);
  const narrator = new Narrator(seen, terminal);
  useRoom(seat);

  // The host must be able to select the lines that are to be sent.
  useLayoutEffect(() => {
    const { mouse } = screen;
    screen.mouse = mouse && !desk;
    return () => {
      screen.mouse = mouse;
    };
  }, [screen, desk]);

  useKeys(({ name }, shrug) => {
    if (desk && /^[1-8]$/.test(name)) desk.toggleBot(Number(name) - 1);
    else if ((name === 'esc' && canGoBack) || (started && (name === 'w' || name === 'enter'))) back();
    else shrug();
  });

  const rows = seen.seats.map(({ player, guest }, index) => {
    const state = guest ? PRESENCE_WORDS[company.presenceOf(index)] : player === 'human' ? 'the host' : `${player} bot`;
    const line = desk?.invitations.find((invitation) => invitation.seat === index)?.command ?? '';
    return [`${index + 1}  ${narrator.names.of(index)}`, seat.own.includes(index) ? 'you' : state, strong(line)];
  });
  const table = tabulated(rows, 3);
  const seats =
    widthOf(table) <= area.columns
      ? table
      : rows.flatMap(([name, state, line]) => [`${name}: ${state}`, ...(widthOf(line) > 0 ? [`   ${line}`] : [])]);
  const notes = [
    ...(desk ? ['Send each friend their own line. They paste it into a terminal, and need nothing else.'] : []),
    ...(started ? [] : ['Play starts when everyone is here.']),
  ];
  const key = desk ? ['', faint('The first time, their ssh asks them to confirm this key:'), desk.fingerprint] : [];
  const leaving: KeyTip[] = canGoBack ? [['esc', started ? 'back to the table' : 'back']] : [];

  return (
    <Page
      title={narrator.title(seen.view().round).join(' · ')}
      corner={started ? 'the players' : 'waiting room'}
      columns={area.columns}
      keys={[
        ...(desk ? [[`1-${rows.length}`, 'hand that seat to a bot, or take it back'] as const] : []),
        ...leaving,
        ['q', 'quit'],
      ]}
    >
      <Middle>
        <Art>{[...seats, '', ...wrapped(notes.join(' '), area.columns), ...key].slice(0, area.rows - 2)}</Art>
      </Middle>
    </Page>
  );
}
