import { defineConfig } from 'vite';

export default defineConfig({
  // The site runs from any folder of any static host.
  base: './',
});
