const site = document.getElementById('site') as HTMLElement;

// All else waits for the rules' wasm file, which may fail to load.
import('./start.js')
  .catch((error) => {
    // A script that did not arrive is a TypeError.
    if (error?.code !== 'load-failed' && !(error instanceof TypeError)) throw error;
    throw new Error('a part of it could not be downloaded. Check your connection, and reload.');
  })
  .then(({ start }) => start(site))
  .catch((error) => {
    const text = `Crosier cannot start: ${error?.message ?? error}`;
    site.replaceChildren(
      Object.assign(document.createElement('p'), {
        className: 'splash',
        role: 'alert',
        textContent: text,
      }),
    );
  });

export {};
