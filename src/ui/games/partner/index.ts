import type { ChainMove, ChainView } from '../../../games/chain/state.ts';
import type { PartnerOptions } from '../../../games/partner/options.ts';
import { capitalised } from '../../../util/text.ts';
import { backs, lying } from '../../drawing/domino.ts';
import { beside } from '../../drawing/picture.ts';
import { chainLayout } from '../chain/chain-picture.ts';
import { chainReasons } from '../chain/reasons.ts';
import { chainRenderer } from '../chain/Table.tsx';
import type { Presenter } from '../presenter.ts';
import { partnerLesson } from './lesson.ts';
import { partnerWords } from './words.ts';
export const partnerPresenter: Presenter<ChainView<PartnerOptions>, ChainMove> = {
  ...partnerWords,
  newRenderer: () => chainRenderer({ counterClockwise: true }),
  layout: chainLayout,
  reasons: chainReasons(),
  lesson: partnerLesson,
  rows: () => 19,
  mainOption: 'style',
  variety: ({ style }) => style.split('-').map(capitalised).join(' '),
  emblem: () => beside([backs(3, 9), lying(5, 3, 'pips'), backs(3, 9)], 2),
};
