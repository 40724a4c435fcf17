import type { Controls } from '../../client/play/controls.ts';
import type { Narrator } from '../../client/words/narrator.ts';
import { isHuman } from '../../core/match/seats.ts';
import { presenterFor } from '../../games/presenters.ts';
import type { KeyTip } from '../../games/shared/picking.ts';
import { bestPlayKey } from '../analysis/position-pages.tsx';
import { widthOf } from '../drawing/picture.ts';
import { drawingOf } from '../tables/drawings.ts';
import { when } from '../widgets/Page.tsx';

const DEAL_AGAIN: readonly KeyTip[] = [
  ['n', 'new deal'],
  ['s', 'same seed'],
];

function choosingKeys({ cursor, playback, picker }: Controls): KeyTip[] {
  const own = picker.pickingTip?.(cursor.choice);
  if (own) return [own, ['enter', 'choose']];

  const { slots } = cursor.choice;
  const numbers = slots.length > 9 ? '1-9…' : `1-${slots.length}`;
  const picking: KeyTip[] = slots.length > 1 ? [[`←→ ${numbers}`, playback.seen.game.pureLuck ? 'pick' : 'tile']] : [];
  const moving: KeyTip[] = slots.some((moves) => moves.length > 1) ? [['↑↓', 'move']] : [];
  return [...picking, ...moving, ['enter', 'play']];
}

/** The keys that matter most right now. */
export function keysOnShow(controls: Controls): KeyTip[] {
  const { seat, picker, playback } = controls;
  const { phase, autoplay, seen } = playback;
  const { pureLuck } = seen.game;
  const undo = when(seat.allowsHelp && seen.steps.some((step) => seat.own.includes(step.seat)), ['u', 'undo']);
  const bestPlay = bestPlayKey(controls.advice);
  const luck: KeyTip[] = [
    ['a', autoplay ? 'stop' : 'auto'],
    ['e', 'to the end'],
  ];
  const own = (picker.keys?.() ?? []).flatMap(({ key, tip }) => when(tip, [key, tip ?? '']));
  const always: KeyTip[] = [
    ...when(seat.multiplayer, ['m', 'say']),
    ...when(controls.club && seat.own.length > 0 && !seen.over && !pureLuck, ['g', 'give up']),
    ['?', 'help'],
    controls.club ? ['esc', 'lobby'] : ['q', 'quit'],
  ];
  const waitsForAPerson =
    seat.multiplayer && phase === 'waiting' && isHuman(seen.seats[seen.seatToMove(playback.shown) ?? 0]);
  switch (phase) {
    case 'choosing':
      return [
        ...choosingKeys(controls),
        ...when(controls.certainHand, ['e', 'lay down']),
        ...(pureLuck
          ? luck
          : [
              ...(bestPlay.length > 0 ? bestPlay : undo),
              ...when(seat.allowsHelp, ['h', controls.advice ? 'all moves' : 'hint']),
            ]),
        ...own,
        ...always,
      ];
    case 'waiting':
    case 'closing':
      return [
        ...when(!waitsForAPerson, ['enter', 'hurry'], ['p', 'pace']),
        ...(pureLuck ? luck : undo),
        ...own,
        ...always,
      ];
    case 'curtain':
      return [['enter', 'show my hand'], ...undo, ...always];
    case 'summary':
      return [
        ['enter', 'next round'],
        ...when(!seat.multiplayer, ['v', 'review']),
        ['l', 'the moves'],
        ...undo,
        ...always,
      ];
    case 'over':
      return [
        ...(seat.multiplayer ? when(seat.own.length > 0, ['n', 'rematch']) : DEAL_AGAIN),
        ...(pureLuck ? [] : [['v', 'review'] as const]),
        ['r', 'replay'],
        ...undo,
        ...always,
      ];
  }
}

/** Adds Esc before the last key, which is `q`, if the line has room for it. */
export function withWayBack(keys: readonly KeyTip[], columns: number): readonly KeyTip[] {
  const more = keys.toSpliced(-1, 0, ['esc', 'back']);
  return widthOf(more.map((tip) => tip.join(' ')).join('  ')) <= columns ? more : keys;
}

