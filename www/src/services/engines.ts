import { EngineSource } from '../model/source.js';
import { DOWNLOAD_TOPIC, dismiss } from './notices.js';

const MAX_THREADS = 4;

/** Two engines, so that a review never keeps a game's clock waiting. */
export const playEngine = new EngineSource();
export const studyEngine = new EngineSource({
  threads: Math.min(navigator.hardwareConcurrency || 1, MAX_THREADS),
});

for (const { isLoaded } of [playEngine, studyEngine]) {
  isLoaded.subscribe((hasArrived) => hasArrived && dismiss(DOWNLOAD_TOPIC));
}
