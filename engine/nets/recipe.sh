#!/bin/sh
# Makes crosier.nnue, from the project's root. docs/training.md explains it.
#
# The network learns from model-labelled positions: the static scores of Stockfish 15.1's network,
# which is under CC0. None of that network's weights is copied.
set -eu

mkdir -p training
echo 'export_net training/teacher.nnue' | "${STOCKFISH:-stockfish}"
echo 'ad9b423546714137916bd38978af6fd68d7b8951bef25ff76bf43da72d6cb786  training/teacher.nnue' | sha256sum -c

# The embedded network plays the games, so each generation's data comes from the one before.
generate() {
    cargo lab generate --teacher training/teacher.nnue --out "training/data$1" --seed "$1" --millions "$2"
}

train() {
    generation=$1
    shift
    cargo lab train --validation training/data0 --out "training/gen$generation" --seed "$generation" "$@"
    cp "training/gen$generation/network.nnue" engine/nets/crosier.nnue
}

generate 0 1
generate 1 500
train 1 --data training/data1 --millions 2400
generate 2 194
train 2 --data training/data2 --from training/gen1/network.nnue --millions 440
generate 3 280
train 3 --data training/data3 --from training/gen2/network.nnue --millions 560 --rate 0.2 --thrift 0.004
generate 4 200
train 4 --data training/data4 training/data3 --from training/gen3/network.nnue --millions 950 --rate 0.15 --thrift 0.002
