import type { DECLARED, Messages, Template } from './message.ts';

/** Templates by their codes. */
export type Dictionary = Readonly<Record<string, Template>>;

type Alike<T> = { readonly [K in keyof T]: T[K] extends string ? string : T[K] };

/** One module of messages, `M`, in another language. With a message missing or to spare, it does not compile. */
export function translation<M extends Messages>(
  name: M[typeof DECLARED]['name'],
  templates: Alike<M[typeof DECLARED]['templates']>,
): Dictionary {
  return Object.fromEntries(Object.entries(templates as Dictionary).map(([key, each]) => [`${name}.${key}`, each]));
}
