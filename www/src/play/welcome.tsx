import { START_FEN } from 'crosier/game';
import { ChevronRight } from 'lucide-preact';
import type { VNode } from 'preact';
import { settings } from '../storage/settings.js';
import { ChessBoard, legalMoves } from '../ui/board.js';
import { chooseCharacter, skipsWelcome } from './choices.js';
import type { Play } from './play.js';
import { startGame } from './playing.js';
import { Portrait } from './portrait.js';
import { suggestedFor } from './rating.js';

const ANSWERS = [
  { words: "I'm new to chess", rating: 400, isCoached: true },
  { words: 'I know the basics', rating: 700, isCoached: true },
  { words: 'I play often', rating: 1200, isCoached: false },
  { words: 'I play at a club', rating: 1800, isCoached: false },
];
/** Someone who just moves a piece knows this much. */
const BY_MOVING = ANSWERS[1];

function answer({ rating, isCoached }: (typeof ANSWERS)[number]): Play {
  settings.firstRating.value = rating;
  settings.isCoached.value = isCoached;
  settings.elo.value = rating;
  settings.start.value = 'standard';
  chooseCharacter(suggestedFor(rating));
  return startGame('white');
}

/** The first screen, which asks one question. Any answer starts a game. */
export function Welcome(): VNode {
  const skip = () => {
    skipsWelcome.value = true;
  };
  return (
    <div class="table choosing welcome">
      <div class="stage">
        <ChessBoard
          view={{ fen: START_FEN, ...legalMoves({}) }}
          onMove={(uci) => answer(BY_MOVING).move(uci)}
        />
      </div>
      <div class="panel form">
        <div>
          <h2 class="title">How well do you play?</h2>
          <p class="faint">
            Your game starts at once, against a program that plays as people of your strength do.
          </p>
        </div>
        <div class="answers">
          {ANSWERS.map((given) => {
            const character = suggestedFor(given.rating);
            return (
              <button type="button" key={given} onClick={() => answer(given)}>
                <Portrait character={character} />
                <span>
                  <strong>{given.words}</strong>
                  <span class="faint">
                    Play {character.name}
                    {given.isCoached ? ', with a coach' : `, rated ${character.elo}`}
                  </span>
                </span>
                <ChevronRight size={20} />
              </button>
            );
          })}
        </div>
        <button type="button" class="link" onClick={skip}>
          Set up a game myself
        </button>
      </div>
    </div>
  );
}
