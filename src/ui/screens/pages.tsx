import type { ReactNode } from 'react';
import type { Game, View } from '../../games/game.ts';
import type { Perspective } from '../../match/perspective.ts';
import type { Picture } from '../art/picture.ts';
import { wrapped } from '../art/picture.ts';
import { presenterFor } from '../games/index.ts';
import type { Advice } from '../narration/advice.ts';
import { Narrator } from '../narration/narrator.ts';
import { rankingWithReasons } from '../narration/ranking.ts';
import { rulesText } from '../narration/rules.ts';
import { Tracker } from '../narration/tracker.ts';
import { useNavigation } from '../terminal/App.tsx';
import { withoutTargets } from '../terminal/targets.ts';
import { Names } from '../text/names.ts';
import { Pager } from './Pager.tsx';

export function MovesSoFar({ lines }: { readonly lines: readonly string[] }): ReactNode {
  return <Pager title="The moves so far" fromEnd text={(columns) => lines.flatMap((line) => wrapped(line, columns))} />;
}

export function Unseen({ seen, position }: { readonly seen: Perspective; readonly position: number }): ReactNode {
  const { terminal } = useNavigation();
  const tracker = new Tracker(seen, new Names(seen.seats, terminal), position);
  return <Pager title="The tiles that you have not seen" text={(columns) => tracker.grid(columns)} />;
}

export function Layout({ seen, view }: { readonly seen: Perspective; readonly view: View }): ReactNode {
  const { terminal } = useNavigation();
  const text = (columns: number): Picture =>
    presenterFor(seen.game).layout?.(view, new Names(seen.seats, terminal), columns) ?? [];
  return <Pager title="Every tile on the table" text={(columns) => text(columns).map(withoutTargets)} />;
}

export function EveryMove({ advice }: { readonly advice: Advice }): ReactNode {
  return <Pager title="Every move, best first" text={(columns) => rankingWithReasons(advice, columns)} />;
}

export function Rules({ game }: { readonly game: Game }): ReactNode {
  return <Pager title="Rules" text={(columns) => rulesText(game, columns)} />;
}

/** The pages that help with a position, by their keys. */
export function pageAbout(name: string, seen: Perspective, position: number, advice?: Advice): ReactNode {
  if (name === 'l') return <MovesSoFar lines={new Narrator(seen).round(position, false)} />;
  if (name === 'i') return <Unseen seen={seen} position={position} />;
  if (name === 'z' && presenterFor(seen.game).layout) return <Layout view={seen.view(position)} seen={seen} />;
  if (name === 'h' && advice) return <EveryMove advice={advice} />;
  return name === '?' ? <Rules game={seen.game} /> : null;
}
