import { type ReactElement, type ReactNode, useState } from 'react';
import { m as words } from '../../client/look-back/messages.en.ts';
import { leadingRanks } from '../../client/look-back/review.ts';
import { pointAtMove } from '../../client/play/choice.ts';
import type { Advice } from '../../coach/advice/advice.ts';
import { unitOf } from '../../core/game/game.ts';
import { movesOnOffer } from '../../games/presenters.ts';
import { useLanguage } from '../language.ts';
import { m as table } from '../table/messages.en.ts';
import { TableView } from '../table/TableView.tsx';
import { drawingOf } from '../tables/drawings.ts';
import { Button } from '../widgets/Button.tsx';
import { useKeys } from '../widgets/use-keys.ts';
import { BestPlay } from './BestPlay.tsx';
import { m } from './messages.en.ts';
import './look-back.css';

interface AdviceViewProps {
  readonly advice: Advice;
  /** The rank of the move that was made or tried, if one was. */
  readonly played?: number;
  readonly picked: number;
  onPick(rank: number): void;
  readonly heading: ReactNode;
  readonly tools?: ReactNode;
  /** What is said of the move that is picked. */
  readonly children: string;
}

/** A position on its table, with the leading moves. Where its ending is solved, the proof can be stepped through. */
export function AdviceView({
  advice,
  played,
  picked,
  onPick,
  heading,
  tools,
  children,
}: AdviceViewProps): ReactElement {
  const t = useLanguage();
  const { seen, position, analysis } = advice;
  const [renderer] = useState(() => drawingOf(seen.game).newRenderer());
  const [proving, prove] = useState<Advice['analysis'][number]>();
  const ranks = leadingRanks(advice, played);
  const isProving = proving === analysis[picked];
  useKeys((name) => {
    if (isProving) return false;
    if (name === 'up' || name === 'down') onPick(ranks[ranks.indexOf(picked) + (name === 'up' ? -1 : 1)] ?? picked);
    else if (name === 'b' && analysis[picked].line) prove(analysis[picked]);
    else return false;
    return true;
  });

  if (isProving) return <BestPlay advice={advice} rank={picked} onClose={() => prove(undefined)} />;
  const notesOn = (rank: number): string[] => [
    advice.figuresOf(rank),
    ...(analysis[rank].proved ? [t(words.proved)] : []),
    ...(rank === played ? [t(m.played)] : rank === 0 ? [t(words.best)] : []),
  ];
  return (
    <main className="look-back">
      <TableView
        {...{ seen, position, renderer, heading, tools }}
        choice={pointAtMove(renderer.slots(seen.view(position), movesOnOffer(seen, position)), analysis[picked].move)}
      >
        <div className="decision">
          <small>{t(table.figures({ unit: unitOf(seen) }))}</small>
          <fieldset aria-label={t(m.moves)}>
            {ranks.map((rank) => (
              <button key={rank} type="button" aria-pressed={rank === picked} onClick={() => onPick(rank)}>
                <b>{advice.nameOf(rank)}</b>
                <span>{notesOn(rank).join(' · ')}</span>
              </button>
            ))}
            {analysis[picked].line && (
              <Button icon="play" aria-label={t(m.bestPlay)} onClick={() => prove(analysis[picked])} />
            )}
          </fieldset>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
          <p role="status" tabIndex={0}>
            {children}
          </p>
        </div>
      </TableView>
    </main>
  );
}
