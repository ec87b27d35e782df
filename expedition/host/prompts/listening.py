"""Breaking into another's tale: objecting, interrupting and aiding."""

from expedition.content.terms import STATS, Cause
from expedition.engine import moves as m
from expedition.engine import tuning
from expedition.engine.phases import Phase
from expedition.engine.rules.outcomes import is_welcome
from expedition.engine.tale import IDEAL_DICE, award
from expedition.engine.view import View
from expedition.host.prompts.choice import Context, Label
from expedition.host.prompts.dispatch import Kind, Occasion, declare, label
from expedition.host.prompts.prices import Terms, acclaim, stymie
from expedition.narration import wording
from expedition.narration.grammar import dice, percent
from expedition.rivals import odds
from expedition.rivals.odds import tale_of

# To be worth stopping for, the Acclaim that an interruption must stand to cost its victim, or to
# win from the kitty
WORTH_INTERRUPTING, WORTH_POUNCING = 2.0, 0.75
WORTH_AIDING = 0.05  # the chance of success


def _teller(view: View) -> str:
    return view.members[tale_of(view).teller].short


def _at_the_tellers_expense(move: m.Move, view: View, cause: Cause) -> Terms:
    return Terms(view, move).stirs((view.members[tale_of(view).teller], cause))


def _hands(view: View) -> tuple[int, int]:
    """The teller's dice with the stat named, and the most that a veto would leave them."""
    tale = tale_of(view)
    teller, themes = view.members[tale.teller], tale.hazard.themes
    assert tale.stat is not None
    others = [stat for stat in STATS if stat is not tale.stat and stat not in tale.vetoed]
    fallback = max(teller.hand_size(s) + teller.may_use_descriptor(s, themes) for s in others)
    return teller.hand_size(tale.stat) + tale.descriptor, fallback


def _objection(view: View) -> str:
    tale = tale_of(view)
    assert tale.stat is not None
    rating = wording.RATINGS[tale.hazard.rating(tale.stat)]
    so_far = "One more objection vetoes it" if tale.objectors else "Two objections veto it"
    return f"{_teller(view)}'s {tale.stat.title()} is {rating}. {so_far}."


def _veto_is_idle(occasion: Occasion) -> bool:
    """Under the house rules a person is asked only for a veto that is theirs, and hurts."""
    named, fallback = _hands(occasion.view)
    tale, terse = tale_of(occasion.view), not occasion.view.ruleset.small_talk
    ahead = occasion.view.members[tale.teller].acclaim > occasion.view.me.acclaim
    return fallback >= named or (terse and not (tale.objectors and ahead and named - fallback > 1))


declare(
    Phase.OBJECTION,
    Kind(
        question=_objection,
        rule="Two objections veto the stat. It costs only the narrator's Regard for you.",
        lesson="Two objections veto a stat that is not apt. It will be remembered.",
        in_demo=False,
        declining=Label("Let it pass"),
        routine=_veto_is_idle,
    ),
)


@label.register
def _(move: m.Object, c: Context) -> Label:
    teller, (named, fallback) = _teller(c.view), _hands(c.view)
    terms = _at_the_tellers_expense(move, c.view, Cause.OBJECTION)
    terms.wins(f"a veto, leaving {teller} {dice(fallback)} and not {named}")
    return Label("Object", str(terms), key="o")


def _interruption(view: View) -> str:
    tale = tale_of(view)
    return f"{_teller(view)} needs {tale.need} more, with {tale.sand}s of sand."


def _interruption_is_idle(occasion: Occasion) -> bool:
    if occasion.view.ruleset.demo or any(isinstance(move, m.Gift) for move in occasion.moves):
        return False
    view, tale = occasion.view, tale_of(occasion.view)
    before, after, _ = odds.interruption_prospect(view)
    harmful = before - after >= WORTH_INTERRUPTING
    if not view.ruleset.embellishments:
        return not harmful
    # Once a tale is enough, and mere harm is worth a point only to somebody who is behind.
    harmful &= view.members[tale.teller].acclaim > view.me.acclaim
    spoils = tale.kitty * odds.pounce_prospect(view)
    return len(tale.told) >= IDEAL_DICE or not (harmful or spoils >= WORTH_POUNCING)


