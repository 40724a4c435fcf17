import './theme.css';
import './app.css';
import { createRoot } from 'react-dom/client';
import { App } from './App.tsx';
import { firstLanguage, speak } from './language.ts';
import { guardTaps } from './widgets/tap-guard.ts';

guardTaps();
// A page whose language cannot be fetched is still of use in English.
await speak(firstLanguage()).catch(reportError);
createRoot(document.getElementById('app') as HTMLElement).render(<App />);
