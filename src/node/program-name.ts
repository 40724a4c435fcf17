/** How the user starts this program. */
export const programName = (): string => (process.env.npm_command === 'exec' ? 'npx dominoes' : 'dominoes');
