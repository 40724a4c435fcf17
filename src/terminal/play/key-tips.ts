import type { Controls } from '../../client/play/controls.ts';
import { coachsTip, whyUnasked } from '../../client/play/prompts.ts';
import type { Narrator } from '../../client/words/narrator.ts';
import type { Language, Message } from '../../core/language/message.ts';
import { isHuman } from '../../core/match/seats.ts';
import { presenterFor } from '../../games/presenters.ts';
import type { KeyTip } from '../../games/shared/picking.ts';
import { bestPlayKey } from '../analysis/position-pages.tsx';
import { widthOf } from '../drawing/picture.ts';
import { drawingOf } from '../tables/drawings.ts';
import { CHAT_TIP, when } from '../widgets/Page.tsx';
import { m as keys } from './keys.en.ts';
import { m } from './messages.en.ts';

const DEAL_AGAIN: readonly KeyTip[] = [
  ['n', keys.newDeal],
  ['s', keys.sameSeed],
];

function choosingKeys({ cursor, playback, picker }: Controls): KeyTip[] {
  const own = picker.pickingTip?.(cursor.choice);
  if (own) return [own, ['enter', keys.choose]];

  const { slots } = cursor.choice;
  const numbers = slots.length > 9 ? '1-9…' : `1-${slots.length}`;
  const picking: KeyTip[] =
    slots.length > 1 ? [[`←→ ${numbers}`, playback.seen.game.pureLuck ? keys.pick : keys.tile]] : [];
  const moving: KeyTip[] = slots.some((moves) => moves.length > 1) ? [['↑↓', keys.move]] : [];
  return [...picking, ...moving, ['enter', keys.play]];
}

/** The keys that matter most right now. */
export function keysOnShow(controls: Controls): KeyTip[] {
  const { seat, picker, playback } = controls;
  const { phase, autoplay, seen } = playback;
  const { pureLuck } = seen.game;
  const undo = when(seat.allowsHelp && seen.steps.some((step) => seat.own.includes(step.seat)), ['u', keys.undo]);
  const bestPlay = bestPlayKey(controls.advice);
  const luck: KeyTip[] = [
    ['a', autoplay ? keys.stop : keys.auto],
    ['e', keys.toTheEnd],
  ];
  const own = (picker.keys?.() ?? []).flatMap(({ key, tip }) => (tip ? [[key, tip] as const] : []));
  const always: KeyTip[] = [
    ...when(seat.multiplayer, CHAT_TIP),
    ...when(controls.club && seat.own.length > 0 && !seen.over && !pureLuck, ['g', keys.giveUp]),
    ['?', keys.help],
    controls.club ? ['esc', keys.lobby] : ['q', keys.quit],
  ];
  const waitsForAPerson =
    seat.multiplayer && phase === 'waiting' && isHuman(seen.seats[seen.seatToMove(playback.shown) ?? 0]);
  switch (phase) {
    case 'choosing':
      return [
        ...choosingKeys(controls),
        ...when(controls.certainHand, ['e', keys.layDown]),
        ...(pureLuck
          ? luck
          : [
              ...(bestPlay.length > 0 ? bestPlay : undo),
              ...when(seat.allowsHelp, ['h', controls.advice ? keys.allMoves : keys.hint]),
            ]),
        ...own,
        ...always,
      ];
    case 'waiting':
    case 'closing':
      return [
        ...when(!waitsForAPerson, ['enter', keys.hurry], ['p', keys.pace]),
        ...(pureLuck ? luck : undo),
        ...own,
        ...always,
      ];
    case 'curtain':
      return [['enter', keys.showHand], ...undo, ...always];
    case 'summary':
      return [
        ['enter', keys.nextRound],
        ...when(!seat.multiplayer, ['v', keys.review]),
        ['l', keys.theMoves],
        ...undo,
        ...always,
      ];
    case 'over':
      return [
        ...(seat.multiplayer ? when(seat.own.length > 0, ['n', keys.rematch]) : DEAL_AGAIN),
        ...(pureLuck ? [] : [['v', keys.review] as const]),
        ['r', keys.replay],
        ...undo,
        ...always,
      ];
  }
}

