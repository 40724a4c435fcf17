import { useEffect, useRef } from 'react';

/** How long `1` waits to see whether it begins `10`. */
const NEXT_DIGIT_MS = 600;

/**
 * Chooses among items by keys that may be several digits long. One that begins another is pointed at, and is chosen
 * after a moment. Returns a function that takes each key pressed, and says whether it had a use for it.
 */
export function useTypedKey<T extends { readonly key: string }>(
  items: readonly T[],
  pointAt: (item: T) => void,
  choose: (item: T) => void,
): (name: string) => boolean {
  const begun = useRef<{ readonly key: string; readonly timer: NodeJS.Timeout } | null>(null);
  useEffect(() => () => clearTimeout(begun.current?.timer), []);

  return (name) => {
    const typed = [`${begun.current?.key ?? ''}${name}`, name];
    clearTimeout(begun.current?.timer);
    begun.current = null;
    const [item] = typed.flatMap((text) => items.find(({ key }) => key === text) ?? []);
    if (!item) return false;
    if (items.some(({ key }) => key !== item.key && key.startsWith(item.key))) {
      pointAt(item);
      const timer = setTimeout(() => {
        begun.current = null;
        choose(item);
      }, NEXT_DIGIT_MS);
      begun.current = { key: item.key, timer };
    } else choose(item);
    return true;
  };
}
