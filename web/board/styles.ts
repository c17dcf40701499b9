import styles from './board.css?raw';

/** Returns a getter for one shared style sheet. It is made on first use, since a server cannot make one. */
export function sharedSheet(text: string): () => CSSStyleSheet {
  let sheet: CSSStyleSheet | undefined;
  return () => {
    if (!sheet) {
      sheet = new CSSStyleSheet();
      sheet.replaceSync(text);
    }
    return sheet;
  };
}

export const boardStyles = sharedSheet(styles);
