"""Dice and lots that do as a test tells them."""

from expedition.engine.dice import Stream

# Unscripted, nothing goes wrong: passages are clean, areas quiet, and one die beats any hazard.
CALM = {6: 6, 10: 1, 20: 1, 100: 100}


class ScriptedDice(Stream):
    def __init__(self):
        super().__init__(0, "scripted")
        self.script, self.calm = [], dict(CALM)

    def roll(self, sides):
        face = self.script.pop(0) if self.script else self.calm[sides]
        assert 1 <= face <= sides, f"the script has {face} where a d{sides} is rolled"
        return face

    def rolls(self, count, sides=6):
        return tuple(self.roll(sides) for _ in range(count))


class ScriptedLots(Stream):
    """Picks the favourite if it is there, or else the first. Chances come up only if lucky."""

    def __init__(self):
        super().__init__(0, "scripted")
        self.favourite = None
        self.lucky = False

    def pick(self, items):
        return next((item for item in items if item is self.favourite), items[0])

    def chance(self, probability):
        return self.lucky
