"""The site's own decisions, and camp."""

from expedition.content.terms import Cause, Pool, Step
from expedition.engine import moves as m
from expedition.engine import tuning
from expedition.engine.phases import Phase
from expedition.engine.terms import Level, RestAction, Sickness
from expedition.engine.view import View
from expedition.host.prompts.choice import Context, Label
from expedition.host.prompts.dispatch import Kind, declare, label
from expedition.host.prompts.lounge import regard_for_me
from expedition.host.prompts.prices import Terms, acclaim, shifts, thanks_worth
from expedition.narration.grammar import counted, listed
from expedition.rivals.choices.table import camps_left

declare(
    Phase.SICKNESS,
    Kind(
        question="The sickness worsens. Which stat loses a die?",
        rule="Worsening sickness costs a die of your second-lowest stat. At 0 you die.",
        in_demo=False,
    ),
)
declare(
    Phase.RENEWAL,
    Kind(
        question=lambda v: f"The party has no {listed(v.lacking, 'or')}. Give up a die of Gear?",
        rule="With the lamp out, the narrator of a dark area rolls one die fewer. With the filters "
        "gone, the narrator of a foul one becomes tired. A die of Gear renews either, and is "
        "well thought of.",
        in_demo=False,
        declining=Label("Keep your Gear"),
    ),
)


@label.register
def _(move: m.Renew, c: Context) -> Label:
    return Label(f"Renew the {move.supply}", f"Gear falls to {c.view.me.pools[Pool.GEAR] - 1}")


def _hunting(view: View) -> str:
    two = view.me.descriptor_suits(view.me.highest_stat, view.area_themes)
    return f"{'75%' if two else '50%'} a token (you hold {view.me.tokens}), else trouble"


def _last_chance(view: View) -> str:
    """Nobody hunts in a set piece, so the last hunts are in the stage before the finale."""
    if not view.me.tokens or not all(stage.set_piece for stage in view.stages[view.at + 1 :]):
        return ""
    # The camp that follows may yet be lost.
    lead = "Last chance" if view.camped or view.no_way_back else "This may be the last chance"
    if view.phase is Phase.SPOILS:
        return f"{lead} to spend: tokens are worth nothing at home."
    return f"{lead} for your tokens: they can be spent only on gaining one, by hunting."


declare(
    Phase.HUNT,
    Kind(
        question="Slip off after something for yourself?",
        rule="Roll a d6, or the better of two if your best descriptor suits the area. On 1 to 3 "
        "trouble strikes you. On 4 or 5 you gain a token and trouble emerges. On 6 you just "
        "gain the token. One buys a curio, worth 1 Acclaim; three buy your Desire, worth "
        f"{tuning.DESIRE_WORTH}.",
        in_demo=False,
        declining=Label("Stay with the party", about="Hunting wins tokens, which buy Acclaim."),
        notice=_last_chance,
    ),
)
declare(
    Phase.SPOILS,
    Kind(
        question=lambda view: f"You hold {counted(view.me.tokens, 'token')}. Spend now?",
        rule="Tokens can be spent only as you gain one. Any left at the end are worth nothing.",
        in_demo=False,
        declining=Label("Keep the tokens", "three buy your Desire"),
        notice=_last_chance,
    ),
)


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
TRUST = "Win their trust in two talks, and they will take your advice in the third."


declare(
    Phase.TALK,
    Kind(
        question="How do you answer?",
        notice=lambda _: TRUST,
        rule="This is between the two of you, and moves no Acclaim. What you say decides how "
        "their story ends, and how they vote for President.",
        in_demo=False,
    ),
)


@label.register
def _(move: m.Answer, c: Context) -> Label:
    return Label(move.label)


def _camp_rule(view: View) -> str:
    if view.ruleset.tokens:
        return (
            "Choose one action, and a d6 is rolled. On 4 to 6 all is quiet. On 2 or 3 a d6 is "
            "added to the next total. On 1 that happens too, and nobody rests."
        )
    return (
        "Work for the party, and win back a step of the peril; one member may, at each camp. Sit "
        "up with a rival, for their Regard: each gives whoever they regard most a vote of thanks, "
        f"worth {thanks_worth(view)}. Or Hunt: half the time it is a find, and "
        f"{tuning.FINDS} gain your Desire; otherwise it is a setback, minuted against you."
    )


def _night(view: View, move: m.Rest) -> Label:
    terms = Terms(view, move)
    if move.target is not None:
        other = view.members[move.target]
        won = str(terms.stirs((other, Cause.BOND))) or "wins nothing"
        # The others spend their nights afterwards, and one may sit up with the same rival.
        return Label(
            f"Sit up with {other.short}", won + ", unless outbid tonight" * ("vote" in won)
        )
    if move.action is RestAction.WORK:
        return Label("Work for the party", str(terms.takes(Step.WORK)))
    last, worth = view.me.finds + 1 >= tuning.FINDS, acclaim(view.ruleset.desire)
    prize = f"your Desire, {worth}" if last else f"1 of {tuning.FINDS} finds toward {worth}"
    terms.risks(shifts(view, Step.SETBACK) or "a die of your next hand").wins(f"{prize}, at evens")
    too_late = not last and not camps_left(view)
    warning = "This is the last camp: one find is not enough." * too_late
    return Label("Hunt your Desire", str(terms), warning=warning)


declare(
    Phase.CAMP,
    Kind(
        question="How did you spend the night?",
        rule=_camp_rule,
        lesson="Whoever a rival regards most gets their vote of thanks, worth Acclaim at the end.",
        in_demo=False,
        notice=_last_chance,
    ),
)


@label.register
def _(move: m.Rest, c: Context) -> Label:
    view = c.view
    if not view.ruleset.tokens:
        return _night(view, move)
    match move.action, move.target:
        case RestAction.BOND, int(seat):
            text = f"Sit up talking with {view.members[seat].short}"
            return Label(
                text, f"{regard_for_me(view, seat)}; you both warm", group=("Make a friend",)
            )
        case RestAction.STUDY, int(index):
            stage = view.stages[index]
            text = f"Study {stage.name or 'the ' + stage.kind}"
            return Label(
                text,
                _IDLE if stage.studied else "learn how hard its hazards really are",
                group=("Study the way ahead",),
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
    return Label(f'Mend "{words}"', "; ".join(["its extra die, once more", *gains]))
