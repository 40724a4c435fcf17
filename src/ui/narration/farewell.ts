import { perspectiveOf } from '../../match/perspective.ts';
import type { Room } from '../../room/room.ts';
import { programName } from '../../util/program-name.ts';
import { printable } from '../../util/text.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { outsideBotFlags, playCommand, shellWord } from '../text/command.ts';
import { Narrator } from './narrator.ts';

function howToGoOn({ match, saver }: Room, ascii: boolean): string[] {
  if (saver.handle === null) return [];
  const file = shellWord(saver.handle.replace(/^-/, './-'), ascii);
  if (match.over) return [`Look back at it: ${programName()} ${match.game.pureLuck ? 'replay' : 'review'} ${file}`];
  return [`Go on with it: ${[programName(), 'resume', file, ...outsideBotFlags(match.seats, ascii)].join(' ')}`];
}

/** What is printed when the owner of a room leaves it. */
export function farewell(room: Room, { ascii }: Terminal): string[] {
  const { match, saver } = room;
  const narrator = new Narrator(perspectiveOf(match, null), { ascii });
  const state = match.over ? narrator.verdict() : `${narrator.title(match.view(null).round).join(', ')}.`;
  return [
    `${state} Scores: ${narrator.scores(match.position)}.`,
    `Seed: ${printable(match.seed)}`,
    match.shuffles.followSeed()
      ? `Deal it again: ${playCommand(match, ascii)}`
      : 'The deal came from the record, so the seed alone does not bring it back.',
    ...howToGoOn(room, ascii),
    ...saver.notices,
    ...(saver.trouble ? [saver.trouble] : []),
  ];
}
