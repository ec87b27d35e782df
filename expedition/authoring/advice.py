"""What to change in a scenario when a figure is too low, and when it is too high."""

from typing import NamedTuple

from expedition.content.story import Track

FAILING = 0.3  # the share of games to aim at


class Advice(NamedTuple):
    low: str = ""
    high: str = ""


_HARDEN = "give some hazards `dice = 3`, or let more costs say `harder next`"
_SOFTEN = "take out some `harder` and `hindered` effects, and lower any fixed `dice`"

ADVICE = {
    "asked": Advice(
        'Add a fork, and dilemmas with where = "route" and "site". Put more of them to a vote, '
        "since one put to a member often goes to a rival."
    ),
    "causes": Advice(
        "Let more beats, hazards, versions and endings have a `when` that asks about a fact or an "
        "earlier choice, and give more options and costs `harder`, `easier` or `bring on`."
    ),
    "other_hazards": Advice(
        'Give the fork a "detour", and let options `bring on` hazards or set facts that hazards '
        "ask about."
    ),
    "other_endings": Advice(
        "Let the endings turn on facts that the first and last options move opposite ways. Rivals "
        'can outvote the player, so put the dilemma that matters most to a "member".'
    ),
    "unpaid": Advice(high="No scenario should be able to cause this: please report it as a bug."),
    "heard": Advice(
        "Every hazard of a beat is heard: give more beats one, or mark some hazards `always`.",
        "Every hazard that is guarded, brought on, `always` or `first` is heard: have fewer.",
    ),
    "interruptions": Advice(
        f"Listeners pounce on a tight hand: {_HARDEN}, or raise your rivals' `spite`.",
        f"Listeners pounce on a tight hand: {_SOFTEN}, or lower your rivals' `spite`.",
    ),
    "aids": Advice(f"Narrators seldom fail: {_HARDEN}.", f"Narrators often fail: {_SOFTEN}."),
    "stymies": Advice(
        f"The table is seldom stumped: {_HARDEN}.",
        f"The table is often stumped: {_SOFTEN}. Share `apt` evenly among the four stats.",
    ),
    "failed": Advice(
        "Bring the peril's `start` and `limit` closer, or let more things move it.",
        "Set the peril's `start` and `limit` further apart, or let fewer things move it.",
    ),
    "thanks_decide": Advice(
        "Let more options move `regard`, and fewer offer `acclaim`.",
        "Let fewer options move `regard`, and more offer `acclaim`.",
    ),
    "wager_decides": Advice(high=f"Late stymies decide games: near the finale, {_SOFTEN}."),
    "leader_loses": Advice(
        "Leads are too safe: let late options offer `acclaim`, and early ones less of it.",
        f"Leads count for too little: in the finale, {_SOFTEN}.",
    ),
}


def peril_to_try(peril: Track, games: list[list[int]]) -> str:
    """The length that would have suited these games, given the steps that each lost in turn."""

    def fails(steps: list[int], length: int) -> bool:
        lost = 0
        for step in steps:
            lost = min(max(lost + step, 0), length)
        return lost == length

    def miss(length: int) -> float:
        return abs(sum(fails(steps, length) for steps in games) / len(games) - FAILING)

    totals = {sum(steps) + near for steps in games for near in range(-2, 3)}
    now = abs(peril.limit - peril.start)
    length = min(sorted({now} | {total for total in totals if total > 0}), key=miss)
    if miss(length) == miss(now):
        return ""
    key = "start" if peril.start > peril.limit else "limit"
    return f"Try {key} = {min(peril.start, peril.limit) + length}."
