import type { Presenter } from '../shared/presenter.ts';
import type { KargulMove, KargulView } from './rules.ts';
import { kargulWords } from './words.ts';

export const kargulPresenter: Presenter<KargulView, KargulMove> = kargulWords;
