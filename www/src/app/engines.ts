import { LazyEngine } from './lazy-engine.js';
import { DOWNLOAD_TOPIC, dismiss } from './notices.js';

/** Each thread is a Worker with its own copy of the engine, so more would cost much memory for little gain. */
const MAX_THREADS = 16;

const options = (coreShare: number) => () => ({
  threads: Math.min(Math.ceil(coreShare * navigator.hardwareConcurrency) || 1, MAX_THREADS),
});
const onLoad = () => dismiss(DOWNLOAD_TOPIC);

/** Each kind of work has an engine of its own, so that none keeps another waiting. */
export const playEngine = new LazyEngine({ onLoad });
export const studyEngine = new LazyEngine({ onLoad, options: options(1) });
export const openingEngine = new LazyEngine({ onLoad });
/** The engine for background reviews leaves half of the cores to whatever the user is doing. */
export const backgroundEngine = new LazyEngine({ onLoad, options: options(0.5) });