/** The keys that open a page about the match. */
export function pageKeys({ seat, club, playback: { seen, phase } }: Controls): KeyTip[] {
  const isInRound = phase !== 'summary' && phase !== 'over';
  return [
    ...when(isInRound && !seen.game.pureLuck, ['i', 'tracker']),
    ...when(phase !== 'summary', ['l', 'moves']),
    ...when(isInRound && drawingOf(seen.game).layout, ['z', 'all tiles']),
    ...when(seat.multiplayer, ['w', 'players']),
    ...when(club && seat.own.length > 0 && !seen.over, ['g', 'give up']),
  ];
}

export function allKeys({ seat, picker, playback, club }: Controls, canGoBack: boolean): KeyTip[] {
  const { game } = playback.seen;
  const picksTiles = !picker.hasOneSlot;
  return [
    ...when(picksTiles, ['←→ 1-9', game.pureLuck ? 'pick' : 'pick a tile (then 0, - and =)']),
    ['↑↓', picksTiles ? 'pick one of its moves' : 'pick a move'],
    ['enter', 'play, draw, or hurry a bot'],
    ...when(seat.allowsHelp, ['u', 'undo your last decision']),
    ...when(!game.pureLuck && picksTiles, ['tab', 'next tile that can be played']),
    ...when(!game.pureLuck && seat.allowsHelp, ['h', 'hint; again, every move']),
    ...when(game.pureLuck, ['a', 'start or stop autoplay'], ['e', 'run to the end']),
    ...when(presenterFor(game).layDown, ['e', 'lay down a certain hand']),
    ...(picker.keys?.() ?? []).map(({ key, help }): KeyTip => [key, help]),
    ...when(seat.multiplayer, ['m', 'say something to the others'], ['w', 'see who is here, and the chat']),
    ...when(club && seat.own.length > 0, ['g', 'resign, or call the match off']),
    ...when(seat.multiplayer?.host, ['b', 'let a bot play for the absent']),
    ...when(!game.pureLuck, ['i', 'track the unseen tiles']),
    ['l', "list this round's moves"],
    ...when(drawingOf(game).layout, ['z', 'see every tile on the table']),
    ['p', "change the bots' pace"],
    ['c', 'turn the coach on or off'],
    ...when(!game.pureLuck, ['k', 'hide or show the + marks'], ['v', 'review a finished round']),
    ['click', 'a tile, then where it goes'],
    ['x', 'turn the mouse off or on'],
    ...when(canGoBack, ['esc', club ? 'back to the lobby' : 'back to the menu']),
    ['q', 'quit; every move is saved'],
  ];
}

export function promptFor({ playback, seat: { own } }: Controls, narrator: Narrator): string {
  const { phase, seen, shown, autoplay } = playback;
  const seat = seen.seatToMove(shown);
  if (phase === 'closing') return 'The round is over.';
  if (seat === null) return seen.resigned.length > 0 ? 'The match is over.' : narrator.verdict();
  if (phase === 'curtain') return `Pass the keyboard to ${narrator.names.of(seat)}.`;
  if (phase === 'choosing') return own.length === 1 ? 'Your turn' : narrator.turnOf(seat);
  const automatic = phase === 'waiting' && own.length === 1 && playback.automatic.moveAt(shown);
  if (automatic && playback.automatic.isLaidDown(shown)) return 'You lay the hand down…';
  if (automatic)
    return automatic.kind === 'draw' ? 'Nothing fits, so you draw…' : 'You have no move, so the turn passes…';
  return autoplay ? 'Autoplay is on.' : `${narrator.turnOf(seat)}…`;
}

export function coachLine(controls: Controls): string | undefined {
  const tip = tipFor(controls);
  if (tip && controls.coach.mayGive(tip)) return tip;
  const { phase, seen, shown } = controls.playback;
  return phase === 'choosing' ? presenterFor(seen.game).shortcut?.(seen.view(shown)) : undefined;
}

function tipFor({ playback, coach, cursor: { choice, marks } }: Controls): string | undefined {
  const { phase, seen, shown } = playback;
  if (!coach.on || phase === 'over' || phase === 'closing') return undefined;
  if (phase === 'curtain') return 'Everyone else looks away; then Enter shows your hand.';
  if (phase === 'summary') return 'Scores add up from round to round. c turns these tips off and on.';
  const move = choice.move ?? choice.slots.flat()[0] ?? null;
  // A tip about a tile would say whether it scores.
  const givesItAway = !marks && move !== null && 'tile' in move && move.tile !== null;
  return presenterFor(seen.game).coach(seen.view(shown), givesItAway ? null : move);
}
