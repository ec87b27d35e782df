"""Labels for passage, claims, the site and camp."""

from expedition.content.terms import Pool
from expedition.engine import moves as m
from expedition.engine import tuning
from expedition.engine.rules.reading import prospects
from expedition.engine.terms import Level, RestAction, Sickness
from expedition.engine.view import HazardView, View
from expedition.host.prompts.choice import Context, Label
from expedition.host.prompts.dispatch import label
from expedition.host.prompts.lounge import regard_for_me, suited
from expedition.narration import wording
from expedition.narration.grammar import capital, counted, listed, percent
from expedition.narration.scenes.site import describe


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


@label.register
def _(move: m.Drop, c: Context) -> Label:
    curio = c.view.me.curios[move.curio]
    return Label(f"Drop {curio.name}", f"frees {curio.row}")


def size(hazard: HazardView) -> str:
    """Its d10s, as far as they are known."""
    if hazard.d10s is not None:
        return f"{hazard.d10s}d10"
    return "" if hazard.estimate is None else f"about {hazard.estimate}d10"


@label.register
def _(move: m.Claim, c: Context) -> Label:
    hazard = c.view.stage.hazards[move.slot]
    about = f"{capital(describe(hazard.area))}." if hazard.area else ""
    if not hazard.area and hazard.title:
        about = f"A matter of {listed(hazard.themes)}."
    if hazard.sign and not hazard.area:
        about = f"{about} You notice {hazard.sign}.".strip()
    details = (size(hazard), suited(c, hazard.apt) if hazard.title else "")
    name = capital(hazard.title or wording.unknown_hazard(move.slot))
    return Label(name + " (!)" * bool(hazard.sign), "; ".join(filter(None, details)), about)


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


@label.register
def _(move: m.Renew, c: Context) -> Label:
    return Label(f"Renew the {move.supply}", f"Gear falls to {c.view.me.pools[Pool.GEAR] - 1}")


def _hunting(view: View) -> str:
    two = view.me.descriptor_suits(view.me.highest_stat, view.area_themes)
    return f"{'75%' if two else '50%'} a token (you hold {view.me.tokens}), else trouble"


@label.register
def _(move: m.Hunt, c: Context) -> Label:
    return Label(
        "Hunt",
        _hunting(c.view),
        f"Three tokens gain your Desire, worth {tuning.DESIRE_WORTH} Acclaim; one buys a curio.",
    )


@label.register
def _(move: m.TakeCurio, c: Context) -> Label:
    return Label(
        "Spend 1 on a curio", "1 Acclaim at home", "It will fail one row of your passages."
    )


@label.register
def _(move: m.TakeDesire, c: Context) -> Label:
    return Label("Spend 3 on your Desire", f"+{tuning.DESIRE_WORTH} Acclaim now")


_IDLE = "would do nothing"


@label.register
def _(move: m.Rest, c: Context) -> Label:
    view = c.view
    match move.action, move.target:
        case RestAction.BOND, int(seat):
            text = f"Bond with {view.members[seat].short}"
            return Label(text, regard_for_me(view, seat), group=("Choose a member to bond with",))
        case RestAction.STUDY, int(index):
            stage = view.stages[index]
            text = f"Study {stage.name or 'the ' + stage.kind}"
            return Label(
                text,
                _IDLE if stage.studied else "learn its true d10s",
                group=("Choose a stage to study",),
                idle=stage.studied,
            )
        case RestAction.HUNT, _:
            return Label("Hunt", _hunting(view))
        case RestAction.MEND, _:
            return _mending(view, move.pool)
    if view.me.tired and view.me.sickness is not Sickness.SERIOUS:
        return Label("Recover", "no longer tired")
    if view.me.sickness:
        return Label("Recover", "one step less sick")
    return Label("Recover", _IDLE, idle=True)


def _mending(view: View, pool: Pool | None) -> Label:
    spent = [supply for supply, level in view.supplies.items() if level is not Level.FULL]
    gains = [f"renews the {listed(spent)}"] if spent else []
    if pool is None:
        return Label("Mend", gains[0] if gains else _IDLE, idle=not gains)
    words = view.me.descriptors[pool].words
    return Label(f'Mend "{words}"', "; ".join(["one more use", *gains]))
