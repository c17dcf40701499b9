// What other features may use of this one.

export { onEngineFailure, SolverBoard } from './board.js';
export {
  type Grade,
  type Miss,
  type Problem,
  type Progress,
  type Referee,
  Solver,
} from './solver.js';
