import { presenterFor } from '../games/index.ts';
import type { KeyTip } from '../parts/Page.tsx';
import type { Story } from '../text/story.ts';
import type { Director } from './director.ts';

const ALWAYS: readonly KeyTip[] = [
  ['?', 'help'],
  ['q', 'quit'],
];

function choosingKeys({ cursor, sitting }: Director): KeyTip[] {
  const { slots } = cursor.choice;
  const numbers = slots.length > 9 ? '1-9…' : `1-${slots.length}`;
  const picking: KeyTip[] = slots.length > 1 ? [[`←→ ${numbers}`, sitting.match.game.pureLuck ? 'pick' : 'tile']] : [];
  const moving: KeyTip[] = slots.some((moves) => moves.length > 1) ? [['↑↓', 'move']] : [];
  return [...picking, ...moving, ['enter', 'play']];
}

function luckKeys({ sitting, autoplay, peeking }: Director): KeyTip[] {
  const peek: KeyTip[] = presenterFor(sitting.match.game).peekAt ? [['f', peeking ? 'no peeking' : 'peek']] : [];
  return [['a', autoplay ? 'stop' : 'auto'], ['e', 'to the end'], ...peek];
}

/** The keys that matter most right now. */
export function keysOnShow(director: Director): KeyTip[] {
  const { phase, sitting } = director;
  const { pureLuck } = sitting.match.game;
  const undo: KeyTip[] = sitting.match.steps.some(({ seat }) => sitting.humans.includes(seat)) ? [['u', 'undo']] : [];
  switch (phase) {
    case 'choosing':
      return [
        ...choosingKeys(director),
        ...(pureLuck ? luckKeys(director) : [...undo, ['h', 'hint'] as const]),
        ...ALWAYS,
      ];
    case 'waiting':
    case 'closing':
      return [['enter', 'hurry'], ['p', 'pace'], ...(pureLuck ? luckKeys(director) : undo), ...ALWAYS];
    case 'curtain':
      return [['enter', 'show my hand'], ...undo, ...ALWAYS];
    case 'summary':
      return [['enter', 'next round'], ['l', 'the moves'], ...undo, ...ALWAYS];
    case 'over':
      return [
        ['n', 'new deal'],
        ['s', 'same seed'],
        ...(pureLuck ? [] : [['v', 'review'] as const]),
        ['r', 'replay'],
        ...undo,
        ...ALWAYS,
      ];
  }
}

export function allKeys({ sitting }: Director, canGoBack: boolean): KeyTip[] {
  const { game } = sitting.match;
  const when = (wanted: unknown, ...keys: KeyTip[]): KeyTip[] => (wanted ? keys : []);
  return [
    ['←→ 1-9', game.pureLuck ? 'pick' : 'pick a tile (then 0, - and =)'],
    ['↑↓', 'pick one of its moves'],
    ['enter', 'play it, or hurry a bot'],
    ['u', 'undo your last decision'],
    ...when(!game.pureLuck, ['tab', 'next tile that can be played'], ['h', 'hint: what a hard bot would do']),
    ...when(game.pureLuck, ['a', 'start or stop autoplay'], ['e', 'run to the end']),
    ...when(presenterFor(game).peekAt, ['f', 'show or hide face-down tiles']),
    ['l', "list this round's moves"],
    ['p', "change the bots' pace"],
    ['c', 'turn the coach on or off'],
    ...when(canGoBack, ['esc', 'back to the menu']),
    ['q', 'quit; every move is saved'],
  ];
}

export function promptFor({ phase, sitting, autoplay }: Director, story: Story): string {
  const seat = sitting.match.seatToMove();
  if (phase === 'closing') return 'The round is over.';
  if (seat === null) return 'The match is over.';
  if (phase === 'curtain') return `Pass the keyboard to ${story.names.of(seat)}.`;
  if (phase === 'choosing') return story.turnOf(seat);
  return autoplay ? 'Autoplay is on.' : `${story.turnOf(seat)}…`;
}

export function coachLine({ phase, sitting, viewer, cursor: { choice } }: Director): string | undefined {
  const { match, coaching } = sitting;
  if (!coaching || phase === 'over' || phase === 'closing') return undefined;
  if (phase === 'curtain') return 'Everyone else looks away; then Enter shows your hand.';
  if (phase === 'summary') return 'Points add up from round to round. c turns these tips off and on.';
  const move = choice.move ?? choice.slots.flat()[0] ?? null;
  return presenterFor(match.game).coach(match.view(viewer), move);
}
