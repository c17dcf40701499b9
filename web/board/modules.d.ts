// Types for what has none of its own.

declare module '*?raw' {
  const text: string;
  export default text;
}

declare module 'cm-chessboard' {
  export class Chessboard {
    constructor(container: HTMLElement, options: object);
    setPosition(fen: string, isAnimated?: boolean): Promise<void>;
    getPiece(square: string): string | null;
    destroy(): void;
  }
}
