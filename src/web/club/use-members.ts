import { useCallback, useState } from 'react';
import type { Lobby } from '../../client/lobby.ts';
import type { MemberEntry } from '../../room/lobby-messages.ts';
import { useAnswer, useAttempts } from '../widgets/use-request.ts';

interface Members {
  /** Undefined until the club has answered. */
  readonly members?: readonly MemberEntry[];
  readonly trouble: string;
  toggleMute(member: MemberEntry): void;
}

/** The members as they were when the screen was opened, so that no row moves under a finger. Only muting changes them. */
export function useMembers(lobby: Lobby, onlyHere = false): Members {
  const listed = useAnswer(useCallback(() => lobby.ask('members', { onlyHere }), [lobby, onlyHere]));
  const [mutings, setMutings] = useState<ReadonlyMap<string, boolean>>(new Map());
  const { trouble, attempt } = useAttempts();
  return {
    members: listed.value?.map((member) => ({ ...member, isMuted: mutings.get(member.name) ?? member.isMuted })),
    trouble: listed.trouble || trouble,
    toggleMute: ({ name, isMuted }) =>
      attempt(async () => {
        await lobby.ask('mute', { name, isMuted: !isMuted });
        setMutings(new Map(mutings).set(name, !isMuted));
      }),
  };
}
