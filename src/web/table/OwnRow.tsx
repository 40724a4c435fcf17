import type { ReactNode } from 'react';
import type { Placing } from '../board/Board.tsx';
import type { Action } from '../tables/drawing.ts';
import { Button } from '../widgets/Button.tsx';
import type { IconName } from '../widgets/Icon.tsx';
import type { Live } from './live.ts';
import { m } from './messages.en.ts';
import { Clock } from './SeatStatus.tsx';
import './own-row.css';

interface Props {
  readonly live: Live;
  readonly actions: readonly Action[];
  readonly placing: Placing;
  readonly canSort: boolean;
  /** The viewer's seat, which gives way to buttons. */
  readonly children: ReactNode;
}

/** The large buttons, if any are called for. */
function buttonsFor({ live: { t, controls, narrator, press }, actions, placing }: Props): ReactNode[] {
  const { seat, playback } = controls;
  const { phase, seen, shown } = playback;
  const [own] = seat.own;
  const button = (label: string, run: () => void, isNext = false): ReactNode[] => [
    <Button key={label} kind="primary" data-next={isNext || undefined} onClick={run}>
      {label}
    </Button>,
  ];
  if (phase === 'curtain')
    return button(
      t(m.showHand({ who: narrator.names.person(seen.seatToMove(shown) ?? own) })),
      () => controls.proceed(),
      true,
    );
  if (seat.multiplayer?.presenceOf(own) === 'bot' && !seen.over)
    return button(t(m.takeSeatBack), () => seat.multiplayer?.arrive());
  if (controls.certainHand) return button(t(m.layDown), () => press('e'));
  return actions.map(({ move, label, detail }) => (
    <Button
      key={placing.notationOf(move)}
      kind="primary"
      data-move={placing.notationOf(move)}
      aria-current={actions.length + controls.cursor.offer.length > 2 && placing.pointedAt === placing.notationOf(move)}
      onClick={() => placing.play(move)}
    >
      {label} {detail && <small>{detail}</small>}
    </Button>
  ));
}

/** Over the hand: the player's seat or their large buttons, between the small ones. */
export function OwnRow(props: Props): ReactNode {
  const { live, canSort, children } = props;
  const { t, controls, narrator, press } = live;
  const { seat, playback } = controls;
  const { seen, phase, autoplay, awaitsOwnMove, viewer } = playback;
  const buttons = buttonsFor(props);
  const tool = (key: string, icon: IconName, label: string, disabled = false): ReactNode => (
    <Button kind="quiet" {...{ icon, disabled }} aria-label={label} data-repeats onClick={() => press(key)} />
  );
  const isLucky = seen.game.pureLuck && seat.own.length > 0;
  const helps = seat.allowsHelp && seat.own.length > 0 && !isLucky;
  const prompt = seat.own.length > 1 ? narrator.turnOf(seen.seatToMove() ?? 0) : t(m.yourTurn);
  return (
    <>
      <div className="tools">
        {canSort && tool('o', 'sort', t(m.sort))}
        {isLucky && tool('a', autoplay ? 'pause' : 'play', t(autoplay ? m.stopAutoplay : m.autoplay), seen.over)}
      </div>
      {buttons.length > 0 ? (
        <div className="actions" data-seat={viewer}>
          {viewer !== null && <Clock live={live} seat={viewer} />}
          {buttons}
        </div>
      ) : (
        <div className="own-place">
          {children}
          {phase === 'choosing' && (
            <b className="prompt">
              {prompt}
              {awaitsOwnMove && <span>{t(m.sending)}</span>}
            </b>
          )}
        </div>
      )}
      <div className="tools">
        {helps && tool('u', 'undo', t(m.undo), !seen.steps.some((step) => seat.own.includes(step.seat)))}
        {helps && tool('h', 'bulb', t(m.hint), phase !== 'choosing')}
        {isLucky && tool('e', 'last', t(m.toTheEnd), seen.over)}
      </div>
    </>
  );
}
