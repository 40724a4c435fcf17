import type { ReactNode } from 'react';
import type { Game } from '../../games/game.ts';
import { rulesText } from '../narration/rules.ts';
import { Pager } from './Pager.tsx';

export function Rules({ game }: { readonly game: Game }): ReactNode {
  return <Pager title="Rules" text={(columns) => rulesText(game, columns)} />;
}
