import type { Readable } from 'node:stream';
import type { Decoded } from './decoder.ts';
import { Decoder } from './decoder.ts';

/** Decodes a terminal's input as it arrives, until the function that it returns is called. */
export function readKeys(stream: Readable, onInputs: (inputs: readonly Decoded[]) => void): () => void {
  const decoder = new Decoder();
  let timer: NodeJS.Timeout | undefined;

  function giveUp(waited: NodeJS.Timeout): void {
    // One more turn of the event loop reads what came while this program was busy.
    setImmediate(() => timer === waited && onInputs(decoder.giveUp()));
  }

  function onData(bytes: Buffer | string): void {
    clearTimeout(timer);
    const inputs = decoder.feed(Buffer.from(bytes));
    const { patience } = decoder;
    const waiting: NodeJS.Timeout | undefined =
      patience === null ? undefined : setTimeout(() => waiting && giveUp(waiting), patience);
    timer = waiting;
    onInputs(inputs);
  }

  stream.on('data', onData).resume();
  return () => {
    clearTimeout(timer);
    timer = undefined;
    stream.off('data', onData).pause();
  };
}
