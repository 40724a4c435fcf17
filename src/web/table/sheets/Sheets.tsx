import { type ReactNode, useEffect } from 'react';
import { m as words } from '../../../client/words/table.en.ts';
import type { Message } from '../../../core/language/message.ts';
import { range } from '../../../core/util/lists.ts';
import { Chat } from '../../widgets/Chat.tsx';
import { Confirm } from '../../widgets/Confirm.tsx';
import { Row } from '../../widgets/Row.tsx';
import { Sheet } from '../../widgets/Sheet.tsx';
import type { Command, Live, SheetName } from '../live.ts';
import { m as table } from '../messages.en.ts';
import { Keys } from './Keys.tsx';
import { Menu } from './Menu.tsx';
import { Moves } from './Moves.tsx';
import { m } from './messages.en.ts';
import { Rules } from './Rules.tsx';
import { ScoreSheet } from './ScoreSheet.tsx';
import { Tracker } from './Tracker.tsx';
import './sheets.css';

interface Props {
  readonly name: SheetName;
  readonly live: Live;
  readonly commands: readonly Command[];
  /** What a member missed while they were away. */
  readonly missed: readonly string[];
  readonly leaving?: string;
  onLeave(): void;
}

/** Every move of a hint, with its reason. A tap points at it. */
function Ranking({ live: { controls, press, open } }: Pick<Props, 'live'>): ReactNode {
  const { advice } = controls;
  function pick(rank: number): void {
    press(`row:${rank}`);
    open(null);
  }
  return (
    <ul className="rows">
      {advice &&
        range(advice.analysis.length).map((rank) => (
          <Row key={rank} title={advice.nameOf(rank)} trail={advice.figuresOf(rank)} onOpen={() => pick(rank)}>
            {advice.reasonFor(rank)}
          </Row>
        ))}
    </ul>
  );
}

function contentOf({ name, live, commands, missed }: Props): [title: Message, body: ReactNode] {
  const { seat, playback } = live.controls;
  const { seen, shown } = playback;
  if (name === 'moves') return [words.roundTitle, <Moves key={name} lines={live.narrator.round(shown, live.ended)} />];
  if (name === 'missed') return [words.whileAway, <Moves key={name} lines={missed} />];
  if (name === 'tracker') return [words.unseenTitle, <Tracker key={name} live={live} />];
  if (name === 'scores') return [m.scores, <ScoreSheet key={name} live={live} />];
  if (name === 'ranking') return [words.rankingTitle, <Ranking key={name} live={live} />];
  if (name === 'chat') return [table.chat, seat.multiplayer && <Chat key={name} chat={seat.multiplayer.chat} />];
  if (name === 'menu') return [seen.game.name, <Menu key={name} live={live} commands={commands} />];
  return [
    words.rulesTitle,
    [<Keys key="keys" live={live} commands={commands} />, <Rules key={name} game={seen.game} options={seen.options} />],
  ];
}

/** Whichever sheet is open over the table. */
export function Sheets(props: Props): ReactNode {
  const { name, live, leaving, onLeave } = props;
  const { t } = live;
  const close = (): void => live.open(null);
  useEffect(() => {
    // On a phone this would raise the keyboard over the quick phrases.
    if (name === 'chat' && matchMedia('(pointer: fine)').matches)
      document.querySelector<HTMLElement>('dialog input')?.focus();
  }, [name]);
  if (name === 'leave')
    return (
      <Confirm question={t(table.leaveQuestion)} action={t(table.leaveAnswer)} onConfirm={onLeave} onCancel={close}>
        {leaving}
      </Confirm>
    );
  const [title, body] = contentOf(props);
  return (
    <Sheet key={name} title={t(title)} onClose={close}>
      {body}
    </Sheet>
  );
}
