import type { ReactElement } from 'react';
import { hasRounds } from '../../core/game/game.ts';
import type { Match } from '../../core/match/match.ts';
import { useLanguage } from '../language.ts';
import { Button } from '../widgets/Button.tsx';
import { m } from './messages.en.ts';
import { Step } from './Step.tsx';
import type { Player } from './use-replay.ts';

export function ReplayControls({ match, player }: { readonly match: Match; readonly player: Player }): ReactElement {
  const t = useLanguage();
  const { position, isPlaying, step, jump } = player;
  const [isAtStart, isAtEnd] = [position === 0, position === match.position];
  const [jumpBack, jumpOn] = hasRounds(match.game) ? [m.previousRound, m.nextRound] : [m.jumpBack, m.jumpOn];
  return (
    <div className="replay-controls">
      <input
        type="range"
        aria-label={t(m.position)}
        aria-valuetext={t(m.moveOf({ move: position, moves: match.position }))}
        max={match.position}
        value={position}
        onChange={({ target }) => player.goTo(target.valueAsNumber)}
      />
      <Step icon="first" label={jumpBack} isAtEnd={isAtStart} onStep={() => jump(-1)} />
      <Step icon="back" label={m.previousMove} isAtEnd={isAtStart} onStep={() => step(-1)} />
      <Button
        kind="primary"
        icon={isPlaying ? 'pause' : 'play'}
        aria-label={t(isPlaying ? m.pause : m.play)}
        onClick={player.playOrPause}
      />
      <Step icon="forward" label={m.nextMove} isAtEnd={isAtEnd} onStep={() => step(1)} />
      <Step icon="last" label={jumpOn} isAtEnd={isAtEnd} onStep={() => jump(1)} />
    </div>
  );
}
