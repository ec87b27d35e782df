"""An outsider who checks a game against the rules from its JSON lines, importing none of it."""

from collections import Counter

AWARDS = {1: 1, 2: 2, 3: 3, 4: 1, 5: 0}
STATS = ("daring", "genius", "instinct", "charisma")
KIT = {"daring": (2, 2), "genius": (3, 1), "instinct": (2, 2), "charisma": (1, 3)}
# The reasons whose amounts are ours to tune, and so are not recomputed
UNFORETOLD = ("curio", "desire", "story")
THANKS = 3
KITTIES, FIB = (1, 3, 6), 2


class Auditor:
    """It is told nothing of a scenario's rules, so it can't follow one that changes the pay."""

    def __init__(self, seats, house=False):
        self.house, self.tracks, self.at_home = house, {}, Counter()
        self.acclaim = [1] * seats
        self.pools = {}
        self.owed = []  # the changes of Acclaim that the lines so far call for
        self.omen = False
        self.audited = Counter()
        self.dead = set()
        self.holders = {}  # by thing
        self.told = set()  # the hazards and dilemmas that could be named as causes
        self.beats = Counter()
        self.unpaid = set()
        self._new_hazard()

    def _new_hazard(self):
        self.embellishments, self.kitty = [], 0
        self.interrupter = self.produced = self.to_be_spent = None
        self.aided = False

    def read(self, line):
        if "decision" in line:
            assert not self.owed
            assert [member["acclaim"] for member in line["view"]["members"]] == self.acclaim
            self._audit_question(line)
        elif audit := getattr(self, f"on_{line['event']}", None):
            audit(line)
            self.audited[line["event"]] += 1

    def _audit_question(self, line):
        for track in line["view"]["tracks"]:
            assert track["value"] == self.tracks.setdefault(track["id"], track)["value"]
        if "kitty" in (line["view"]["hazard"] or {}):
            assert line["view"]["hazard"]["kitty"] == self.kitty
        if line["decision"] == "point_of_order":
            assert line["thing"] == self.produced
        for move in line["moves"]:
            if move["kind"] == "produce":
                assert move["honest"] == (self.holders[move["thing"]] == line["seat"])

    def on_member(self, line):
        stats = line["stats"]
        assert sum(stats.values()) == 12
        assert (line["gear"], line["associations"]) == KIT[max(STATS, key=stats.get)]
        self.pools[line["seat"]] = stats | {kit: line[kit] for kit in ("gear", "associations")}

    def on_die_lost(self, line):
        self.pools[line["seat"]][line["pool"]] -= 1
        assert self.pools[line["seat"]][line["pool"]] == line["left"] >= 0

    def on_acclaim(self, line):
        seat, reason = line["seat"], line["reason"]
        assert reason != "story" or abs(line["change"]) <= 2
        if reason in ("finale", "thanks", "censure"):
            self.at_home[reason, seat] += line["change"]
            assert reason != "thanks" or line["change"] == THANKS
        elif reason == "purse":
            assert self.house and self.purse_due == seat
            self.purse_due = None
        elif reason not in UNFORETOLD:
            owed = next((each for each in self.owed if each[:2] == (seat, reason)), None)
            assert owed, f"nothing called for {line}"
            self.owed.remove(owed)
            if owed[2] is not None:
                assert line["change"] == max(owed[2], -self.acclaim[seat])
        self.acclaim[seat] += line["change"]
        assert line["total"] == self.acclaim[seat] >= 0

    def _pays(self, line, reason):
        assert self.acclaim[line["seat"]] >= 1
        self.owed.append((line["seat"], reason, -1))

    def on_interrupted(self, line):
        self._pays(line, "interruption")
        self.interrupter = line["seat"]

    def on_flashback(self, line):
        self._pays(line, "flashback")

    def on_aid(self, line):
        self._pays(line, "aid")
        self.aided = True

    def on_gift(self, line):
        self._pays(line, "gift")

    def on_died(self, line):
        assert min(self.pools[line["seat"]][stat] for stat in STATS) == 0
        self.owed.append((line["seat"], "death", 1))
        self.dead.add(line["seat"])

    def on_vetoed(self, line):
        assert len(set(line["objectors"]) - {line["seat"]}) >= 2

    def on_hazard_closed(self, line):
        dice, total = line["dice"], sum(line["d10s"]) + sum(line["added"])
        assert 1 <= len(line["d10s"]) <= 5
        overcome = sum(dice) + sum(line["free"]) >= total
        assert overcome == (line["outcome"] == "overcome")
        assert sum(dice[:-1]) < total
        assert line["award"] == (AWARDS.get(len(dice), -1) if overcome else None)
        if overcome:
            self.owed.append((line["teller"], "hazard", line["award"]))
        elif line["outcome"] == "no_consequence":
            self.owed += [(seat, "out_of_time", -1) for seat in {line["teller"], line["narrator"]}]
        self.purse_due = line["teller"] if overcome else None
        self._settle_the_kitty(line, overcome)
        assert self.to_be_spent is None
        if line["heard"]:
            self.told.add(line["hazard"])
        else:
            assert overcome and not (self.embellishments or self.interrupter or line["free"])
        self._new_hazard()

    def _settle_the_kitty(self, line, overcome):
        if not self.embellishments:
            return
        assert self.aided or not Counter(self.embellishments) - Counter(line["added"])
        if overcome and len(line["dice"]) <= 3:
            self.owed.append((line["teller"], "kitty", self.kitty))
        elif self.interrupter not in (None, *self.dead):
            self.owed.append((self.interrupter, "kitty", self.kitty))
        if self.aided or not overcome:
            self.owed.append((line["narrator"], "overreach", -1))

    def on_embellished(self, line):
        assert not self.aided
        assert 1 <= line["roll"] <= 6
        self.kitty = KITTIES[len(self.embellishments)]
        self.embellishments.append(line["roll"])
        assert line["kitty"] == self.kitty

    def on_thing(self, line):
        if line["thing"] == self.to_be_spent:
            assert line["seat"] is None
            self.to_be_spent = None
        self.holders[line["thing"]] = line["seat"]

    def on_produced(self, line):
        self.produced = line["thing"]
        if self.holders[line["thing"]] == line["seat"]:
            self.to_be_spent = line["thing"]
        else:
            assert self.acclaim[line["seat"]] >= FIB
            self.audited["fib"] += 1

    def on_challenged(self, line):
        assert line["thing"] == self.produced
        assert line["upheld"] == (self.holders[line["thing"]] != line["target"])
        payer, payee = (line["target"], line["seat"])[:: 1 if line["upheld"] else -1]
        paid = min(FIB, self.acclaim[payer])
        self.owed += [(payer, "point_of_order", -paid), (payee, "point_of_order", paid)]

    def on_dilemma_settled(self, line):
        assert line["dilemma"] not in self.told
        assert line["seat"] not in self.dead
        self.told.add(line["dilemma"])

    def on_beat(self, line):
        self.beats[line["thread"]] += 1
        assert line["number"] == self.beats[line["thread"]]
        (self.unpaid.add if line["outcome"] is None else self.unpaid.discard)(line["thread"])

    def on_consequence(self, line):
        assert line["cause"] in self.told

    def on_wager_settled(self, line):
        stakes, rolls = line["stakes"], line["rolls"]
        assert [len(roll) for roll in rolls] == stakes
        assert all(stake <= held for stake, held in zip(stakes, self.acclaim, strict=True))
        shown = Counter(face for roll in rolls for face in roll)
        standing = [(f, seat) for seat, roll in enumerate(rolls) for f in roll if shown[f] == 1]
        assert line["winner"] == (max(standing)[1] if standing else None)
        for seat, stake in enumerate(stakes):
            if stake:
                self.owed.append((seat, "wager", 2 * stake if seat == line["winner"] else -stake))

    def on_passage(self, line):
        rows, scores = line["rows"], _abilities(**self.pools[line["leader"]])
        assert rows[0]["ability"] == "CON"
        # Sickness may lower CON.
        assert rows[0]["score"] <= scores["CON"]
        assert all(row["score"] == scores[row["ability"]] for row in rows[1:])
        failed = [r["ability"] for r in rows if line["roll"] > r["score"] or r["encumbered"]]
        assert line["applied"] == (failed[1:] if "CON" in failed else failed[:1])
        if not (line["applied"] or self.house):
            self.owed.append((line["leader"], "passage", None))

    def on_delve(self, line):
        assert line["omen"] == self.omen
        emerging = "strikes" if self.omen else "emerges"
        assert line["result"] == ["strikes", emerging, emerging, *["quiet"] * 3][line["roll"] - 1]
        self.omen = line["result"] == "emerges"

    def on_check(self, line):
        kind, roll, result = line["kind"], max(line["rolls"]), line["result"]
        if kind == "hunt" and self.house:
            assert result == ("token" if roll >= 4 else "trouble")
        elif kind == "hunt":
            assert result == [*["trouble"] * 3, *["token_and_omen"] * 2, "token"][roll - 1]
            self.omen ^= result == "token_and_omen"
        elif kind == "rest":
            assert result == ["raid", "danger", "danger", *["quiet"] * 3][roll - 1]
        elif kind in ("risk", "dread"):
            score = _abilities(**self.pools[line["seat"]])["DEX" if kind == "risk" else "WIS"]
            assert (line["against"], result) == (score, "passed" if roll <= score else "failed")
        elif kind == "encounter":
            assert result == ("encounter" if roll < line["against"] else "none")
        else:
            assert roll <= 3 or result == "unchanged"

    def on_track(self, line):
        if track := self.tracks.get(line["track"]):
            wanted = track["value"] + line["change"]
            assert line["value"] == sorted((track["value"], wanted, track["limit"]))[1] or (
                line["value"] == wanted
            )
            self.tracks[line["track"]] = track | {"value": line["value"]}

    def on_ended(self, line):
        reasons = {reason for reason, _ in self.at_home}
        assert ("finale" if line["failed"] else "censure") not in reasons
        if line["failed"]:
            peril = next(iter(self.tracks.values()))
            assert peril["value"] == peril["limit"]
        assert not self.owed
        assert not self.unpaid
        assert line["acclaim"] == self.acclaim
        most = max(self.acclaim)
        assert line["winners"] == [seat for seat, held in enumerate(self.acclaim) if held == most]


def _abilities(daring, genius, instinct, charisma, gear, associations):
    scores = {
        "CON": 12 + min(daring, genius, instinct, charisma) + gear,
        "STR": 9 + 2 * daring,
        "DEX": 9 + daring + instinct,
        "INT": 9 + 2 * genius,
        "WIS": 9 + 2 * instinct,
        "CHA": 9 + charisma + associations,
    }
    return {ability: min(score, 19) for ability, score in scores.items()}
