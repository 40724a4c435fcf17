/** Null on plain `http`, where a browser allows none. */
export const registerServiceWorker = async (): Promise<ServiceWorkerRegistration | null> =>
  (await navigator.serviceWorker?.register('service-worker.js')) ?? null;

/** Looks for a new version, and until `signal` says that a match has begun, takes it up as soon as it is all here. */
export async function takeUpNewVersion(signal: AbortSignal): Promise<void> {
  const registration = await registerServiceWorker();
  if (!registration) return;
  function offer(): void {
    const { waiting, installing, active } = registration ?? {};
    installing?.addEventListener('statechange', offer, { signal });
    if (signal.aborted || !waiting || !active) return;
    // The old version's files go once the new one is in charge, so the page must follow, wherever it is by then.
    navigator.serviceWorker.oncontrollerchange = () => location.reload();
    waiting.postMessage('take over');
  }
  registration.addEventListener('updatefound', offer, { signal });
  offer();
  await registration.update();
}
