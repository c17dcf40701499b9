import type { Position } from 'crosier';
import {
  type Arrow,
  type BoardOptions,
  type BoardView,
  createBoard,
  type Offer,
  offerOf,
  type PlainBoard,
} from 'crosier/board';
import type { RefObject, VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { rules } from '../app/rules.js';

/** The pixels of scrolling that make one step. A touchpad sends many small events. */
const WHEEL_STEP = 50;

interface Props extends Pick<BoardOptions, 'coordinates'> {
  view: BoardView;
  /** Gets the board itself, for what a view cannot do, such as taking its picture. */
  handle?: RefObject<PlainBoard | null>;
  onMove(uci: string): void;
  onPress?(square: string): void;
  onArrows?(arrows: readonly Arrow[]): void;
  onWheel?(plies: number): void;
}

export const legalMoves = (position: Position): Offer => offerOf(rules.legalMoves(position));

/** Scrolls the board into view, since on a phone its controls may lie a screen below it. */
export function revealBoard(): void {
  document.querySelector('.board')?.scrollIntoView({ block: 'nearest' });
}

export function ChessBoard(props: Props): VNode {
  const host = useRef<HTMLDivElement>(null);
  const board = useRef<PlainBoard | null>(null);
  const latest = useRef(props);
  const scrolled = useRef(0);
  latest.current = props;
  useLayoutEffect(() => {
    const element = host.current as HTMLDivElement;
    board.current = createBoard(element, {
      onMove: (uci) => latest.current.onMove(uci),
      onPress: (square) => latest.current.onPress?.(square),
      onArrows: (arrows) => latest.current.onArrows?.(arrows),
      drawable: true,
    });
    if (props.handle) props.handle.current = board.current;
    return () => board.current?.destroy();
  }, []);
  const { coordinates } = props;
  useLayoutEffect(() => board.current?.configure({ coordinates }), [coordinates]);
  useLayoutEffect(() => board.current?.show(props.view));
  useEffect(revealBoard, []);

  const onWheel = (event: WheelEvent) => {
    if (!props.onWheel || event.ctrlKey) return;
    event.preventDefault();
    scrolled.current += event.deltaY;
    if (Math.abs(scrolled.current) < WHEEL_STEP) return;
    props.onWheel(Math.sign(scrolled.current));
    scrolled.current = 0;
  };
  return <div class="board" ref={host} onWheel={onWheel} />;
}
