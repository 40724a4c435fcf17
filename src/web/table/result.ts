import { ratingsAfter } from '../../client/play/club-text.ts';
import { dailyLines } from '../../client/play/daily-text.ts';
import { m as company } from '../../client/play/multiplayer.en.ts';
import { tally, undecidedSeats } from '../../client/play/multiplayer-text.ts';
import type { Command, Live } from './live.ts';
import { m } from './messages.en.ts';

/** What a finished match has done to the tally or the ratings, and who would play again. */
export function resultLines({ t, controls, narrator: { names } }: Live): string[] {
  const { seat, club, owner, playback } = controls;
  const { multiplayer, own } = seat;
  const daily = owner?.dailyResult();
  if (!multiplayer) return daily ? dailyLines(t, playback.seen.game, daily) : [];
  if (club) return [ratingsAfter(seat, names)];
  const { willing } = multiplayer.company;
  const rematch = willing.includes(own[0])
    ? company.rematchAwaits({ people: names.people(undecidedSeats(multiplayer, playback.seen)) })
    : m.wantRematch({ people: names.people(willing) });
  return [tally(multiplayer, playback.seen, names), willing.length > 0 ? t(rematch) : ''].filter(Boolean);
}

/** The ways to another match that the room itself offers. */
export function rematches({ t, controls: { seat, owner } }: Live): Command[] {
  const { multiplayer, own } = seat;
  if (multiplayer) {
    const run = multiplayer.agreeToRematch;
    const isDone = multiplayer.company.willing.includes(own[0]);
    return run ? [{ label: t(m.rematch), key: 'n', isDone, run }] : [];
  }
  if (!owner) return [];
  return [
    { label: t(m.newDeal), key: 'n', run: () => owner.rematch(false) },
    { label: t(m.sameDeal), key: 's', run: () => owner.rematch(true) },
  ];
}
