// What other features may use of this one.

export { onEngineFailure, SolverBoard } from './board.js';
export { type Grade, type Problem, type Progress, Solver } from './solver.js';
