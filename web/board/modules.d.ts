// Types for the imports that have none of their own.

declare module '*?raw' {
  const text: string;
  export default text;
}
