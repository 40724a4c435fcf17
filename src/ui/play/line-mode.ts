import { createInterface } from 'node:readline';
import { setImmediate as letSignalsIn } from 'node:timers/promises';
import { explained, nothingToJudge } from '../../bots/hint.ts';
import { folded, listed } from '../../util/text.ts';
import { presenterFor } from '../games/index.ts';
import type { Presenter } from '../games/presenter.ts';
import { say, warn } from '../terminal/output.ts';
import { farewell } from '../text/farewell.ts';
import { Story } from '../text/story.ts';
import { heading, transcriptOf } from '../text/transcript.ts';
import { NOTHING_TO_UNDO, type Sitting, UNDONE } from './sitting.ts';

/** Plays a match in plain lines of text, for screen readers, pipes and dumb terminals. */
class LineMode {
  private readonly input = createInterface({
    input: process.stdin,
    terminal: false,
    crlfDelay: Number.POSITIVE_INFINITY,
  });
  private readonly lines = this.input[Symbol.asyncIterator]();
  private readonly presenter: Presenter;
  private readonly story: Story;
  private told: number;
  private tipsGiven = 0;
  private noticesGiven = 0;
  private trouble: string | null = null;

  constructor(private readonly sitting: Sitting) {
    const { match, humans } = sitting;
    this.presenter = presenterFor(match.game);
    this.story = new Story(match, humans.length === 1 ? humans[0] : null);
    this.told = match.position;
    // A script has no use for a coach, and should get the same lines every time.
    if (!process.stdin.isTTY) sitting.coaching = sitting.preferences.coach ?? false;
  }

  async run(): Promise<void> {
    const { sitting, story } = this;
    const { match, humans } = sitting;
    say(heading(match));
    if (humans.length > 0) say('Type the number of a move, or hint, undo, help or quit.');
    if (humans.length > 1 && !match.game.pureLuck)
      say('Each hand is printed on its turn, so the others should look away.');
    say(story.news(match.seatToMove() ?? 0, match.position, false).map(({ full }) => full));
    this.catchUp();

    while (!match.over) {
      if (!sitting.humanToMove) {
        sitting.play(await sitting.automaticMove());
        await letSignalsIn();
      } else if (!(await this.takeTurn())) return;
      this.catchUp();
    }
  }

  close(): void {
    this.input.close();
    process.stdin.destroy();
  }

  private catchUp(): void {
    const { match, saver } = this.sitting;
    say(transcriptOf(match, this.story, this.told, match.position));
    this.told = match.position;
    if (saver.trouble && saver.trouble !== this.trouble) warn(`${saver.trouble}. The game goes on.`);
    this.trouble = saver.trouble;
    for (const notice of saver.notices.slice(this.noticesGiven)) warn(notice);
    this.noticesGiven = saver.notices.length;
  }

  private showTable(): void {
    const { presenter, story, sitting } = this;
    const { match } = sitting;
    const { seat, view, legal } = match.turn();
    const moves = legal.map((move, index) => {
      const label = presenter.label(view, move, story.names);
      return `${index + 1}. ${match.game.writeMove(move)}${label && ` (${label})`}`;
    });
    const tip = sitting.coaching
      ? [`Coach: ${presenter.lesson.brief[this.tipsGiven++ % presenter.lesson.brief.length]}`]
      : [];
    say(['', ...presenter.describe(view, story.names), ...tip, `${story.turnOf(seat)}:`, ...moves]);
  }

  /** Reads lines until one changes the match. False means that the player is leaving. */
  private async takeTurn(): Promise<boolean> {
    this.showTable();
    for (;;) {
      if (process.stdin.isTTY) process.stdout.write('> ');
      const line = await this.lines.next();
      if (line.done || ['quit', 'q', 'exit'].includes(folded(line.value))) return false;
      const reply = await this.obey(line.value);
      if (reply === null) return true;
      say(reply);
    }
  }

  /** Null if the match changed; otherwise what to say before asking again. */
  private async obey(line: string): Promise<string | string[] | null> {
    const { sitting, presenter, story } = this;
    const { match } = sitting;
    const { game } = match;
    const word = folded(line);

    if (word === 'help' || word === '?') return this.help();
    if (word === 'hint' || word === 'h') {
      const hint = await sitting.hint();
      return hint ? `Hint: ${explained(game, hint)}` : nothingToJudge(game);
    }
    if (word === 'undo' || word === 'u') {
      if (!sitting.undo()) return NOTHING_TO_UNDO;
      this.told = match.position;
      say(UNDONE);
      return null;
    }
    if (word === 'coach') {
      sitting.setCoaching(!sitting.coaching);
      return `The coach is ${sitting.coaching ? 'on' : 'off'}.`;
    }
    if (word === 'look' && presenter.peekAt) {
      return presenter.peekAt(match.view(null), story.names) ?? 'There is nothing to look at.';
    }
    if (word === 'auto' && game.pureLuck) return sitting.runToEnd().then(() => null);
    return this.move(line);
  }

  private move(line: string): string | null {
    const { match } = this.sitting;
    const legal = match.legal();
    const again = `Type ${legal.length > 1 ? `a number from 1 to ${legal.length}` : '1'}, a move, or help.`;
    const number = /^\d*$/.test(line.trim()) ? Number(line) : null;
    if (number !== null && !legal[number - 1]) return line.trim() ? `No move has that number. ${again}` : again;

    const reading = number === null ? match.read(line) : { move: legal[number - 1] };
    if ('refusal' in reading) return `Not allowed: ${reading.refusal.message}. ${again}`;
    this.sitting.play(reading.move);
    return null;
  }

  private help(): string[] {
    const { game } = this.sitting.match;
    return [
      ...this.presenter.lesson.brief,
      `Type the number of a move, or the move itself: ${listed(game.notation, 'or')}.`,
      'hint suggests a move, undo takes back your last decision, coach turns the tips on or off, and quit leaves.',
      ...(game.pureLuck ? ['auto plays the rest of the match for you.'] : []),
      ...(this.presenter.peekAt ? ['look shows the face-down tiles of the last battle.'] : []),
      `The match is saved after every move. For the full rules, run: dominoes rules ${game.id}`,
    ];
  }
}

export async function playInLines(sitting: Sitting): Promise<void> {
  const lineMode = new LineMode(sitting);
  const sayFarewell = (): void => say(['', ...farewell(sitting)]);
  process.on('exit', sayFarewell);
  try {
    await lineMode.run();
  } finally {
    process.off('exit', sayFarewell);
    sayFarewell();
    lineMode.close();
    await sitting.close();
  }
}
