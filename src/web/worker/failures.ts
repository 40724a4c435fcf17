// Lets a `Failure` keep its reason on its way out of a worker. Both ends load this.
import { transferHandlers } from 'comlink';
import type { Message } from '../../core/language/message.ts';
import { causeOf, Failure } from '../../core/util/errors.ts';

const usual = transferHandlers.get('throw');

transferHandlers.set('throw', {
  canHandle: (thrown): thrown is unknown => usual?.canHandle(thrown) ?? false,
  serialize: (thrown) => [causeOf((thrown as { value: unknown }).value), []],
  deserialize(reason) {
    throw new Failure(reason as Message);
  },
});
