const site = document.getElementById('site') as HTMLElement;

// All else waits for the rules' wasm file, which may fail to load.
import('./start.js')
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
