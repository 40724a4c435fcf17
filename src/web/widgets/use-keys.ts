import { useEffect, useEffectEvent } from 'react';

/** A key's name as the terminal has it: `left`, `enter`, `esc`, or its character. */
const nameOf = (key: string): string =>
  key.length === 1 ? key : key.toLowerCase().replace('arrow', '').replace('escape', 'esc');

/** Whether the element that has the focus does something of its own with a key. */
function takes(element: Element, name: string): boolean {
  if (element.matches('input[type="range"]')) return /^(left|right|up|down|home|end|page)/.test(name);
  if (element.matches('input, textarea, select')) return true;
  return (name === 'enter' || name === ' ') && element.matches('button, a, summary');
}

/** Hands a screen the keys that nothing on it takes. `press` answers whether it has used one. One that `isOnTop` is asked first. */
export function useKeys(press: (name: string) => boolean, isOnTop = false): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const name = nameOf(event.key);
    if (
      event.defaultPrevented ||
      event.ctrlKey ||
      event.metaKey ||
      event.altKey ||
      document.querySelector('dialog[open]')
    )
      return;
    if (!takes(event.target as Element, name) && press(name)) event.preventDefault();
  });
  useEffect(() => {
    addEventListener('keydown', onKey, isOnTop);
    return () => removeEventListener('keydown', onKey, isOnTop);
  }, [isOnTop]);
}