/** Adds Esc before the last key, which is `q`, if the line has room for it. */
export function withWayBack(t: Language, tips: readonly KeyTip[], columns: number): readonly KeyTip[] {
  const more = tips.toSpliced(-1, 0, ['esc', keys.back]);
  return widthOf(more.map(([key, action]) => `${key} ${t(action)}`).join('  ')) <= columns ? more : tips;
}

export function allKeys({ seat, picker, playback, club }: Controls, canGoBack: boolean): KeyTip[] {
  const { game } = playback.seen;
  const picksTiles = !picker.hasOneSlot;
  return [
    ...when(picksTiles, ['←→ 1-9', game.pureLuck ? keys.pick : keys.helpPickTile]),
    ['↑↓', picksTiles ? keys.helpPickItsMove : keys.helpPickMove],
    ['enter', keys.helpEnter],
    ...when(seat.allowsHelp, ['u', keys.helpUndo]),
    ...when(!game.pureLuck && picksTiles, ['tab', keys.helpTab]),
    ...when(!game.pureLuck && seat.allowsHelp, ['h', keys.helpHint]),
    ...when(game.pureLuck, ['a', keys.helpAuto], ['e', keys.helpToTheEnd]),
    ...when(presenterFor(game).layDown, ['e', keys.helpLayDown]),
    ...(picker.keys?.() ?? []).map(({ key, help }): KeyTip => [key, help]),
    ...when(seat.multiplayer, ['m', keys.helpSay], ['w', keys.helpPlayers]),
    ...when(club && seat.own.length > 0, ['g', keys.helpGiveUp]),
    ...when(seat.multiplayer?.host, ['b', keys.helpBot]),
    ...when(!game.pureLuck, ['i', keys.helpTracker]),
    ['l', keys.helpMoves],
    ...when(drawingOf(game).layout, ['z', keys.helpAllTiles]),
    ['p', keys.helpPace],
    ['c', keys.helpCoach],
    ...when(!game.pureLuck, ['k', keys.helpMarks], ['v', keys.helpReview]),
    ['click', keys.helpClick],
    ['x', keys.helpMouse],
    ...when(canGoBack, ['esc', club ? keys.helpLobby : keys.helpMenu]),
    ['q', keys.helpQuit],
  ];
}

export function promptFor(controls: Controls, narrator: Narrator): string {
  const { phase, seen, shown } = controls.playback;
  const { own } = controls.seat;
  const { names } = narrator;
  const { t } = names;
  const seat = seen.seatToMove(shown);
  if (phase === 'closing') return t(m.roundOver);
  if (seat === null) return seen.resigned.length > 0 ? t(m.matchOver) : narrator.verdict();
  if (phase === 'curtain') return t(m.passKeyboard({ who: names.person(seat) }));
  if (phase === 'choosing') return own.length === 1 ? t(m.yourTurn) : narrator.turnOf(seat);
  const unasked = whyUnasked(controls);
  return unasked ? t(unasked) : `${narrator.turnOf(seat)}…`;
}

export function coachLine(t: Language, controls: Controls): string | undefined {
  const tip = tipFor(controls);
  if (tip && controls.coach.mayGive(t(tip))) return t(tip);
  const { phase, seen, shown } = controls.playback;
  const shortcut = phase === 'choosing' ? presenterFor(seen.game).shortcut?.(seen.view(shown)) : undefined;
  return shortcut && t(shortcut);
}

function tipFor(controls: Controls): Message | undefined {
  const { coach } = controls;
  const { phase } = controls.playback;
  if (!coach.on || phase === 'over' || phase === 'closing') return undefined;
  if (phase === 'curtain') return m.curtainTip;
  if (phase === 'summary') return m.summaryTip;
  return coachsTip(controls);
}
