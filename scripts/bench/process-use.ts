import { readFileSync } from 'node:fs';

// Both figures come from Linux's /proc.
const TICK_MS = 10;

/** The processor time that all of a process's threads have used. */
export function cpuMsOf(pid = 0): number {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ').slice(11, 13);
  return (Number(user) + Number(system)) * TICK_MS;
}

/** The resident size, now or at its highest. */
export const megabytesOf = (pid = 0, when: 'VmRSS' | 'VmHWM' = 'VmRSS'): number =>
  Number(new RegExp(`${when}:\\s*(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1024;