declare(
    Phase.INTERRUPTION,
    Kind(
        question=_interruption,
        rule="For 1 Acclaim, name something that the narrator lacked. A d6 is added to the total "
        f"and they lose {tuning.INTERRUPTION_PRICE}s of sand. A hazard allows only one "
        "interruption. The dead may give the narrator a free die instead.",
        house_rule="If nobody then overcomes it on three dice or fewer, the kitty is yours.",
        lesson="Interrupt to push a rival past three dice: any kitty is then yours.",
        in_demo=True,
        declining=Label("Hear the rest"),
        routine=_interruption_is_idle,
    ),
)


@label.register
def _(move: m.Interrupt, c: Context) -> Label:
    name, kitty = _teller(c.view), tale_of(c.view).kitty
    terms = _at_the_tellers_expense(move, c.view, Cause.INTERRUPTION).costs(acclaim(1))
    terms.wins(f"a d6 on the total and {tuning.INTERRUPTION_PRICE}s off the sand")
    if kitty and c.view.me.alive:
        terms.wins(f"the kitty of {kitty} if three dice fail")
    about = f'You tell {name}: "You lacked {c.offer.words}."'
    if c.verdicts:
        before, after, fails = odds.interruption_prospect(c.view)
        about += f" {name} expects {after:.1f}, not {before:.1f}; {percent(fails)} to fail."
    return Label("Interrupt", str(terms), about, key="i")


@label.register
def _(move: m.Gift, c: Context) -> Label:
    terms = _at_the_tellers_expense(move, c.view, Cause.SACRIFICE).costs(acclaim(1))
    return Label("Give a free die, from beyond", str(terms), key="g", short="give a die")


def _aid(view: View) -> str:
    tale = tale_of(view)
    asked = f"{_teller(view)} has given up on {tale.total}, with {tale.sand}s of sand left."
    if not tale.embellishments:
        return asked
    return f"{asked} Without the embellishments it is {tale.total - sum(tale.embellishments)}."


def _staying(view: View) -> Label:
    terms = Terms(view, m.Pass()).risks(f"{stymie(view)} if nobody aids")
    return Label("Stay in your chair", str(terms))


declare(
    Phase.AID,
    Kind(
        question=_aid,
        rule="For 1 Acclaim you become the narrator, with a fresh hand against the whole total "
        "and only the sand that is left. Succeed, and its Acclaim is yours. If nobody does, the "
        "table is stymied: everyone loses a die, and there is a wager.",
        house_rule="The embellishments come off the total, and three dice or fewer take the kitty.",
        lesson="Aid takes over the hazard, and its Acclaim. If nobody can, all wager.",
        in_demo=True,
        declining=_staying,
        routine=lambda occasion: odds.aid_prospect(occasion.view)[0] < WORTH_AIDING,
    ),
)


@label.register
def _(move: m.Aid, c: Context) -> Label:
    chance, expected = odds.aid_prospect(c.view)
    view, tale = c.view, tale_of(c.view)
    narrator = view.members[tale.narrator]
    cause = Cause.RESCUE if is_welcome(narrator, view.me, paid=1) else Cause.STOLEN_GLORY
    terms = Terms(view).costs(acclaim(1)).stirs((narrator, cause))
    terms.wins(f"up to {acclaim(award(IDEAL_DICE) + tale.purse + tale.kitty)}")
    about = "You roll a fresh hand, with the sand that is left."
    if c.verdicts:
        about += f" You would expect {expected:.1f} Acclaim for your 1."
    detail = f"{terms} ({percent(chance)})"
    return Label("Aid, and take over the tale", detail, about, key="a", short="aid")


@label.register
def _(move: m.Gesture, c: Context) -> Label:
    return Label("Hear, hear", key="+") if move.approving else Label("Hm", key="-")
