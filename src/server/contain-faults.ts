import type { EventEmitter } from 'node:events';
import type { Socket } from 'node:net';

const HANG_UP_MS = 2000;

/** `action`, but a fault in it closes this socket, where it would have ended the program. */
export function guarded<A extends unknown[], R>(socket: Socket, action: (...args: A) => R): (...args: A) => R | false {
  return (...args) => {
    try {
      return action(...args);
    } catch {
      socket.destroy();
      return false;
    }
  };
}

/** The same for every listener of an emitter, a library's own included, and for an error that has no listener. */
export function guard<E extends Pick<EventEmitter, 'emit'>>(socket: Socket, emitter: E): E {
  emitter.emit = guarded(socket, emitter.emit.bind(emitter));
  return emitter;
}

/** For a connection that has ended, whose client may never hang up. */
export function cutOffSoon(socket: Socket): void {
  setTimeout(() => socket.destroy(), HANG_UP_MS).unref();
}
