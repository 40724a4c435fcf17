import { useRef } from 'react';
import type { Conversation } from '../../client/seat/multiplayer.ts';
import type { ChatLine } from '../../room/chat.ts';

const keyOf = ({ at, from }: ChatLine): string => `${at} ${from.id}`;

/** What has been said since the table was opened, and since the chat was last in sight. */
export function useUnread(chat: Conversation | undefined, isInSight: boolean): readonly ChatLine[] {
  const messages = chat?.messages ?? [];
  // By key, since a snapshot brings the same lines anew, and the end of a match puts an onlooker's among them.
  const read = useRef<ReadonlySet<string>>(null);
  if (isInSight || !read.current) read.current = new Set(messages.map(keyOf));
  return messages.filter((line) => !read.current?.has(keyOf(line)));
}
