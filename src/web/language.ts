import { createContext, useContext } from 'react';
import { english, type Language } from '../core/language/message.ts';

export const LanguageContext = createContext<Language>(english);

export const useLanguage = (): Language => useContext(LanguageContext);
