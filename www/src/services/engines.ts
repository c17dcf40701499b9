import { EngineSource } from '../model/source.js';
import { DOWNLOAD_TOPIC, dismiss } from './notices.js';

const MAX_THREADS = 4;

const cores = navigator.hardwareConcurrency || 1;

/** One engine for each kind of work, so that none keeps another waiting. */
export const playEngine = new EngineSource();
export const studyEngine = new EngineSource({ threads: Math.min(cores, MAX_THREADS) });
/** It leaves half of the cores to whatever the person is doing. */
export const backgroundEngine = new EngineSource({
  threads: Math.min(Math.ceil(cores / 2), MAX_THREADS),
});

for (const { isLoaded } of [playEngine, studyEngine, backgroundEngine]) {
  isLoaded.subscribe((hasArrived) => hasArrived && dismiss(DOWNLOAD_TOPIC));
}
