import stringWidth from 'string-width';

/** Cuts a text that has no colour codes to a number of columns. */
export function shortened(text: string, width: number): string {
  const characters = [...text.slice(0, width * 8)];
  if (stringWidth(characters.join('')) <= width) return characters.join('');
  while (characters.length > 0 && stringWidth(characters.join('')) >= width) characters.pop();
  return `${characters.join('')}…`;
}
