"""The narrator's own part in a hazard: naming a stat, and telling the tale."""

from expedition.content.terms import Rating
from expedition.engine import moves as m
from expedition.engine import tuning
from expedition.engine.phases import Phase
from expedition.engine.terms import Tone
from expedition.engine.view import View
from expedition.host.prompts.choice import Context, Label
from expedition.host.prompts.dispatch import Kind, Occasion, declare, label
from expedition.narration import wording
from expedition.narration.grammar import counted, dice, listed, percent, signed
from expedition.rivals import odds
from expedition.rivals.odds import tale_of

_KEEPING = "Keep the extra die for later"


def die_outlook(view: View, face: int, *, verdicts: bool = False) -> str:
    """What putting this die forward would do or, with `verdicts`, the best that it leads to."""
    left = tale_of(view).need - face
    if left > 0 and not verdicts:
        return f"leaves {left} to find"
    prospect = odds.die_prospect(view, face)
    if prospect.best is None:
        return "can't reach the total"
    reward = f"{signed(prospect.best)} Acclaim"
    if prospect.finishes:
        return f"overcomes it on {dice(len(tale_of(view).told) + 1)}: {reward}"
    if prospect.chance < 0.995:
        return f"can lead to {reward} ({percent(prospect.chance)}, with kit)"
    return f"leads to {reward}"


def audience(view: View, move: m.Tell) -> str:
    """Whom a flourish or a barb would please."""
    others = [member for member in view.members if member.seat != view.seat]
    if move.target is not None:
        pleased = [o.short for o in others if o.seat != move.target and o.regard[move.target] < 0]
        return f"offends {view.members[move.target].short}" + (
            f", pleases {listed(pleased)}" if pleased else ""
        )
    if move.taste is not None:
        pleased = [other.short for other in others if other.taste is move.taste]
        return f"{move.taste}: pleases {listed(pleased) or 'nobody here'}"
    return ""


def _how(view: View) -> str:
    tale = tale_of(view)
    return f"How did you meet {tale.hazard.title}? The total is {tale.total}."


def _one_stat_stands_out(occasion: Occasion) -> bool:
    """It is safe from the veto, and any other would roll fewer dice, or as many at more risk."""
    view, default = occasion.view, occasion.default

    def merit(move: m.Move) -> tuple[int, bool]:
        assert isinstance(move, m.NameStat)
        apt = tale_of(view).hazard.rating(move.stat) is Rating.APT
        return view.me.hand_size(move.stat) + move.descriptor, apt

    others = [merit(move) for move in occasion.moves if move != default]
    return view.house and merit(default)[1] and all(other < merit(default) for other in others)


declare(
    Phase.STAT,
    Kind(
        question=_how,
        rule="You will roll this stat's dice as your hand. An apt stat is safe. For any other, two "
        "objections force you to choose again, and rivals who dislike you object more. A "
        "descriptor that shares a theme with the hazard adds a die, a few times an expedition.",
        lesson="Unless your stat is apt, two objections veto it.",
        in_demo=False,
        routine=_one_stat_stands_out,
    ),
)


@label.register
def _(move: m.NameStat, c: Context) -> Label:
    view, tale, me = c.view, tale_of(c.view), c.view.me
    hand = me.hand_size(move.stat) + (tale.boasted and tale.narrator == me.seat)
    chance, expected = odds.stat_prospect(view, move)
    rating = tale.hazard.rating(move.stat)
    dice_in = f"{move.stat.title()} {hand}{'+1' * move.descriptor}"
    about = f"{percent(chance)} to overcome it{'' if rating is Rating.APT else ', unless vetoed'}."
    if move.descriptor:
        uses = counted(me.uses[move.stat], "use")
        about += f' +1 for "{me.descriptors[move.stat].words}" ({uses} left).'
    verdict = f"; about {round(expected, 1) + 0:+.1f} Acclaim" if c.verdicts else ""
    named = Label(f"{dice_in}, {c.offer.words}", wording.RATINGS[rating] + verdict, about)
    if not move.descriptor and me.may_use_descriptor(move.stat, tale.hazard.themes):
        return named._replace(group=(_KEEPING,), key="d")
    return named


