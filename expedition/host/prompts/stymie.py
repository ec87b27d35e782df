"""What a stymie costs, and the wager that follows it."""

from expedition.content.terms import KIT, STATS
from expedition.engine import moves as m
from expedition.engine.phases import Phase
from expedition.host.prompts.choice import Context, Label
from expedition.host.prompts.dispatch import Kind, declare, label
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
        question="How much Acclaim will you stake, in secret, that you found the way out?",
        terse="Your secret stake?",
        rule="Everyone secretly stakes Acclaim and rolls a d6 for each point. Every face that "
        "shows more than once is struck out, even among your own dice. The highest die left keeps "
        "its stake and gains twice as much again. All other stakes are lost.",
        lesson="A die for each Acclaim staked. Repeated faces are struck; the highest left wins.",
        in_demo=True,
    ),
)


@label.register
def _(move: m.Stake, c: Context) -> Label:
    stake = move.stake
    key = str(stake) if stake < 10 else ""
    if not stake:
        return Label("Stake nothing", key=key)
    chance = percent(odds.wager_chance(c.view, stake))
    detail = f"about {chance} to gain {2 * stake}, else lose {stake}"
    if c.terse:
        detail = f"{chance}: +{2 * stake}, else -{stake}"
    return Label(f"Stake {stake}", detail, key=key)
