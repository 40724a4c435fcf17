import type { Match } from '../../core/match/match.ts';
import type { NameStyle } from '../../core/match/names.ts';
import type { Perspective } from '../../core/match/perspective.ts';
import { perspectiveOf } from '../../core/match/perspective.ts';
import { namesOf } from '../../core/tiles/tile.ts';
import { printable } from '../../core/util/text.ts';
import { presenterFor } from '../../games/presenters.ts';
import { m } from './narrator.en.ts';
import { Narrator } from './narrator.ts';

export function heading(
  narrator: Narrator,
  seen: Perspective,
  seed: string | null,
  position = seen.position,
): string[] {
  const { names } = narrator;
  const { t } = names;
  const seats = seen.seats.map(({ player }, seat) => ({ who: names.person(seat), player }));
  const title = `${narrator.title(seen.view(position).round).join(', ')}.`;
  return [seed === null ? title : `${title} ${t(m.seed({ seed: printable(seed) }))}`, t(m.players({ seats }))];
}

/** The moves since a position, with the ends and beginnings of rounds on the way. */
export function transcriptOf(narrator: Narrator, seen: Perspective, from: number): string[] {
  const lines: string[] = [];
  for (let position = from + 1; position <= seen.position; position++) {
    lines.push(...narrator.between(position - 1, position).map(({ full }) => full));
    const ending = narrator.ending(position);
    if (ending.length === 0) continue;
    lines.push('', ...ending);
    if (seen.seatToMove(position) !== null) lines.push('', narrator.opening(position));
  }
  return lines;
}

/** A whole match as text, up to `end`, with every hand as it was dealt. */
export function* fullTranscript(match: Match, end: number, style: NameStyle): Generator<string> {
  const seen = perspectiveOf(match, null);
  const narrator = new Narrator(seen, style);
  const { names } = narrator;
  const { t } = names;
  function* deal(position: number): Generator<string> {
    yield* ['', narrator.opening(position)];
    for (const { owner, tiles } of match.concealed(position)) {
      if (tiles.length === 0) continue;
      const named = namesOf(tiles);
      yield `  ${owner === null ? t(m.undealt({ tiles: named })) : `${names.of(owner)}: ${named.join(' ')}`}`;
    }
  }

  yield* heading(narrator, seen, match.seed, end);
  yield* deal(0);
  for (let position = 1; position <= end; position++) {
    const { seat, move } = match.steps[position - 1];
    const label = (): string => presenterFor(match.game).label(seen.view(position - 1), move, names);
    const told =
      narrator.between(position - 1, position)[0]?.full ??
      t(m.labelledMove({ who: names.person(seat), label: label() }));
    yield `${position}. [${match.game.writeMove(move)}] ${told}`;
    const ending = narrator.ending(position);
    if (ending.length === 0) continue;
    yield* ['', ...ending];
    if (match.seatToMove(position) !== null) yield* deal(position);
  }
  const seat = match.seatToMove(end);
  yield* ['', `${seat === null ? narrator.verdict() : `${narrator.turnOf(seat)}.`} ${narrator.scoreLine(end)}`];
}
