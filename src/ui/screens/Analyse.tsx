import type { ReactNode } from 'react';
import { useState } from 'react';
import type { Advice } from '../narration/advice.ts';
import { Narrator } from '../narration/narrator.ts';
import { LEADING } from '../narration/ranking.ts';
import { movedCursor } from '../parts/list-cursor.ts';
import type { KeyTip } from '../parts/Page.tsx';
import { AnalysisPage } from '../table/AnalysisPage.tsx';
import { useNavigation } from '../terminal/App.tsx';
import { useKeys } from '../terminal/Keys.tsx';
import { pageAbout } from './pages.tsx';

export const ANALYSIS_KEYS: readonly KeyTip[] = [
  ['↑↓', 'moves'],
  ['h', 'list them'],
  ['i', 'unseen'],
];

/** The moves of one position, best first. */
export function Analyse({ advice, corner }: { readonly advice: Advice; readonly corner: string }): ReactNode {
  const { open, terminal } = useNavigation();
  const [picked, pick] = useState(0);
  const { seen, position, analysis } = advice;

  useKeys(({ name }, shrug) => {
    const page = pageAbout(name, { seen, position, advice }, terminal);
    const moved = movedCursor({ left: 'up', right: 'down' }[name] ?? name, picked, analysis.length - 1, LEADING);
    if (page) open(page);
    else if (moved !== null) pick(moved);
    else shrug();
  });

  const keys: KeyTip[] = [...ANALYSIS_KEYS, ['l', 'the round'], ['?', 'rules'], ['q', 'quit']];
  return (
    <AnalysisPage
      advice={advice}
      picked={picked}
      prompt={new Narrator(seen).turnOf(seen.seat ?? 0)}
      corner={corner}
      keys={keys}
    />
  );
}
