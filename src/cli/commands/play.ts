import type { Command } from 'commander';
import type { Language } from '../../core/language/message.ts';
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
import { m as help } from './help.en.ts';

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

export function addPlay(t: Language, program: Command): void {
  const command = program.command('play').description(t(help.play)).argument('[game]', t(help.gameOrMenu));
  addPlayFlags(t, addMatchFlags(t, command)).option('--save <file>', t(help.saveFlag)).action(play);
  withExamples(t, command, (game) => [
    [`play ${game}`, help.playBots],
    [`play ${game} --bots hard --seed 42`, help.playSeeded],
    [`play ${game} --seat human:Ann --seat human:Ben`, help.playShared],
  ]);
}
