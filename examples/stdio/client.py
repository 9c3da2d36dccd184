#!/usr/bin/env python3
"""Plays a game to its end through the stdio protocol, and prints seat 1's log.

Seat 1 takes random legal actions, where a frontend would ask its player. Bots
play the other seats.
"""

import argparse
import json
import random
import subprocess
import sys
from pathlib import Path

ME = 1


class EngineError(Exception):
    """The engine refused a request, or stopped."""


def call(engine, method, **params):
    """Sends one request, and returns its result."""
    request = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
    engine.stdin.write(json.dumps(request) + "\n")
    engine.stdin.flush()
    line = engine.stdout.readline()
    if not line:
        raise EngineError("the engine stopped")
    reply = json.loads(line)
    if "error" in reply:
        raise EngineError(reply["error"]["message"])
    return reply["result"]


def play(engine, ruleset, seed):
    """Plays one game, and returns its result. The same seed gives the same game."""
    chance = random.Random(seed)

    def next_seed():
        return f"{chance.getrandbits(256):064x}"

    match = call(engine, "start", ruleset=ruleset, seed=next_seed())["match"]
    seen = 0
    while True:
        log = call(engine, "log", match=match, seat=ME, since=seen)
        seen = log["step"]
        for entry in log.get("entries", []):
            if entry["text"]:
                print(entry["text"])

        now = call(engine, "view", match=match, seat=ME)
        if "result" in now:
            call(engine, "close", match=match)
            return now["result"]
        if now["prompt"]["seat"] == ME:
            offer = chance.choice(now["legal"])
            print(">", offer["label"])
            call(engine, "apply", match=match, step=now["step"], action=offer["action"])
        else:
            call(engine, "bot", match=match, step=now["step"], level="easy", seed=next_seed())


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ruleset", nargs="?", default="soulreaper")
    parser.add_argument("--seed", type=int, help="repeat a game")
    parser.add_argument("--engine", help="the built examples/stdio (default: go run)")
    args = parser.parse_args()

    command = [args.engine] if args.engine else ["go", "run", "-C", str(Path(__file__).parent), "."]
    pipe = subprocess.PIPE
    try:
        with subprocess.Popen(command, stdin=pipe, stdout=pipe, encoding="utf-8") as engine:
            result = play(engine, args.ruleset, args.seed)
    except (EngineError, OSError) as error:
        sys.exit(f"client.py: {error}")
    print(f"Winner: seat {result['winner']} (rule {result['rule']})")


if __name__ == "__main__":
    main()
