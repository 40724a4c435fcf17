import type { ReactNode } from 'react';
import { m as fields } from '../../../client/words/fields.en.ts';
import { m as words } from '../../../client/words/table.en.ts';
import type { Message } from '../../../core/language/message.ts';
import { presenterFor } from '../../../games/presenters.ts';
import type { Command, Live } from '../live.ts';
import { m as table } from '../messages.en.ts';
import { m } from './messages.en.ts';

/** The keys of this table. The style sheet keeps them from a screen that is only touched. */
export function Keys({ live: { t, controls }, commands }: { live: Live; commands: readonly Command[] }): ReactNode {
  const { seat, picker, playback } = controls;
  const { game } = playback.seen;
  const own = picker.keys?.() ?? [];
  const hasSkill = !game.pureLuck;
  const keys: [key: string, action: Message | string, isThere?: boolean][] = [
    ['← → 1-9', m.pickKeys, !picker.hasOneSlot],
    ['↑ ↓', m.moveKeys],
    ['↵', m.enterKey],
    ['o', table.sort, hasSkill && !picker.hasOneSlot && !own.some(({ key }) => key === 'o')],
    ['h', table.hint, hasSkill && seat.allowsHelp],
    ['u', table.undo, seat.allowsHelp],
    ['a', table.autoplay, game.pureLuck],
    ['e', table.toTheEnd, game.pureLuck],
    ['e', table.layDown, presenterFor(game).layDown !== undefined],
    ...own.map(({ key, help }): [string, Message] => [key, fields.about({ help })]),
    ['m', table.chat, seat.multiplayer !== null],
    ['i', words.unseenTitle, hasSkill],
    ['l', words.roundTitle],
    ['w', m.scores],
    ['p', m.pace],
    ['k', m.marks, hasSkill],
    ['c', m.tips],
    ...commands.map(({ key = '', label }): [string, string, boolean] => [key, label, key !== '']),
    ['q', table.leave],
  ];
  return (
    <details className="fold keys">
      <summary>{t(m.keys)}</summary>
      {keys.map(
        ([key, action, isThere = true]) =>
          isThere && (
            <p key={key}>
              <kbd>{key}</kbd> {typeof action === 'string' ? action : t(action)}
            </p>
          ),
      )}
    </details>
  );
}
