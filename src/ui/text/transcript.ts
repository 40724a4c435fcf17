import type { Match } from '../../match/match.ts';
import { namesOf } from '../../tiles/tile.ts';
import { printable } from '../../util/text.ts';
import { Names } from './names.ts';
import { Story } from './story.ts';

export function heading(match: Match, position = match.position): string[] {
  const names = new Names(match.seats);
  const seats = match.seats.map(({ player }, seat) =>
    player === 'human' ? names.of(seat) : `${names.of(seat)} (${player})`,
  );
  const title = new Story(match, null).title(match.view(null, position).round).join(', ');
  return [`${title}. Seed ${printable(match.seed)}.`, `Players: ${seats.join(', ')}.`];
}

/** The moves between two positions, with the ends and beginnings of rounds on the way. */
export function transcriptOf(match: Match, story: Story, from: number, to: number): string[] {
  const lines: string[] = [];
  for (let position = from + 1; position <= to; position++) {
    lines.push(...story.between(position - 1, position).map(({ full }) => full));
    const ending = story.ending(position);
    if (ending.length === 0) continue;
    lines.push('', ...ending);
    if (match.seatToMove(position) !== null) lines.push('', story.opening(position));
  }
  return lines;
}

/** A whole match as text, up to `end`, with every hand as it was dealt. */
export function* fullTranscript(match: Match, end: number): Generator<string> {
  const story = new Story(match, null);
  const { names } = story;
  function* deal(position: number): Generator<string> {
    yield* ['', story.opening(position)];
    for (const { owner, tiles } of match.concealed(position)) {
      if (tiles.length > 0) yield `  ${owner === null ? 'Undealt' : names.of(owner)}: ${namesOf(tiles).join(' ')}`;
    }
  }

  yield* heading(match, end);
  yield* deal(0);
  for (let position = 1; position <= end; position++) {
    const { seat, move } = match.steps[position - 1];
    const told = story.between(position - 1, position)[0]?.full ?? `${names.of(seat)} moved.`;
    yield `${position}. [${match.game.writeMove(move)}] ${told}`;
    const ending = story.ending(position);
    if (ending.length === 0) continue;
    yield* ['', ...ending];
    if (match.seatToMove(position) !== null) yield* deal(position);
  }
  const seat = match.seatToMove(end);
  yield* ['', `${seat === null ? story.verdict() : `${story.turnOf(seat)}.`} Scores: ${story.scores(end)}.`];
}
