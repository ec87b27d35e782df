"""Count what a standard game asks of its player, and the words that it has them read.

python -m benchmarks.questions [GAMES_A_SCENARIO] [house|draft]

The player takes every hint, and a routine prompt passes unasked, as in the screen and plain mode.
"""

import sys
from collections import Counter
from statistics import mean
from typing import NamedTuple

from expedition.content.catalog import find_scenario, scenario_paths
from expedition.content.model import Scenario
from expedition.engine.terms import Rules
from expedition.flows.sitting import Sitting
from expedition.host.seating import Plan, new_campaign
from expedition.host.table import Table


class Count(NamedTuple):
    asked: Counter[str]  # by kind of decision
    passed: Counter[str]  # unasked
    missed: Counter[str]  # passed unasked, where the hint would have done otherwise
    bookkeeping: int
    story: int


def words_in(text: str) -> int:
    return sum(any(character.isalnum() for character in word) for word in text.split())


def one_game(scenario: Scenario, seed: int, rules: Rules = Rules.HOUSE) -> Count:
    """Bookkeeping is every paragraph that is not story, and the arithmetic beside a telling."""
    host = Sitting.at_one_keyboard(
        Table(new_campaign(Plan(scenario=scenario, seed=seed, rules=rules)))
    )
    host.begin()
    asked, passed, missed = Counter[str](), Counter[str](), Counter[str]()
    while prompt := host.prompt:
        pick, _ = host.hint()
        if prompt.routine:
            passed[prompt.kind] += 1
            missed[prompt.kind] += pick != prompt.default
            host.let_pass()
        else:
            asked[prompt.kind] += 1
            host.answer(pick)
    told = host.records.story()
    story = sum(words_in(p.text) for p in told if p.is_story)
    everything = sum(words_in(f"{p.text} {p.aside}") for p in told)
    return Count(asked, passed, missed, everything - story, story)


def main(games: int, rules: Rules) -> None:
    print("scenario  games  questions  unasked  bookkeeping  story")
    every: list[Count] = []
    for id in scenario_paths():
        scenario = find_scenario(id)
        counts = [one_game(scenario, seed, rules) for seed in range(games)]
        every += counts
        asked = mean(count.asked.total() for count in counts)
        passed = mean(count.passed.total() for count in counts)
        words = [mean(getattr(c, name) for c in counts) for name in ("bookkeeping", "story")]
        print(f"{id:9} {games:5} {asked:10.1f} {passed:8.1f} {words[0]:12.0f} {words[1]:6.0f}")
    print("\ndecision        asked  unasked  of which the hint differed")
    kinds = sum((count.asked + count.passed for count in every), Counter[str]())
    for kind, _ in kinds.most_common():
        means = [
            mean(counter[kind] for counter in column)
            for column in list(zip(*every, strict=True))[:3]
        ]
        print(f"{kind:14} {means[0]:6.1f} {means[1]:8.1f} {means[2]:9.2f}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 30, Rules(sys.argv[2] if sys.argv[2:] else "house"))
