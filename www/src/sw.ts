// Keeps the site's own files for offline use, and adds the headers that threads need to them.
// Any other address belongs to the host's owner, and is left alone.

import { clientsClaim } from 'workbox-core';
import { addPlugins, cleanupOutdatedCaches, precacheAndRoute } from 'workbox-precaching';
import { ISOLATING_HEADERS } from './isolation.js';

/** The build puts the list of files here. */
declare const self: { __WB_MANIFEST: Parameters<typeof precacheAndRoute>[0] };

addPlugins([
  {
    async handlerWillRespond({ response }) {
      const headers = new Headers(response.headers);
      for (const [name, value] of Object.entries(ISOLATING_HEADERS)) headers.set(name, value);
      return new Response(response.body, { status: response.status, headers });
    },
  },
]);
precacheAndRoute(self.__WB_MANIFEST, { ignoreURLParametersMatching: [/./] });
cleanupOutdatedCaches();
// There is no `skipWaiting`: a new version waits until every tab has closed, so it never interrupts a game.
clientsClaim();
