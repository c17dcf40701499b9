#!/bin/sh
# Makes crosier.nnue from random weights, from the project's root. docs/training.md explains it.
#
#     engine/nets/recipe.sh nn-1a298aa575a0.nnue [HOURS [GAMES.pgn]]
#
# The network learns from model-labelled positions: the static scores of Stockfish 19's network,
# which is under CC0. None of that network's weights is copied.
set -eu

teacher=${1:?give the path of the teacher, nn-1a298aa575a0.nnue}
# About what one core labels and learns in an hour.
millions=$((120 * $(getconf _NPROCESSORS_ONLN) * ${2:-12}))

cargo lab train --teacher "$teacher" --out "training/recipe-$millions" --millions "$millions" \
  ${3:+--book "$3"}
cp "training/recipe-$millions/network.nnue" engine/nets/crosier.nnue
