"""Soul Reaper's turn and its plain fights: monsters and Reapers, with no abilities.

It follows docs/rules/soulreaper.md and docs/reference/soulreaper.md, and shares nothing with the Go engine.
"""

import random
from dataclasses import dataclass, field

LOWEST_MISS = 5
OPTIONS = {"starting-souls": 20, "fork-damage": 2, "first-seat": 1, "round-limit": 100, "turn-limit": 100}
POSITION_FIELDS = {"format", "ruleset", "turn", "active", "out", "dice", "seats"}
SEAT_FIELDS = {"souls", "max-souls", "fork", "deck", "open-face", "damage", "discard"}


class Refused(Exception):
    """A rule, named by its ID, forbids the action."""


class Unsupported(Exception):
    """The request uses a part of the game that this engine lacks."""


def require(given, known, what):
    if unknown := set(given) - set(known):
        raise Unsupported(f"this engine lacks the {what} {min(unknown)}")


@dataclass(eq=False)
class Monster:
    card: str
    max_souls: int
    attack: int
    souls: int
    fought: bool = False


@dataclass(eq=False)
class Reaper:
    seat: int
    souls: int
    max_souls: int
    attack: int
    zones: dict = field(default_factory=dict)  # Slot 1 first. A board's empty slot holds None.
    out: bool = False
    fought: bool = False

    def monsters(self, zone):
        return [(slot, m) for slot, m in enumerate(self.zones[zone], 1) if m]

    def take(self, monster):
        for cards in self.zones.values():
            if monster in cards:
                cards[cards.index(monster)] = None

    def lay(self, monster):
        self.take(monster)
        row = self.zones["open-face"]
        if None not in row:
            row.append(None)
        row[row.index(None)] = monster


