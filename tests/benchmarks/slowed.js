// Makes a process and its Workers see time pass `SLOWER` times as fast, as if the device were that slow.

const factor = Number(process.env.SLOWER ?? 1);
const [now, dateNow, wait] = [performance.now.bind(performance), Date.now, setTimeout];
performance.now = () => factor * now();
Date.now = () => dateNow() + Math.round((factor - 1) * now());
globalThis.setTimeout = (run, ms = 0, ...rest) => wait(run, ms / factor, ...rest);
