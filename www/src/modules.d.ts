declare module '*.svg' {
  const url: string;
  export default url;
}

declare module '*.css' {}

interface ImportMeta {
  /** Vite sets this. `PROD` is false under `npm run dev`. */
  readonly env: { PROD: boolean };
}
