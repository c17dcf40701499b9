// The worker thread that `createEngine` starts in Node.

import { parentPort, Worker } from 'node:worker_threads';
import { boot, type Port } from '../engine/worker/boot.js';

const port = parentPort as unknown as Port;
port.onmessage = ({ data }) => boot(data, port, () => new Worker(new URL(import.meta.url)));
