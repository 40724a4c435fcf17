import { useEffect } from 'react';

/** Keeps the screen on, where the browser can. It drops the lock whenever the page is hidden. */
export function useWakeLock(isWanted: boolean): void {
  useEffect(() => {
    if (!isWanted || !('wakeLock' in navigator)) return;
    let lock: Promise<WakeLockSentinel | null> = Promise.resolve(null);
    const ask = (): void => {
      lock = lock
        .then((held) => (document.hidden || held?.released === false ? held : navigator.wakeLock.request()))
        // A low battery refuses it.
        .catch(() => null);
    };
    ask();
    document.addEventListener('visibilitychange', ask);
    // Safari gives the first one only after a tap.
    document.addEventListener('click', ask);
    return () => {
      document.removeEventListener('visibilitychange', ask);
      document.removeEventListener('click', ask);
      void lock.then((held) => held?.release());
    };
  }, [isWanted]);
}
