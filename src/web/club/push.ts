import type { Lobby } from '../../client/lobby.ts';
import type { Message } from '../../core/language/message.ts';
import { Failure } from '../../core/util/errors.ts';
import { language } from '../language.ts';
import { registerServiceWorker } from '../offline/register.ts';
import { m } from './messages.en.ts';

/** Why this browser can be sent no notices, and what would change that. Null if it can. */
export function whyNoPush(): Message | null {
  if (!isSecureContext) return m.pushNeedsHttps;
  if (!('PushManager' in window)) return 'standalone' in navigator ? m.pushNeedsHomeScreen : m.pushUnknown;
  return Notification.permission === 'denied' ? m.pushDenied : null;
}

const subscriptionNow = async (): Promise<PushSubscription | null> =>
  (await (await navigator.serviceWorker.getRegistration())?.pushManager.getSubscription()) ?? null;

function hand(lobby: Lobby, subscription: PushSubscription): Promise<void> {
  const { p256dh = '', auth = '' } = subscription.toJSON().keys ?? {};
  return lobby.ask('subscribe', { endpoint: subscription.endpoint, p256dh, auth, language: language.id });
}

export const hasPush = async (): Promise<boolean> => !whyNoPush() && (await subscriptionNow()) !== null;

/** Tells the club again, since a browser's address may change. One that was made for another key of the club's is of no use. */
export async function renewPush(lobby: Lobby): Promise<void> {
  const subscription = whyNoPush() ? null : await subscriptionNow();
  if (!subscription) return;
  const madeFor = btoa(String.fromCharCode(...new Uint8Array(subscription.options.applicationServerKey ?? [])));
  const key = await lobby.ask('push-key', {});
  if (madeFor.replace(/[^a-z\d]/gi, '') === key.replace(/[^a-z\d]/gi, '')) await hand(lobby, subscription);
  else await subscription.unsubscribe();
}

export async function stopPush(lobby: Lobby): Promise<void> {
  const subscription = await subscriptionNow();
  if (!subscription) return;
  await lobby.ask('unsubscribe', { endpoint: subscription.endpoint });
  await subscription.unsubscribe();
}

export async function startPush(lobby: Lobby): Promise<void> {
  // Safari asks only in answer to a tap, so nothing may be waited for before this.
  if ((await Notification.requestPermission()) !== 'granted') throw new Failure(m.pushDenied);
  const applicationServerKey = await lobby.ask('push-key', {});
  await registerServiceWorker();
  const { pushManager } = await navigator.serviceWorker.ready;
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey }).catch(() => null);
  if (!subscription) throw new Failure(m.pushUnreachable);
  await hand(lobby, subscription).catch(async (error: unknown) => {
    await subscription.unsubscribe();
    throw error;
  });
}

/** A locked phone keeps its connection for a while, and must count as away meanwhile. Returns a way to stop. */
export function tellWhenHidden(lobby: Lobby): () => void {
  const tell = (): void => void lobby.ask('hide', { isHidden: document.hidden }).catch(() => {});
  const stopListening = lobby.subscribe(({ kind }) => kind === 'snapshot' && document.hidden && tell());
  document.addEventListener('visibilitychange', tell);
  if (document.hidden) tell();
  return () => {
    stopListening();
    document.removeEventListener('visibilitychange', tell);
  };
}
