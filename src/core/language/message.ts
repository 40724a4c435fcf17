/**
 * Something to be said, as plain data: which message, and the facts that go into it. It has no language yet, so it can be
 * thrown, kept or sent, and each reader is told it in their own.
 */
export type Message = { readonly code: string; readonly values?: object };

/** One message in one language: a whole sentence, or a label that stands alone. */
export type Template = string | ((values: never) => string);

/** Wherever a template takes any text, it may be given a message, which is put into the same language first. */
type Unsaid<V> = string extends V ? V | Message : V extends object ? { readonly [K in keyof V]: Unsaid<V[K]> } : V;

type Makers<T> = {
  readonly [K in keyof T]: T[K] extends (values: infer V) => string ? (values: Unsaid<V>) => Message : Message;
};

export declare const DECLARED: unique symbol;

/** A module's makers. Its name and templates are there only for the compiler, to check a translation by. */
export type Messages<N extends string = string, T = unknown> = Makers<T> & {
  readonly [DECLARED]: { readonly name: N; readonly templates: T };
};

const ENGLISH = new Map<string, Template>();

/** Declares a module of messages by its English. Their codes are its `name`, a dot and their keys. */
export function messages<N extends string, T extends Record<string, Template>>(name: N, english: T): Messages<N, T> {
  const makers: Record<string, unknown> = {};
  for (const key in english) {
    const code = `${name}.${key}`;
    if (ENGLISH.has(code)) throw new TypeError(`two messages have the code ${code}`);
    ENGLISH.set(code, english[key]);
    makers[key] = typeof english[key] === 'string' ? { code } : (values: object) => ({ code, values });
  }
  return makers as Messages<N, T>;
}

/** Puts a message into words. It is always handed in, as `t`, since one club serves everybody. */
export type Language = (message: Message) => string;

/** The language whose template for each code is given by `translate`, which is shown the English one. */
export function languageOf(translate: (code: string, english: Template) => Template): Language {
  function said(value: unknown): unknown {
    if (typeof value !== 'object' || value === null) return value;
    if (Array.isArray(value)) return value.map(said);
    if ('code' in value && ENGLISH.has(value.code as string)) return t(value as Message);
    return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, said(each)]));
  }
  function t({ code, values }: Message): string {
    const template = translate(code, ENGLISH.get(code) ?? code);
    return typeof template === 'string' ? template : template(said(values) as never);
  }
  return t;
}

/** Also for what is the same in every language: the library's errors, JSON and the server's log. */
export const english: Language = languageOf((_code, template) => template);
