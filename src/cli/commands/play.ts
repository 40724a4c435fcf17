import type { Command } from 'commander';
import { Match } from '../../core/match/match.ts';
import { fillSeats, type Who } from '../../core/match/seats.ts';
import {
  addMatchFlags,
  addPlayFlags,
  checkSaveFlag,
  type MatchFlags,
  matchFrom,
  type PlayFlags,
  seatsFrom,
  wantsMenu,
} from '../flags.ts';
import { withExamples } from '../help.ts';
import { playHere } from '../play-here.ts';
import { preferencesFrom } from '../preferences.ts';

type Flags = MatchFlags & PlayFlags & { readonly save?: string };

async function play(name: string | undefined, flags: Flags): Promise<void> {
  const preferences = preferencesFrom(flags);
  if (name === undefined && wantsMenu(flags)) {
    return (await import('../full-screen.tsx')).showHome(preferences);
  }
  const named: Who[] = flags.seat ? seatsFrom(flags) : [{ player: 'human', name: preferences.name }];
  const { game, options, seed, level } = matchFrom(name, flags, named);
  checkSaveFlag(flags.save);

  const match = new Match({ game, options, seed, seats: fillSeats(named, options.players, level) });
  await playHere(match, { preferences, plain: flags.plain, file: flags.save });
}

export function addPlay(program: Command): void {
  const command = program.command('play').description('play a match').argument('[game]', 'left out, the menu opens');
  addPlayFlags(addMatchFlags(command)).option('--save <file>', 'save the match in this file as well').action(play);
  withExamples(command, (game) => [
    [`play ${game}`, 'you against bots'],
    [`play ${game} --bots hard --seed 42`, 'a deal you can repeat'],
    [`play ${game} --seat human:Ann --seat human:Ben`, 'one keyboard'],
  ]);
}
