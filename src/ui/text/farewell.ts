import { printable } from '../../util/text.ts';
import type { Sitting } from '../play/sitting.ts';
import { outsideBotFlags, playCommand, program, shellWord } from './command.ts';
import { Story } from './story.ts';

function howToGoOn({ match, saver }: Sitting): string[] {
  if (saver.handle === null) return [];
  const file = shellWord(saver.handle.replace(/^-/, './-'));
  if (match.over) return [`Look back at it: ${program()} ${match.game.pureLuck ? 'replay' : 'review'} ${file}`];
  return [`Go on with it: ${[program(), 'resume', file, ...outsideBotFlags(match.seats)].join(' ')}`];
}

/** What is printed when a player leaves a match. */
export function farewell(sitting: Sitting): string[] {
  const { match, saver } = sitting;
  const story = new Story(match, null);
  const state = match.over ? story.verdict() : `${story.title(match.view(null).round).join(', ')}.`;
  return [
    `${state} Scores: ${story.scores(match.position)}.`,
    `Seed: ${printable(match.seed)}`,
    match.shuffles.followSeed()
      ? `Deal it again: ${playCommand(match)}`
      : 'The deal came from the record, so the seed alone does not bring it back.',
    ...howToGoOn(sitting),
    ...saver.notices,
    ...(saver.trouble ? [saver.trouble] : []),
  ];
}
