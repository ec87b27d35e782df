"""Choosing who leads, and who faces which hazard."""

from expedition.content.effects import Verb, parse_effect
from expedition.content.story import Change
from expedition.engine import moves as m
from expedition.engine import tuning
from expedition.engine.phases import Phase
from expedition.engine.rules.tables import prospects
from expedition.engine.view import HazardView, View
from expedition.host.prompts.choice import Context, Label
from expedition.host.prompts.dispatch import Kind, Occasion, declare, label
from expedition.host.prompts.lounge import suited
from expedition.host.prompts.prices import Terms
from expedition.narration import wording
from expedition.narration.grammar import capital, counted, listed, percent, signed, titled
from expedition.narration.scenes.site import describe


def _who_leads(view: View) -> str:
    again = "Lost! Who leads now" if view.leader is not None else "Who should lead"
    return f"{again} through {view.stage.name}?"


declare(
    Phase.BACKING,
    Kind(
        question=_who_leads,
        rule="The most backed member leads, and rolls one d20 down a table of their six "
        "abilities. If CON holds, only the first failure happens; if not, they all do. A clean "
        f"passage earns the leader {tuning.CLEAN_PASSAGE} Acclaim. Whoever you back thinks the "
        "better of you.",
        lesson="A leader who gets through cleanly gains Acclaim. Most Acclaim wins.",
        in_demo=False,
        # After a leader is lost, the table has argued once already.
        routine=lambda occasion: occasion.view.leader is not None,
    ),
)


@label.register
def _(move: m.Back, c: Context) -> Label:
    view, leader, table = c.view, c.view.members[move.leader], c.view.stage.table
    assert table is not None
    odds = prospects(table, leader.abilities(), leader.encumbered(), view.stage.difficulty)
    detail, meaning = f"{percent(odds.clean)} clean", ""
    if odds.mishaps:
        row = max(table.rows, key=lambda row: odds.mishaps.get(row.ability, 0))
        mishap = listed([wording.effect_name(effect) for effect in row.effects])
        detail += f"; likeliest: {mishap}, {percent(odds.mishaps[row.ability])}"
        meaning = " ".join(
            f"{capital(wording.effect_name(e))}: {wording.EFFECTS[e]}." for e in row.effects[:1]
        )
    votes = list(view.backing.values()).count(move.leader)
    name = "Yourself" if move.leader == view.seat else leader.short
    return Label(name + (f" ({counted(votes, 'backer')})" if votes else ""), detail, meaning)


declare(
    Phase.BURDEN,
    Kind(
        question="A curio is bulky. Carry it through this passage?",
        rule="A curio is worth 1 Acclaim at home, but its row always fails for its bearer.",
        in_demo=False,
        declining=Label("Carry on with it", "worth 1 at home"),
    ),
)


@label.register
def _(move: m.Drop, c: Context) -> Label:
    curio = c.view.me.curios[move.curio]
    return Label(f"Drop {curio.name}", f"frees {curio.row}")


def size(hazard: HazardView) -> str:
    """Its d10s, as far as they are known."""
    if hazard.d10s is not None:
        return f"{hazard.d10s}d10"
    return "" if hazard.estimate is None else f"about {hazard.estimate}d10"


def _all_alike(occasion: Occasion) -> bool:
    """There is too little to tell one hazard from another."""
    view = occasion.view
    hazards = [
        view.stage.hazards[move.slot] for move in occasion.moves if isinstance(move, m.Claim)
    ]
    if view.ruleset.gentle:
        return True  # a newcomer's first question is about a die
    if view.ruleset.claims_first:
        return len({(h.d10s or h.estimate, h.thread) for h in hazards}) == 1
    return not view.in_site and not any(h.title or size(h) for h in hazards)


declare(
    Phase.CLAIM,
    Kind(
        question="Which hazard will you claim?",
        rule="Each d10 adds 5 or 6 to the total on average, and totals of 9 to 14 suit three dice. "
        "An estimate can be a die out.",
        house_rule="Overcoming a hazard pays its purse, and an easy one leaves room to embellish. "
        "People claim first.",
        lesson="Your dice must reach a hazard's total. A harder one pays a purse of Acclaim.",
        in_demo=False,
        routine=_all_alike,
    ),
)


def _consequences(c: Context, change: Change | None) -> str:
    """What a gain or a cost would do to the tracks and the score."""
    names = {track.id: track.name for track in c.view.tracks}
    effects = [parse_effect(each) for each in change.effects] if change else []
    moved = [(names.get(e.id), e.number) for e in effects if e.verb is Verb.ADD and not e.when]
    moved += [("Acclaim", e.number) for e in effects if e.verb is Verb.ACCLAIM and not e.when]
    return listed([f"{name} {signed(number)}" for name, number in moved if name])


def _on_offer(move: m.Claim, c: Context) -> Label:
    hazard = c.view.stage.hazards[move.slot]
    written = next((each for each in c.scenario.hazards if each.id == hazard.id), None)
    threads = (each.title for each in c.scenario.threads if each.id == hazard.thread)
    name = hazard.title or f"something to do with {wording.themes(hazard.themes[:1])}"
    terms = Terms(c.view, move).risks(f"a total of {size(hazard)}" * bool(size(hazard)))
    terms.wins(f"a purse of {hazard.purse}" if hazard.purse else "room to embellish")
    about = [f"It bears on {titled(title)}." for title in threads]
    if hazard.apt:
        about.append(f"{suited(c, hazard.apt)}.")
    if written and (gain := _consequences(c, written.gain)):
        terms.wins(f"{gain} on three dice")
    if written and (cost := _consequences(c, written.cost)):
        terms.risks(f"{cost} on more than three dice")
    return Label(capital(name), str(terms), " ".join(about))


@label.register
def _(move: m.Claim, c: Context) -> Label:
    if c.view.ruleset.claims_first:
        return _on_offer(move, c)
    hazard = c.view.stage.hazards[move.slot]
    about = f"{capital(describe(hazard.area))}." if hazard.area else ""
    if not hazard.area and hazard.title:
        about = f"A matter of {wording.themes(hazard.themes)}."
    if hazard.sign and not hazard.area:
        about = f"{about} You notice {hazard.sign}.".strip()
    details = (size(hazard), suited(c, hazard.apt) if hazard.title else "")
    name = capital(hazard.title or wording.unknown_hazard(move.slot))
    return Label(name + " (!)" * bool(hazard.sign), "; ".join(filter(None, details)), about)


declare(
    Phase.BOAST,
    Kind(
        question="You are called on your boast.",
        rule="Take the hazard with one more die in hand, or duck it and lose everyone's Regard.",
        in_demo=False,
    ),
)


@label.register
def _(move: m.TakeBoast, c: Context) -> Label:
    assert c.view.boast_slot is not None
    hazard = c.view.stage.hazards[c.view.boast_slot]
    return Label(
        f"Take {hazard.title}",
        "one more die",
        f"{capital(size(hazard))}; {suited(c, hazard.apt)}.",
    )


@label.register
def _(move: m.Duck, c: Context) -> Label:
    return Label("Duck it", "everyone's Regard falls")
