import { translation } from '../../core/language/translation.ts';
import type { m } from './guide.en.ts';

export const es = translation<typeof m>('all-fives.guide', {
  briefPlaying: 'Pon una ficha que encaje en una punta. Si no llevas, roba hasta poder jugar.',
  briefCounting: 'Tras cada jugada se suman las puntas: si dan un múltiplo de cinco, se anota.',
  briefDoubles: 'Un doble en la punta cuenta sus dos mitades.',
  briefSpinner: 'El primer doble es la cruz: con ficha a ambos lados, se abre arriba y abajo.',
  briefGoingOut: 'Si dominas, anotas además los tantos rivales, redondeados de cinco en cinco.',

  ideaHeading: 'La idea',
  idea: 'Es el dominó con robo, pero anotando sobre la marcha. Entre dos, cada cual toma siete fichas de un dominó de doble seis; entre tres o cuatro, cinco, y con cuatro se juega por parejas. Pon una ficha en una punta, o roba hasta poder hacerlo. Quien llega a la meta gana en el acto, aunque sea a media mano.',
  countingHeading: 'La suma de las puntas',
  counting:
    'Tras cada jugada se suman las puntas. Si dan un múltiplo de cinco, quien jugó lo anota. Una ficha sola cuenta entera, así que salir con el 5-5 o con el 6-4 vale 10. Un doble en la punta cuenta sus dos mitades.',
  countingCaption: 'La salida, el 4-1, valió 5. Ahora el 4-4 y el 1-1 suman 8 + 2 y anotan 10: van 15.',
  spinnerHeading: 'La cruz',
  spinner:
    'El primer doble que se pone es la cruz. Cuando ya tiene ficha a ambos lados deja de contar, y sus dos extremos se abren como brazos nuevos, arriba y abajo. Un brazo no cuenta hasta que tiene ficha. Ningún otro doble hace cruz. Con --no-spinner, el juego es Muggins.',
  spinnerCaption:
    'El 1-1 es la cruz, y su brazo de arriba gira a lo largo de la mesa. 3 + 2 + 10 anota 15, y van 35 a 15.',
  endHeading: 'El final de la mano',
  end: 'Quien domina o, si hay tranque, el bando con menos tantos, anota los tantos de los rivales, sumados y redondeados al múltiplo de cinco más cercano. Los de su pareja no cuentan. Quien gana sale en la mano siguiente, con cualquier ficha.',

  rulingTie: 'Si en un tranque hay empate a menos tantos, nadie anota.',
  rulingLastTile:
    'Lo que anota la última ficha y los tantos por dominar se cuentan juntos, pero si con las puntas se llega a la meta, la partida termina antes de contar un tranque.',
});
