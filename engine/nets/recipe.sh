#!/bin/sh
# Makes crosier.nnue, from the project's root. docs/training.md explains it.
#
# The network learns from model-labelled positions: the static scores of Stockfish 15.1's network,
# which is under CC0. None of that network's weights is copied.
set -eu

mkdir -p training
echo 'export_net training/teacher.nnue' | "${STOCKFISH:-stockfish}"
echo 'ad9b423546714137916bd38978af6fd68d7b8951bef25ff76bf43da72d6cb786  training/teacher.nnue' | sha256sum -c

cargo lab generate --teacher training/teacher.nnue --out training/validation --millions 1 --seed 0
cargo lab generate --teacher training/teacher.nnue --out training/data --millions 500 --seed 1
cargo lab train --data training/data --validation training/validation --out training/run --millions 2400
cp training/run/network.nnue engine/nets/crosier.nnue
