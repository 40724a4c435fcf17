import { m } from '../../room/connection.en.ts';
import type { Reply } from '../../room/feed.ts';
import { MOST_UNANSWERED, type PageCommand } from '../../room/page-messages.ts';

/** These change nothing, and their answers may be long, so they are asked again and not kept. */
const QUESTIONS: readonly PageCommand['kind'][] = [
  'snapshot',
  'tables',
  'members',
  'ratings',
  'history',
  'rivals',
  'record',
];

const isQuestion = (command: PageCommand): boolean =>
  command.kind === 'seat' ? isQuestion(command.command) : QUESTIONS.includes(command.kind);

/** The replies that one page may not have had. They outlive its socket, so a command that it sends again is made once. */
export class PageReplies {
  private readonly byId = new Map<number, Promise<Reply>>();
  private lastId = -1;

  to(id: number, command: PageCommand, make: () => Promise<Reply>): Promise<Reply> {
    if (isQuestion(command)) return make();
    if (id <= this.lastId) return this.byId.get(id) ?? Promise.resolve({ refusal: m.answeredBefore });
    this.lastId = id;
    for (const old of this.byId.keys()) if (old <= id - MOST_UNANSWERED) this.byId.delete(old);
    const reply = make();
    this.byId.set(id, reply);
    return reply;
  }
}
