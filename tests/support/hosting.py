"""Games played at one keyboard, as a front end plays them."""

import random
from functools import cache
from importlib.resources import files

from expedition.content.catalog import find_scenario
from expedition.content.loading import load_scenario
from expedition.engine.moves import Adjourn
from expedition.engine.terms import Length
from expedition.flows.sitting import Sitting
from expedition.host.opening import Keeping, open_new, open_saved
from expedition.host.seating import Plan
from expedition.host.table import Table

SMALL = str(files("expedition.content") / "template.toml")
MOST_ANSWERS = 3_000


@cache
def small():
    """The scenario that `new-scenario` writes, whose saves are quick to write and read."""
    return load_scenario(SMALL)


@cache
def jungle():
    return find_scenario("jungle")


class Keyboard(Sitting):
    """Everybody at one keyboard, who may also reach all that the table holds."""

    @classmethod
    def at(cls, table):
        return cls.at_one_keyboard(table if isinstance(table, Table) else Table(table))

    def __getattr__(self, name):
        return getattr(self.table, name)

    @property
    def narrator(self):
        return self.table.running.narrator


def reopened(folder, path):
    return Keyboard.at(open_saved(folder, path))


def begun(folder, name=None, *, write=True, **plan):
    plan = {"scenario": small(), "seed": 1, "length": Length.SHORT} | plan
    host = Keyboard.at(open_new(Plan(**plan), Keeping(folder, name, write)))
    host.begin()
    return host


def saved(folder, name="trip", answers=3, **plan):
    """The path of a campaign that has been played a little, and closed."""
    host = begun(folder, name, **plan)
    for _ in range(answers):
        host.answer(host.prompt.default)
    path = host.autosave.path
    host.close()
    return path


def by_default(prompt):
    return prompt.default, None


def at_random(seed):
    """A player who tries every kind of move, and sometimes types."""
    whim = random.Random(seed)

    def choose(prompt):
        kinds = {}
        for pick, choice in enumerate(prompt.choices):
            kinds.setdefault(type(choice.move), []).append(pick)
        kinds.pop(Adjourn, None)
        pick = whim.choice(whim.choice(list(kinds.values())))
        typing = prompt.choices[pick].limit and whim.random() < 0.3
        return pick, f"my own words {whim.randrange(1000)}" if typing else None

    return choose


def play(host, choose=by_default, until=lambda prompt: False):
    """Answer until the end, or until a prompt that is wanted. Returns all the news."""
    news = []
    for _ in range(MOST_ANSWERS):
        if host.prompt is None or until(host.prompt):
            return news
        news += host.answer(*choose(host.prompt))
    raise AssertionError("the expedition does not end")
