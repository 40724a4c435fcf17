import type { Languages } from '../../../core/language/languages.ts';
import type { Message } from '../../../core/language/message.ts';
import { attempt, Failure } from '../../../core/util/errors.ts';
import { TokenBucket } from '../../../core/util/token-bucket.ts';
import { m } from '../../../room/club.en.ts';
import type { Subscription } from '../../../room/lobby-messages.ts';
import type { PushNotice } from '../../../room/page-messages.ts';
import { type Wording, worded } from '../../../room/wording.ts';
import type { ClubStore } from '../store/club-store.ts';
import { type ClubSettings, readSettings, writeSettings } from '../store/settings.ts';
import { isPushService } from './push-services.ts';

const PATIENCE_MS = 10_000;
/** A service that is down would otherwise fill the log. */
const FAULTS_LOGGED = { perSecond: 1 / 60, burst: 5 };
const EXPIRED = [404, 410];

interface Push {
  readonly title: Wording;
  readonly body: Message;
  readonly table: number;
  /** After this long it is of no use, and a service that has not delivered it drops it. */
  readonly lastsMs: number;
}

/** Sends notices to members' browsers, by Web Push. Nothing waits for it. */
export class Pusher {
  private readonly faults = new TokenBucket(FAULTS_LOGGED.perSecond, FAULTS_LOGGED.burst);

  constructor(
    private readonly store: ClubStore,
    private readonly languages: Languages,
    private readonly log: (line: string) => void,
  ) {}

  async publicKey(): Promise<string> {
    return (await this.keys()).publicKey;
  }

  subscribe(member: number, subscription: Subscription): void {
    if (!isPushService(subscription.endpoint)) throw new Failure(m.unknownPushService);
    this.store.subscriptions.add(member, subscription);
  }

  send(member: number, push: Push): void {
    for (const subscription of this.store.subscriptions.of(member))
      this.post(subscription, push)
        .catch((error: { statusCode?: number; message: string }) => {
          const { endpoint } = subscription;
          if (EXPIRED.includes(error.statusCode ?? 0)) this.store.subscriptions.remove(member, endpoint);
          else if (this.faults.tryOne())
            this.log(`a notice did not reach ${new URL(endpoint).host}: ${error.statusCode ?? error.message}`);
        })
        .catch(() => {});
  }

  private async keys(): Promise<ClubSettings['pushKeys']> {
    const { generateVAPIDKeys } = await import('web-push');
    const { database } = this.store;
    const { pushKeys: stored } = readSettings(database);
    const pushKeys = stored ?? generateVAPIDKeys();
    const fault = !stored && attempt(() => writeSettings(database, { pushKeys }));
    if (fault) throw new Failure(m.cannotSave({ cause: fault.reason }));
    return pushKeys;
  }

  /** The library follows no redirect, and takes one for a failure. */
  private async post(
    { endpoint, language, ...keys }: Subscription,
    { title, body, table, lastsMs }: Push,
  ): Promise<void> {
    const t = this.languages[language];
    const { sendNotification } = await import('web-push');
    const { url } = readSettings(this.store.database).address ?? {};
    const payload: PushNotice = { title: worded(t, title), body: t(body), table };
    await sendNotification({ endpoint, keys }, JSON.stringify(payload), {
      vapidDetails: { ...(await this.keys()), subject: url?.startsWith('https:') ? url : 'https://127.0.0.1' },
      TTL: Math.ceil(lastsMs / 1000),
      // A later notice of the same table takes the place of one that has not been delivered.
      topic: Buffer.from(`table-${table}`).toString('base64url'),
      urgency: 'high',
      timeout: PATIENCE_MS,
    });
  }
}
