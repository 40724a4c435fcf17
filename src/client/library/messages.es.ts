import { didYouMean } from '../../core/language/spanish.ts';
import { translation } from '../../core/language/translation.ts';
import type { m } from './messages.en.ts';

const unknownSetting = (typed: string): string => `no existe el ajuste ${typed}; solo hay seed y options.`;

export const es = translation<typeof m>('library', {
  level: 'el nivel',
  seat: 'el asiento',
  foreignMatch: 'la partida debe venir de createMatch o de openRecord.',
  wrongSeed: ({ typed }) => `la semilla debe ser un texto o un número, no ${typed}.`,
  wrongSettings: ({ typed }) => `los ajustes deben ser un objeto, como { seed: '42', options: {} }, no ${typed}.`,
  unknownSetting: ({ typed, meant }) => `${unknownSetting(typed)}${didYouMean(meant)}`,
  misplacedOption: ({ typed, key }) =>
    `${unknownSetting(typed)} Las opciones van dentro de options, así: { options: { ${key}: … } }.`,
  wrongOptions: ({ typed }) => `options debe ser un objeto simple, no ${typed}.`,
});
