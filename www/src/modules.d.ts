declare module '*.svg' {
  const url: string;
  export default url;
}

declare module '*?url' {
  const url: string;
  export default url;
}

declare module '*?raw' {
  const text: string;
  export default text;
}

declare module '*?bundle' {
  const script: string;
  export default script;
}

declare module '*.css' {}

interface ImportMeta {
  /** Vite sets this. `PROD` is false under `npm run dev`. */
  readonly env: { PROD: boolean };
}
