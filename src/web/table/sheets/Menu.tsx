import { type ReactNode, useState } from 'react';
import { fieldValue } from '../../../client/words/fields.ts';
import { m as words } from '../../../client/words/table.en.ts';
import { LanguageRow } from '../../widgets/LanguageSwitch.tsx';
import { Row } from '../../widgets/Row.tsx';
import { type Command, canTrack, type Live } from '../live.ts';
import { m as table } from '../messages.en.ts';
import { speaker } from '../sound.ts';
import { m } from './messages.en.ts';

export function Menu({ live, commands }: { readonly live: Live; readonly commands: readonly Command[] }): ReactNode {
  const { t, controls, press, open } = live;
  const { playback, cursor, picker } = controls;
  const [hasSound, setSound] = useState(speaker.isOn);
  const gameKeys = (picker.keys?.() ?? []).flatMap(({ key, button }) =>
    button && playback.viewer !== null ? [{ label: t(button), run: () => press(key) }] : [],
  );
  const command = ({ label, run }: Command): ReactNode => (
    <Row
      key={label}
      title={label}
      onOpen={() => {
        open(null);
        run();
      }}
    />
  );
  function toggleSound(): void {
    speaker.turn(!hasSound);
    setSound(!hasSound);
  }
  return (
    <>
      <ul className="rows">
        {gameKeys.map(command)}
        <Row title={t(m.scores)} onOpen={() => open('scores')} />
        <Row title={t(words.roundTitle)} onOpen={() => open('moves')} />
        {canTrack(live) && <Row title={t(words.unseenTitle)} onOpen={() => open('tracker')} />}
      </ul>
      <ul className="rows" data-repeats>
        <Row title={t(m.sound)} trail={fieldValue(t, hasSound)} onOpen={toggleSound} />
        <Row title={t(m.pace)} trail={fieldValue(t, playback.speed)} onOpen={() => press('p')} />
        {!playback.seen.game.pureLuck && (
          <Row title={t(m.marks)} trail={fieldValue(t, cursor.marks)} onOpen={() => press('k')} />
        )}
        <LanguageRow />
      </ul>
      <ul className="rows">{[...commands, { label: t(table.leave), run: () => press('q') }].map(command)}</ul>
    </>
  );
}