class Game:
    def __init__(self, setup, position, seed):
        require(setup.get("options", {}), OPTIONS, "option")
        require(position, POSITION_FIELDS, "position field")
        self.options = OPTIONS | setup.get("options", {})
        self.cards = {card["id"]: card for card in setup.get("cards", {}).get("cards", [])}
        given = position.get("seats", [])
        given = given + [{}] * (setup.get("seats", 2) - len(given))
        self.reapers = [self.new_reaper(seat, fields) for seat, fields in enumerate(given, 1)]
        for seat in position.get("out", []):
            self.reapers[seat - 1].out = True
        self.turn = position.get("turn", 1)
        in_order = (self.options["first-seat"] + self.turn - 2) % len(self.reapers) + 1
        self.active = self.reapers[position.get("active", in_order) - 1]
        self.dice = list(position.get("dice", []))
        self.random = random.Random(seed)
        self.has_drawn = False
        self.foe = None  # Whom the active Reaper is fighting.
        self.round = 0
        self.winner = None

    def new_reaper(self, seat, fields):
        require(fields, SEAT_FIELDS, "seat field")
        start = self.options["starting-souls"]
        zones = {zone: [self.new_monster(card) for card in fields.get(zone, [])]
                 for zone in ("deck", "drawn", "open-face", "discard")}
        zones["deck"].reverse()  # A position lists a hidden pile from the top.
        for monster, damage in zip(zones["open-face"], fields.get("damage", [])):
            monster.souls -= damage
        return Reaper(seat, fields.get("souls", start), fields.get("max-souls", start),
                      fields.get("fork", self.options["fork-damage"]), zones)

    def new_monster(self, card_id):
        card = self.cards.get(card_id)
        if not card or card["type"] != "monster" or card.get("loot"):
            raise Unsupported(f"{card_id} is not a monster without loot")
        return Monster(card_id, card["souls"], card.get("attack", 0), card["souls"])

    def legal(self):
        """Every action that could be meant, less those that a rule refuses."""
        seat = self.active.seat
        actions = [{"verb": verb} for verb in ("draw", "fight-on", "retreat", "end-turn")]
        actions += [{"verb": "fight", "to": {"seat": other.seat}} for other in self.reapers]
        actions += [{"verb": verb, "card": monster.card, "from": {"zone": zone, "seat": seat, "slot": slot}}
                    for verb, zone in (("lay", "drawn"), ("fight", "drawn"), ("fight", "open-face"))
                    for slot, monster in self.active.monsters(zone)]
        return [action for action in ({"seat": seat} | a for a in actions) if self.allows(action)]

    def allows(self, action):
        try:
            self.plan(action)
        except Refused:
            return False
        return True

    def apply(self, action):
        self.plan(action)()

    def plan(self, action):
        """Returns the function that carries out the action, or raises Refused. It changes nothing."""
        verb = action["verb"]
        if self.winner:
            raise Refused("game-over")
        if verb == "concede":
            raise Unsupported("this engine lacks conceding")
        if action["seat"] != self.active.seat:
            raise Refused("out-of-turn")
        if self.foe:
            if verb not in ("fight-on", "retreat"):
                raise Refused("whole-round")
            return self.play_round if verb == "fight-on" else self.retreat
        if self.active.monsters("drawn") and action.get("from", {}).get("zone") != "drawn":
            raise Refused("drawn")
        if verb == "end-turn":
            return self.end_turn
        if verb == "draw":
            return self.plan_draw()
        if verb == "fight" and "to" in action:
            return self.plan_fight(self.rival(action["to"]))
        if verb == "fight":
            return self.plan_fight(self.monster(action, ("drawn", "open-face")))
        if verb == "lay":
            monster = self.monster(action, ("drawn",))
            return lambda: self.active.lay(monster)
        raise Refused("unknown-action")

    def rival(self, place):
        for other in self.reapers:
            if place == {"seat": other.seat} and other is not self.active and not other.out:
                return other
        raise Refused("reaper-fight")

    def monster(self, action, zones):
        place = action.get("from", {})
        if place.get("zone") in zones:
            if place.get("seat") != self.active.seat:
                raise Refused("own-monsters")
            monster = dict(self.active.monsters(place["zone"])).get(place.get("slot"))
            if monster and monster.card == action.get("card"):
                return monster
        raise Refused("unknown-action")

    def plan_draw(self):
        if self.has_drawn:
            raise Refused("one-draw")
        if not self.active.zones["deck"]:
            raise Refused("empty-deck")
        return self.draw

    def plan_fight(self, foe):
        if foe.fought:
            raise Refused("fight-once")
        return lambda: self.begin_fight(foe)

    def draw(self):
        self.has_drawn = True
        self.active.zones["drawn"] = [self.active.zones["deck"].pop()]

    def begin_fight(self, foe):
        self.foe, foe.fought = foe, True
        self.round = 0
        self.play_round()

    def roll(self):
        return self.dice.pop(0) if self.dice else self.random.randint(1, 6)

    def play_round(self):
        self.round += 1
        blows = [(self.active, self.foe, self.roll()), (self.foe, self.active, self.roll())]
        if self.foe not in self.active.zones["drawn"]:
            blows.reverse()  # Only a monster that was just drawn lets the attacker strike first.
        for striker, target, die in blows:
            if die < LOWEST_MISS:
                target.souls = max(0, target.souls - striker.attack)
            if target.souls == 0:
                self.destroy(target)
                return
        if self.round == self.options["round-limit"]:
            self.end_fight()

    def destroy(self, loser):
        if isinstance(loser, Monster):
            self.active.souls = min(self.active.max_souls, self.active.souls + loser.max_souls)
            self.active.take(loser)
            self.active.zones["discard"].append(loser)
            self.end_fight()
            return
        self.end_fight()
        loser.out = True
        left = [reaper for reaper in self.reapers if not reaper.out]
        if len(left) == 1:
            self.winner = left[0]
        elif loser is self.active:
            self.end_turn()

    def retreat(self):
        if isinstance(self.foe, Monster):
            self.foe.souls = self.foe.max_souls
        self.end_fight()

    def end_fight(self):
        if self.foe in self.active.zones["drawn"]:
            self.active.lay(self.foe)
        self.foe = None

    def end_turn(self):
        if self.turn == self.options["turn-limit"] * len(self.reapers):
            raise Unsupported("this engine lacks the turn limit's tie-break")
        for foe in self.reapers + [monster for _, monster in self.active.monsters("open-face")]:
            foe.fought = False
        self.has_drawn = False
        self.turn += 1
        seat = self.active.seat
        self.active = next(r for r in self.reapers[seat:] + self.reapers[:seat] if not r.out)
