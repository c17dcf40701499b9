import { EngineSource } from '../model/source.js';

const MAX_THREADS = 4;

/** Two engines, so that a review never keeps a game's clock waiting. */
export const playEngine = new EngineSource();
export const studyEngine = new EngineSource({
  threads: Math.min(navigator.hardwareConcurrency || 1, MAX_THREADS),
});
