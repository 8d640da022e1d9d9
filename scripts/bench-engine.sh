#!/usr/bin/env bash
# Measures the STACKED! rules beside OpenSpiel's Crazy Eights, the nearest game that it has.
# Usage: bench-engine.sh ARENA PYTHON
set -euo pipefail

"$2" - "$1" <<'END'
import json, statistics, subprocess, sys, time
import pyspiel

RUNS, SECONDS, TARGET = 5, 2, 25

def ours() -> float:
    return json.loads(subprocess.check_output([sys.argv[1], "bench", "--json"]))["stacked_decisions_per_s"]

def theirs() -> float:
    game = pyspiel.load_game("crazy_eights", {"players": 4})
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(4)]
    games, decisions, seconds = 0, 0, 0.0
    while seconds < SECONDS:
        state = game.new_initial_state()
        # Only the game itself is timed, which runs wholly in C++.
        start = time.perf_counter()
        pyspiel.evaluate_bots(state, bots, games)
        seconds += time.perf_counter() - start
        decisions += sum(step.player >= 0 for step in state.full_history())
        games += 1
    return decisions / seconds

stacked, eights = map(statistics.median, zip(*((ours(), theirs()) for _ in range(RUNS))))
print(f"STACKED!: {stacked / 1e6:.1f} million decisions a second (median of {RUNS})")
print(f"OpenSpiel's Crazy Eights: {eights / 1e6:.2f} million")
print(f"Ratio: {stacked / eights:.1f} (target {TARGET})")
sys.exit(stacked < TARGET * eights)
END
