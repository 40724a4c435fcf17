import './theme.css';
import './app.css';
import { createRoot } from 'react-dom/client';
import { App } from './App.tsx';
import { guardTaps } from './widgets/tap-guard.ts';

guardTaps();
createRoot(document.getElementById('app') as HTMLElement).render(<App />);
