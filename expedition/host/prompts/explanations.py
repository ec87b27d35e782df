"""The rule behind each kind of decision, for whoever asks for help."""

from expedition.engine import tuning
from expedition.engine.phases import Phase
from expedition.engine.terms import Tone

_PLAIN, _FANCY = tuning.PRICES[Tone.PLAIN], tuning.PRICES[Tone.FLOURISH]

_SAYING = "This changes no dice, but the Secretary writes it down and it may be quoted at you."
_EXPLANATIONS = {
    Phase.ELECTION: (
        "A practice tale, with no clock and nothing at stake. Put dice forward one at a time, "
        "each with a piece of the story, until their pips reach the total. One die earns 1 "
        "Acclaim, two earn 2, three earn 3, four earn 1, five earn nothing, and more cost you "
        "1."
    ),
    Phase.LEGEND: "The legend that you choose is true. It decides the finale, and what is found.",
    Phase.ROUTE: "Each leg has its own hazards, and its own table of mishaps for the leader.",
    Phase.RESEARCH: (
        "Half of each stage's hazards are known in advance. Name one whose apt stat is your "
        "best, and try to claim it later. You may write your own. Its estimate of d10s is right "
        "only if you secretly pass an INT test."
    ),
    Phase.RECESS: "The campaign is saved. Leave now, and it resumes at just this place.",
    Phase.BACKING: (
        "The most backed member leads, and rolls one d20 down a table of their six abilities. "
        "If CON holds, only the first failure happens; if not, they all do. A clean passage "
        f"earns the leader {tuning.CLEAN_PASSAGE} Acclaim. Whoever you back thinks the better of "
        "you."
    ),
    Phase.BURDEN: "A curio is worth 1 Acclaim at home, but its row always fails for its bearer.",
    Phase.BOAST: (
        "Take the hazard with one more die in hand, or duck it and lose everyone's Regard."
    ),
    Phase.CLAIM: (
        "The member with least Acclaim chooses first. Each d10 adds 5 or 6 to the total on "
        "average, and totals of 9 to 14 suit three dice. Estimates can be a die out. In the "
        "site, ask the Chair what each area is like."
    ),
    Phase.CAMP: (
        "Choose one action, and a d6 is rolled. On 4 to 6 all is quiet. On 2 or 3 a d6 is added "
        "to the next total. On 1 that happens too, and nobody rests."
    ),
    Phase.RENEWAL: (
        "With the lamp out, the narrator of a dark area rolls one die fewer. With the filters "
        "gone, the narrator of a foul one becomes tired. A die of Gear renews either, and is "
        "well thought of."
    ),
    Phase.SICKNESS: "Worsening sickness costs a die of your second-lowest stat. At 0 you die.",
    Phase.HUNT: (
        "Roll a d6, or the better of two if your best descriptor suits the area. On 1 to 3 "
        "trouble strikes you. On 4 or 5 you gain a token and trouble emerges. On 6 you just "
        "gain the token. One buys a curio, worth 1 Acclaim; three buy your Desire, worth "
        f"{tuning.DESIRE_WORTH}."
    ),
    Phase.SPOILS: (
        "Tokens can be spent only as you gain one. Any left at the end are worth nothing."
    ),
    Phase.STAT: (
        "You will roll this stat's dice as your hand. An apt stat is safe. For any other, two "
        "objections force you to choose again, and rivals who dislike you object more. A "
        "descriptor that shares a theme with the hazard adds a die, a few times an expedition."
    ),
    Phase.OBJECTION: "Two objections veto the stat. It costs only the narrator's Regard for you.",
    Phase.TELLING: (
        "Put dice forward until their pips reach the total. One die earns 1 Acclaim, two earn "
        "2, three earn 3, four earn 1, five earn nothing, and more cost you 1. A plain telling "
        f"takes {_PLAIN}s of sand. A flourish ({_FANCY}s) pleases members of that taste, and a "
        "barb offends its target and pleases their enemies. After your first die you may bring "
        "in Gear or Associations, or pay 1 for a flashback, whose die is not counted. From your "
        "second die on you can be interrupted. The game never grades your words."
    ),
    Phase.INTERRUPTION: (
        "For 1 Acclaim, name something that the narrator lacked. A d6 is added to the total and "
        f"they lose {tuning.INTERRUPTION_PRICE}s of sand. A hazard allows only one interruption. "
        "The dead may give the narrator a free die instead."
    ),
    Phase.QUESTION: (
        "The clock is stopped, and your answer goes in the Minutes. A boast may be held against "
        "you when a known hazard has its theme: face it with an extra die, or lose Regard."
    ),
    Phase.AID: (
        "For 1 Acclaim you become the narrator, with a fresh hand against the whole total and "
        "only the sand that is left. Succeed, and its Acclaim is yours. If nobody does, the "
        "table is stymied: everyone loses a die, and there is a wager."
    ),
    Phase.LOSS: (
        "A stymie costs each member a die of kit or, with none left, of a stat. At 0 you die."
    ),
    Phase.WAGER: (
        "Everyone secretly stakes Acclaim and rolls a d6 for each point. Every face that shows "
        "more than once is struck out, even among your own dice. The highest die left keeps its "
        "stake and gains twice as much again. All other stakes are lost."
    ),
    Phase.PRESS: "The scores are settled. What you stress goes into the morning paper.",
}


def explain(kind: Phase) -> str:
    return _EXPLANATIONS.get(kind, _SAYING)
