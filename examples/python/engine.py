"""Serves reaper.py to the conformance runner, as docs/conformance.md describes.

    go run ./examples/conform -game soulreaper -origin core -- python3 examples/python/engine.py
"""

import itertools
import json
import sys
from dataclasses import dataclass

from reaper import Game, Refused, Unsupported

REFUSED, UNSUPPORTED, NO_SUCH_METHOD = 1, 8, -32601
SHAPES = {"deck": "pile", "drawn": "board", "open-face": "board", "ability-deck": "pile",
          "abilities": "board", "aside": "board", "upgrades": "pile", "discard": "pile"}


@dataclass
class Match:
    game: Game
    step: int = 1


matches = {}
match_ids = map(str, itertools.count(1))


def start(params):
    if params["ruleset"] != "soulreaper" or "position" not in params:
        raise Unsupported("this engine plays only Soul Reaper, from a position")
    game = Game(params.get("setup", {}), params["position"], params.get("seed"))
    match = next(match_ids)
    matches[match] = Match(game)
    return {"match": match, "step": 1}


def apply(params):
    match = matches[params["match"]]
    match.game.apply(params["action"])
    match.step += 1
    return {"step": match.step}


def view(params):
    if "seat" in params:
        raise Unsupported("this engine has only the judge's view")
    game = matches[params["match"]].game
    table = {
        "turn": game.turn,
        "phase": "fight" if game.foe else "main",
        "active": game.active.seat,
        "seats": [seat_view(reaper) for reaper in game.reapers],
        "zones": [zone_view(reaper, zone) for reaper in game.reapers for zone in SHAPES],
    }
    if game.winner:
        return {"view": table, "result": {"winner": game.winner.seat, "rule": "win"}}
    return {"view": table, "prompt": {"seat": game.active.seat}, "legal": [{"action": a} for a in game.legal()]}


def seat_view(reaper):
    counters = {"souls": reaper.souls, "max-souls": reaper.max_souls, "fork": reaper.attack}
    return {"seat": reaper.seat, "out": reaper.out, "counters": counters}


def zone_view(reaper, zone):
    cards = [{"card": monster.card,
              "place": {"seat": reaper.seat, "zone": zone, "slot": slot},
              "stats": {"souls": monster.souls, "attack": monster.attack},
              "counters": {"damage": monster.max_souls - monster.souls}}
             for slot, monster in (reaper.monsters(zone) if zone in reaper.zones else [])]
    return {"seat": reaper.seat, "zone": zone, "shape": SHAPES[zone], "cards": cards}


def position(params):
    return {"position": {"dice": matches[params["match"]].game.dice}}


def close(params):
    del matches[params["match"]]
    return {}


METHODS = {method.__name__: method for method in (start, apply, view, position, close)}


def answer(request):
    if request["method"] not in METHODS:
        return {"error": {"code": NO_SUCH_METHOD, "message": "no such method"}}
    try:
        return {"result": METHODS[request["method"]](request["params"])}
    except Refused as rule:
        return {"error": {"code": REFUSED, "message": "a rule forbids it", "data": {"rule": str(rule)}}}
    except Unsupported as reason:
        return {"error": {"code": UNSUPPORTED, "message": str(reason)}}


if __name__ == "__main__":
    for line in sys.stdin:
        request = json.loads(line)
        print(json.dumps({"jsonrpc": "2.0", "id": request["id"]} | answer(request)), flush=True)
