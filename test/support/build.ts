import { execFileSync } from 'node:child_process';

/** The whole-program tests run the bundle, so it must be made from today's source. */
export default function build() {
  execFileSync(process.execPath, ['--import', 'tsx', 'scripts/build.ts'], { stdio: 'inherit' });
}
