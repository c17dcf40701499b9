// Opponents that another feature supplies, such as the user's own bots.

import { messageOf, type Opponent, positionOf } from 'crosier/game';
import { rules } from '../app/rules.js';
import type { Guest } from '../storage/played-game.js';

export interface GuestPlayer extends Opponent {
  /** Called once, when the game has ended, or was paused or closed. */
  close(): void;
}

type Opener = (guest: Guest) => Promise<GuestPlayer>;

let openGuest: Opener = async ({ name }) => {
  throw new Error(`${name} cannot play here`);
};

/** Says how a guest is started. That feature imports this one, and so cannot be imported here. */
export function hostGuests(opener: Opener): void {
  openGuest = opener;
}

/** Starts a guest at its first turn. A failure to start is thrown, and a failure to move is a forfeit. */
export function guestPlayer(guest: Guest, onForfeit: (cause: string) => void): GuestPlayer {
  let opening: Promise<GuestPlayer> | undefined;
  return {
    async move(game, signal) {
      opening ??= openGuest(guest);
      const player = await opening;
      signal.throwIfAborted();
      try {
        return rules.play(positionOf(game), await player.move(game, signal)).uci;
      } catch (error) {
        if (!signal.aborted) onForfeit(messageOf(error));
        throw error;
      }
    },
    close() {
      // A failure to start has been reported by `move`.
      opening?.then(
        (player) => player.close(),
        () => {},
      );
      opening = undefined;
    },
  };
}
