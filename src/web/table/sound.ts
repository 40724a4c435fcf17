import { quietly } from '../../core/util/errors.ts';
import { preference, remember } from '../preferences.ts';

type Note = readonly [hertz: number, delay: number, seconds: number, volume: number];

const SOUNDS = {
  tile: [
    [1500, 0, 0.03, 0.05],
    [520, 0, 0.06, 0.08],
  ],
  draw: [[900, 0, 0.04, 0.03]],
  knock: [
    [190, 0, 0.08, 0.2],
    [170, 0.13, 0.08, 0.2],
  ],
  turn: [
    [660, 0.15, 0.25, 0.03],
    [880, 0.27, 0.4, 0.03],
  ],
} satisfies Record<string, readonly Note[]>;

/** The table's few quiet sounds. They are made here, so there is nothing to fetch. */
class Speaker {
  isOn = preference('sound') !== false;
  private context: AudioContext | undefined;

  turn(isOn: boolean): void {
    this.isOn = isOn;
    remember({ sound: isOn });
    this.wake();
  }

  /** A browser lets sound begin only in answer to a tap or a key. */
  wake(): void {
    if (!this.isOn) return;
    this.context ??= quietly(() => new AudioContext());
    if (this.context?.state !== 'running') this.context?.resume().catch(() => {});
  }

  play(sound: keyof typeof SOUNDS): void {
    const { context } = this;
    if (!this.isOn || context?.state !== 'running') return;
    for (const [frequency, delay, seconds, volume] of SOUNDS[sound]) {
      const [tone, level] = [new OscillatorNode(context, { frequency, type: 'triangle' }), new GainNode(context)];
      const start = context.currentTime + delay;
      level.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.001, start + seconds);
      tone.connect(level).connect(context.destination);
      tone.start(start);
      tone.stop(start + seconds);
    }
  }

  playMove(kind: string): void {
    this.play(kind === 'knock' || kind === 'pass' ? 'knock' : kind === 'draw' ? 'draw' : 'tile');
  }
}

export const speaker = new Speaker();
