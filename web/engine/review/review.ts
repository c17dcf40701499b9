import type { CheckedPosition } from '../../common/input.js';
import type { Connection } from '../connection.js';
import { isUnlimited } from '../limits.js';
import type { Limits, Line, Review, ReviewedMove, ReviewOptions } from '../types.js';
import { accuracies, judge, rate } from './accuracy.js';
import { courseOf } from './course.js';
import { ERROR_NAGS } from './notes.js';
import { Survey } from './survey.js';

export interface ReviewJob extends Pick<ReviewOptions, 'onProgress' | 'onMove'> {
  connection: Connection;
  threads: number;
  limits: Limits;
  stop: AbortSignal;
}

export async function review(game: CheckedPosition, job: ReviewJob): Promise<Review> {
  const { connection, threads, limits, stop } = job;
  const course = await courseOf(connection, game);
  // So that a game gets the same review, whatever was searched before.
  await connection.call('setOption', ['Clear Hash', '']);

  async function search(ply: number, effort: Limits): Promise<Line> {
    const position = course.position(ply);
    const { line } = await connection.call('search', { ...effort, position }, { stop });
    stop.throwIfAborted();
    return line;
  }
  const survey = new Survey(course, search, threads, isUnlimited(limits) ? undefined : limits);

  async function reviewMove(ply: number): Promise<ReviewedMove> {
    const [{ uci, san }, isWhite] = [course.moves[ply], course.isWhite(ply)];
    const { best, answer } = survey.lines(ply);
    const judgement = uci === best.pv[0] ? 'best' : judge(best.score, answer.score, isWhite);
    const judged = { uci, san, score: answer.score, best, judgement } as const;
    const move = { ...judged, ...rate(judged, isWhite) };
    if (!(judgement in ERROR_NAGS)) return move;
    const question = { position: course.position(ply), played: uci, best, answer };
    return { ...move, explanation: await connection.call('explain', question) };
  }

  const total = course.moves.length + 1;
  const moves = new Array<ReviewedMove>(course.moves.length);
  // From the end backwards, so that the hash table knows how each move turned out.
  for (let done = 1; done <= total; done++) {
    for (const ply of await survey.add(total - done)) {
      moves[ply] = await reviewMove(ply);
      stop.throwIfAborted();
      job.onMove?.(moves[ply], ply);
    }
    stop.throwIfAborted();
    job.onProgress?.(done, total);
  }
  return { accuracy: accuracies(moves, course.isWhite(0)), moves };
}
