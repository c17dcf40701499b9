const site = document.getElementById('site') as HTMLElement;

const UNREACHABLE = 'a part of it could not be downloaded. Check your connection, and reload.';

// This file stays apart from the rest, so that it can report their failure to load.
import('./start.js')
  .then(
    ({ start }) => start(site),
    () => fail(UNREACHABLE),
  )
  .catch((error) => fail(error?.code === 'load-failed' ? UNREACHABLE : (error?.message ?? error)));

function fail(cause: string): void {
  const alert = {
    className: 'splash',
    role: 'alert',
    textContent: `Crosier cannot start: ${cause}`,
  };
  site.replaceChildren(Object.assign(document.createElement('p'), alert));
}

export {};
