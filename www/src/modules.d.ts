declare module '*.svg' {
  const url: string;
  export default url;
}

declare module '*.css' {}

interface ImportMeta {
  /** Vite's. `PROD` is false under `npm run dev`. */
  readonly env: { PROD: boolean };
}
