import { MoveTools } from '../analysis/move-tools.js';
import { offerOf } from '../board/view.js';
import type { MoveNode } from '../game/tree.js';
import { part } from '../widgets/dom.js';
import type { GameFeature, GameHost } from './game-feature.js';

/** The attribute `editable`: moves on the board, and the tools for the current move. */
export function create(host: GameHost): GameFeature {
  const { rules, tree, localizer } = host;
  const element = part('div', 'tools');
  const annotate = (change: (node: MoveNode) => void) =>
    host.edit((node) => void change(node), { isLocal: true });
  const tools = new MoveTools(element, {
    setComment: (comment, text) =>
      annotate(() => {
        comment.text = text;
      }),
    toggleNag: (nag) => annotate((node) => node.toggleNag(nag)),
    toggleQuestion: () =>
      annotate(({ comment }) => {
        comment.isQuestion = !comment.isQuestion;
      }),
    promoteVariation: () => host.edit((node) => void tree.promote(node)),
    deleteMove: () => host.edit((node) => tree.delete(node)),
    undoDeletion: () => host.edit(() => tree.undoDeletion()),
  });
  return {
    element,
    onMove: (uci) => host.play(uci),
    update() {
      const node = host.cursor();
      const legal = rules.legalMoves({ fen: node.fen, chess960: tree.chess960 });
      tools.show(node, tree.deleted, localizer.language);
      return { ...offerOf(legal), readonly: false };
    },
  };
}