def _need(view: View) -> str:
    tale = tale_of(view)
    if tale.told or tale.free_told:
        return f"You need {tale.need} more."
    if len(tale.hand) <= 3:
        return f"You need {tale.need}, and your hand makes {sum(tale.hand)}."
    return f"You need {tale.need}, and your best three make {sum(sorted(tale.hand)[-3:])}."


_AWARDS = (
    "One die earns 1 Acclaim, two earn 2, three earn 3, four earn 1, five earn nothing, and more "
    "cost you 1."
)
declare(
    Phase.ELECTION,
    Kind(
        question=lambda view: f"You need {tale_of(view).need}{' more' * bool(tale_of(view).told)}.",
        rule="A practice tale, with no clock and nothing at stake. Put dice forward one at a "
        f"time, each with a piece of the story, until their pips reach the total. {_AWARDS}",
        lesson="Put dice forward until they reach the total. Exactly three pays best.",
        in_demo=True,
        declining=Label("Skip the practice tale", key="x", short="skip"),
    ),
)
declare(
    Phase.TELLING,
    Kind(
        question=_need,
        rule=f"Put dice forward until their pips reach the total. {_AWARDS} A plain telling takes "
        f"{tuning.PRICES[Tone.PLAIN]}s of sand. A flourish ({tuning.PRICES[Tone.FLOURISH]}s) "
        "pleases members of that taste, and a barb offends its target and pleases their enemies. "
        "After your first die you may bring in Gear or Associations, or pay 1 for a flashback, "
        "whose die is not counted. From your second die on you can be interrupted. The game never "
        "grades your words.",
        house_rule="Before your first die you may embellish: each time adds a d6 to the total and "
        "raises the kitty, which you take by finishing on three dice or fewer. In place of a "
        "flashback you may produce a thing of the hazard's theme, for a free die.",
        lesson="Each telling costs sand. Run out, and you lose Acclaim.",
        in_demo=True,
        # Kit and a free die cost nothing, and Enter takes neither when it would do harm.
        routine=lambda occasion: isinstance(occasion.default, m.BringKit | m.TellFree),
    ),
)


@label.register
def _(move: m.Tell, c: Context) -> Label:
    details = (f"{move.tone} {tuning.PRICES[move.tone]}s", audience(c.view, move))
    return Label(f"[{move.face}] {c.offer.words}", "; ".join(filter(None, details)))


@label.register
def _(move: m.TellFree, c: Context) -> Label:
    finishes = move.face >= tale_of(c.view).need
    return Label(
        f"Free {move.face}",
        "overcomes it" if finishes else "not counted, and no sand",
        c.offer.words,
        key="e",
        short="free die",
    )


@label.register
def _(move: m.BringKit, c: Context) -> Label:
    me = c.view.me
    count, short = me.pools[move.pool], move.pool.title()
    text = f"Bring in {short}: {count}{'+1' * move.descriptor}"
    saving = not move.descriptor and me.may_use_descriptor(move.pool, tale_of(c.view).hazard.themes)
    words = f'with "{me.descriptors[move.pool].words}"' if move.descriptor else ""
    if saving:
        return Label(f"{text} dice", "without its extra die", group=(_KEEPING,), key="d")
    noun = "die" if count + move.descriptor == 1 else "dice"
    return Label(f"{text} {noun}", words, key=move.pool[0], short=short)


@label.register
def _(move: m.Flashback, c: Context) -> Label:
    cost = "costs 1" if c.terse else f"-1 Acclaim, {tuning.FLASHBACK_PRICE}s; a free die"
    return Label("Flashback", cost, f"You recall {c.offer.words}.", key="f")


def _overreach(view: View) -> str:
    tale = tale_of(view)
    mine = tale.embellished and tale.narrator == view.seat
    return f"; you lose {tuning.OVERREACH} for embellishing" if mine else ""


@label.register
def _(move: m.GiveUp, c: Context) -> Label:
    return Label("Give up", "others may aid" + _overreach(c.view), key="u")


@label.register
def _(move: m.RunOut, c: Context) -> Label:
    return Label(
        "Let the sand run out",
        "it can pay for no way to the total; -1 Acclaim",
        key="x",
        short="run out",
    )


@label.register
def _(move: m.Retort, c: Context) -> Label:
    return Label("Bite back", "free", c.offer.words, key="b")
