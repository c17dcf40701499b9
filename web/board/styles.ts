import styles from './board.css?raw';

/** All boards share one sheet, which is made at first need, since a server has none. */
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
