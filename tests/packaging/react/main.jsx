// The test writes the recipes of the docs beside this file.

import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import Puzzle from './recipe-0.jsx';
import Game from './recipe-1.jsx';
import Analysis from './recipe-2.jsx';

createRoot(document.getElementById('root')).render(
  <StrictMode>
    <Puzzle />
    <Game />
    <Analysis />
  </StrictMode>,
);
