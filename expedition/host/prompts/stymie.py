"""What a stymie costs, and the wager that follows it."""

from expedition.content.terms import KIT, STATS
from expedition.engine import moves as m
from expedition.engine.phases import Phase
from expedition.engine.rules.stymie import WINNINGS
from expedition.engine.view import View
from expedition.host.prompts.choice import Context, Label
from expedition.host.prompts.dispatch import Kind, declare, label
from expedition.host.prompts.prices import Terms, acclaim
from expedition.narration.grammar import percent
from expedition.rivals import odds

declare(
    Phase.LOSS,
    Kind(
        question="The table is stymied. What did it cost you?",
        rule="A stymie costs each member a die of kit or, with none left, of a stat. At 0 you die.",
        in_demo=True,
        routine=lambda occasion: any(occasion.view.me.pools[pool] for pool in KIT),
    ),
)


@label.register
def _(move: m.LoseDie, c: Context) -> Label:
    left = c.view.me.pools[move.pool] - 1
    fatal = move.pool in STATS and not left
    return Label(f"A die of {move.pool.title()}", "fatal" if fatal else f"leaves {left}")


declare(
    Phase.WAGER,
    Kind(
        question="Who found the way out? How much will you bet, in secret, that it was you?",
        terse="How much will you bet that you found the way out?",
        rule="Everyone secretly stakes Acclaim and rolls a d6 for each point. Every face that "
        "shows more than once is struck out, even among your own dice. The highest die left keeps "
        "its stake and gains twice as much again. All other stakes are lost.",
        lesson="A die for each Acclaim staked. Repeated faces are struck; the highest left wins.",
        in_demo=True,
    ),
)


MOST_OFFERED = 4
_PLACES = ("first", "second", "third", "fourth", "fifth")


def _place(view: View, stake: int) -> int:
    """From 0: where winning with this stake would leave the seat, whatever the others lost."""
    score = view.me.acclaim + WINNINGS * stake
    return sum(other.acclaim >= score for other in view.members if other.seat != view.seat)


def _worth_offering(view: View) -> list[int]:
    """Nothing, and the least that would win each better place; and then small and large ones."""
    stakes = range(view.me.acclaim + 1)
    climbing = [stake for stake in stakes[1:] if _place(view, stake) < _place(view, stake - 1)]
    others = [stake for stake in (1, 3, 5, 2) if stake in stakes]
    return list(dict.fromkeys([0, *climbing[::-1], *others]))[:MOST_OFFERED]


@label.register
def _(move: m.Stake, c: Context) -> Label:
    view, stake = c.view, move.stake
    key = str(stake) if stake < 10 else ""
    if not stake:
        return Label("Stake nothing", key=key)
    prize = f"{WINNINGS * stake} and {_PLACES[_place(view, stake)]} place"
    terms = (
        Terms(view)
        .risks(acclaim(stake))
        .wins(f"{prize} ({percent(odds.wager_chance(view, stake))})")
    )
    if stake in _worth_offering(view):
        return Label(f"Stake {stake}", str(terms), key=key)
    return Label(f"Stake {stake}", str(terms), group=("Another stake",))
