import { type ApiError, toError } from '../common/input.js';

/** Rust throws its errors as plain objects. */
export function callRust<Result>(call: () => Result): Result {
  try {
    return call();
  } catch (thrown) {
    throw thrown instanceof Error ? thrown : toError(thrown as ApiError);
  }
}
