// Types for the imports that have none of their own.

declare module '*?raw' {
  const text: string;
  export default text;
}

declare module 'cm-chessboard' {
  export class Chessboard {
    constructor(container: HTMLElement, options: object);
    setPosition(fen: string, isAnimated?: boolean): Promise<void>;
    getPosition(): string;
    getPiece(square: string): string | null;
    destroy(): void;
    readonly view: { svg: SVGElement; width: number };
  }
}

declare module 'cm-chessboard/src/model/Extension.js' {
  export class Extension {
    constructor(chessboard: object);
    registerExtensionPoint(name: string, callback: () => void): void;
  }
}
