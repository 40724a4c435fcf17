import type { Unit } from '../../core/game/game.ts';
import { counted, listed } from '../../core/language/english.ts';
import { messages } from '../../core/language/message.ts';
import { grouped } from '../../core/util/text.ts';

type Names = { names: readonly string[] };
type Scores = { scores: readonly { name: string; score: number }[] };
type Goal = { target: number | undefined; rounds: number | undefined; unit: Unit; lowWins: boolean };

const scored = ({ scores }: Scores): string => scores.map(({ name, score }) => `${name} ${grouped(score)}`).join(', ');

export const m = messages('pad', {
  notSaved: ({ cause }: { cause: string }) => `That was not saved, so the pad is as it was: ${cause}`,
  changedElsewhere: 'That was not saved, as this match has been changed in another tab. The pad now shows that change.',
  sameName: ({ name }: { name: string }) => `Two players are called ${name}. Add a letter to tell them apart.`,

  player: ({ number }: { number: number }) => `Player ${number}`,
  partners: ({ names }: Names) => names.join(' & '),
  either: ({ names }: Names) => listed(names, 'or'),
  whoScored: 'Who scored?',

  gameAndVariety: ({ game, variety }: { game: string; variety: string }) => `${game}, ${variety}`,
  goal: ({ target, rounds, unit, lowWins }: Goal) =>
    [target && `First to ${counted(target, unit)}`, rounds && counted(rounds, 'round'), lowWins && 'lowest wins']
      .filter(Boolean)
      .join(', '),

  weWin: 'We win!',
  theyWin: 'They win!',
  wins: ({ name, isPair }: { name: string; isPair: boolean }) => `${name} ${isPair ? 'win' : 'wins'}!`,
  sharedWin: ({ names }: Names) => `${listed(names)} share the win!`,
  draw: 'It is a draw!',

  scores: scored,
  tally: (scores: Scores) => `Matches won: ${scored(scores)}`,
  line: (line: Scores & { round: number; notes: readonly string[]; isCounted: boolean }) =>
    [
      `Round ${line.round}: ${scored(line) || 'no score'}`,
      ...line.notes,
      ...(line.isCounted ? [] : ['Not counted']),
    ].join('. '),
  /** With no `verdict`, the match is still in play. */
  result: (result: { title: string; scores: string; verdict: string | null; tally: string | null }) =>
    `Dominoes (${result.title})${result.verdict ? `. ${result.verdict}` : ', so far:'} ${result.scores}.${result.tally ? ` ${result.tally}.` : ''}`,
  moreThanTheSet: ({ most }: { most: number }) => `All the tiles together come to only ${grouped(most)}.`,
});
