import type { Socket } from 'node:net';
import type { ServerChannel, Session } from 'ssh2';
import { guard } from '../contain-faults.ts';
import type { Channel, WindowSize } from './channel.ts';

const WANTED_VARIABLES = ['LANG', 'LC_ALL', 'LC_CTYPE', 'LC_MESSAGES', 'COLORTERM', 'NO_COLOR', 'FORCE_COLOR', 'TZ'];
const LONGEST_VALUE = 64;

/** Only a shell is offered. ssh2 itself refuses whatever has no listener: commands, sftp, and every kind of forwarding. */
export function offerShell(socket: Socket, session: Session, onShell: (channel: Channel) => void): void {
  const env: Record<string, string> = {};
  let size: WindowSize | null = null;
  let onResize = (_size: WindowSize): void => {};

  function channelOf(shell: ServerChannel): Channel {
    const hasPty = size !== null;
    return {
      socket,
      size,
      write: (text) => void (shell.writable && shell.write(hasPty ? text.replaceAll('\n', '\r\n') : text)),
      input: shell,
      env: { ...env },
      get queuedBytes() {
        return shell.writableLength;
      },
      onResize(listener) {
        onResize = listener;
      },
      onClose(listener) {
        shell.on('error', listener).once('close', listener);
        session.once('close', listener);
      },
      close(exitCode) {
        shell.exit(exitCode);
        shell.end();
      },
    };
  }

  session.on('env', (accept, _reject, { key, val }) => {
    if (WANTED_VARIABLES.includes(key)) env[key] = val.slice(0, LONGEST_VALUE);
    accept?.();
  });
  session.on('pty', (accept, _reject, info) => {
    env.TERM = 'term' in info ? String(info.term).slice(0, LONGEST_VALUE) : '';
    size = { columns: info.cols, rows: info.rows };
    accept?.();
  });
  session.on('window-change', (accept, _reject, { cols, rows }) => {
    size &&= { columns: cols, rows };
    if (size) onResize(size);
    accept?.();
  });
  session.once('shell', (accept) => onShell(channelOf(guard(socket, accept()))));
}
