import { type ReactElement, useMemo, useState } from 'react';
import type { HouseRules } from '../../client/menu/house-rules.ts';
import type { PadBook } from '../../client/pad/book.ts';
import { Keeper } from '../../client/pad/keeper.ts';
import { scorecardOf } from '../../client/pad/scorecard.ts';
import type { Kept } from '../../coach/coach-parts.ts';
import { useRoute } from '../routes.ts';
import { useRedrawOn } from '../widgets/use-redraw.ts';
import { MatchList } from './MatchList.tsx';
import { MatchScreen } from './MatchScreen.tsx';
import { ChangeRules, NewMatch } from './SetupScreens.tsx';
import './pad.css';

interface PadProps {
  /** It is read once, so it must be ready. */
  readonly pads: Kept<PadBook>;
  readonly houseRules?: readonly HouseRules[];
}

/** The score pad for real tiles: `#/pad`, `#/pad/new`, `#/pad/ID` and `#/pad/ID/rules`. */
export function Pad({ pads, houseRules = [] }: PadProps): ReactElement {
  const [keeper] = useState(() => new Keeper(pads));
  useRedrawOn(keeper);
  const { matches } = keeper;
  const cards = useMemo(() => matches.flatMap((match) => scorecardOf(match) ?? []), [matches]);
  const [, id, part] = useRoute();
  const card = cards.find(({ match }) => String(match.startedAt) === id);

  if (card && part === 'rules') return <ChangeRules keeper={keeper} card={card} />;
  if (card) return <MatchScreen key={id} keeper={keeper} card={card} cards={cards} />;
  if (id === 'new' || (!id && matches.length === 0))
    return <NewMatch keeper={keeper} last={cards.at(-1)} houseRules={houseRules} />;
  return <MatchList keeper={keeper} cards={cards} isLost={id !== undefined} />;
}
