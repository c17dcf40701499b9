declare module 'virtual:openings' {
  const names: Record<string, string>;
  export default names;
}

declare module '*.svg' {
  const url: string;
  export default url;
}

declare module '*.css' {}
