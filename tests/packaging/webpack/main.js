import { showMove } from '../show-move.js';

showMove();
