export const DOUBLE_TAP = { ms: 450, pixels: 30 };

/** What is meant to be tapped again and again. A button such as a stepper says so with `data-repeats`. */
const REPEATS = 'input, textarea, [data-repeats]';

interface Tap {
  readonly x: number;
  readonly y: number;
  readonly at: number;
  readonly repeater: Element | null;
}

const tapOf = ({ clientX: x, clientY: y, timeStamp: at, target }: PointerEvent): Tap => ({
  ...{ x, y, at },
  repeater: target instanceof Element ? target.closest(REPEATS) : null,
});

const isEcho = (first: Tap, second: Tap): boolean =>
  second.at - first.at < DOUBLE_TAP.ms &&
  Math.hypot(second.x - first.x, second.y - first.y) < DOUBLE_TAP.pixels &&
  (second.repeater === null || second.repeater !== first.repeater);

/**
 * Drops the second half of a double tap, anywhere on the page. By then the first half has put something else under
 * the finger, or given the same button another meaning.
 */
export function guardTaps(): void {
  let last: Tap | null = null;
  let isDropping = false;

  function drop(event: Event): void {
    if (!isDropping) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }
  function on<K extends keyof WindowEventMap>(type: K, listener: (event: WindowEventMap[K]) => void): void {
    addEventListener(type, listener, { capture: true });
  }

  on('pointerdown', (event) => {
    isDropping = event.isPrimary && last !== null && isEcho(last, tapOf(event));
    drop(event);
  });
  on('pointerup', (event) => {
    if (!isDropping) last = tapOf(event);
    drop(event);
  });
  on('mousedown', drop);
  on('click', (event) => {
    // A click that a key made has no count.
    if (event.detail > 0) drop(event);
    isDropping = false;
  });
}
