import type { LineMove, LineView } from '../../../games/line/state.ts';
import type { PartnerOptions } from '../../../games/partner/options.ts';
import { capitalised } from '../../../util/text.ts';
import { backs, lying } from '../../art/domino.ts';
import { beside } from '../../art/picture.ts';
import type { Presenter } from '../../parts/presenter.ts';
import { chainLayout } from '../line/chain-picture.ts';
import { lineReasons } from '../line/reasons.ts';
import { lineTable } from '../line/Table.tsx';
import { partnerLesson } from './lesson.ts';
import { partnerWords } from './words.ts';
export const partnerPresenter: Presenter<LineView<PartnerOptions>, LineMove> = {
  ...partnerWords,
  newTable: () => lineTable({ counterClockwise: true }),
  layout: chainLayout,
  reasons: lineReasons(),
  lesson: partnerLesson,
  rows: () => 19,
  mainOption: 'style',
  variety: ({ style }) => style.split('-').map(capitalised).join(' '),
  emblem: () => beside([backs(3, 9), lying(5, 3, 'pips'), backs(3, 9)], 2),
};
