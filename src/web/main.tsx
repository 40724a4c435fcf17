import { guardTaps } from './widgets/tap-guard.ts';

guardTaps();
