import { QuickSegmenter } from '../../scripts/bundle/segmenter.ts';

// The build puts this in the place of Node's own, too.
Object.assign(Intl, { Segmenter: QuickSegmenter });
