"""The narrator's own part in a hazard: naming a stat, and telling the tale."""

from expedition.content.terms import Cause, Rating, Step
from expedition.engine import moves as m
from expedition.engine import tuning
from expedition.engine.phases import Phase
from expedition.engine.rules import fees
from expedition.engine.tale import IDEAL_DICE, award
from expedition.engine.terms import Tone
from expedition.engine.view import View
from expedition.host.prompts.choice import Context, Label
from expedition.host.prompts.dispatch import Kind, Occasion, declare, label
from expedition.host.prompts.prices import Terms, acclaim, stymie
from expedition.narration import wording
from expedition.narration.grammar import counted, dice, percent, signed
from expedition.rivals import odds
from expedition.rivals.odds import tale_of

_KEEPING = "Keep the extra die for later"
WORTH_A_STRETCH = 0.1  # in the chance of doing it on three dice


def _finish(view: View) -> str:
    """What overcoming the hazard with one more counted die, or a free one, comes to."""
    tale = tale_of(view)
    count = len(tale.told) + 1
    if view.phase is Phase.ELECTION:
        return f"overcomes it on {dice(count)}"
    pay = award(count) + tale.purse + tale.kitty * (count <= IDEAL_DICE)
    pay += fees.for_dice(view.ruleset, count)
    slow = count > IDEAL_DICE or tale.teller != tale.narrator
    upshot = view.cost if slow else view.gain
    terms = Terms(view).gains(pay + upshot.acclaim, acclaim(pay + upshot.acclaim))
    step = Step.COST if slow else Step.SWIFT if count < IDEAL_DICE else None
    for track in view.tracks:
        steps = upshot.steps * (track is view.peril)
        terms.moves(track, steps + (track.steps(step) if step else 0))
    return f"overcomes it on {dice(count)}: {str(terms) or 'wins nothing'}"


def die_outlook(view: View, face: int, *, verdicts: bool = False) -> str:
    """What putting this die forward would do or, with `verdicts`, the best that it leads to."""
    left = tale_of(view).need - face
    if left <= 0:
        return _finish(view)
    if not verdicts or view.phase is Phase.ELECTION:
        rest = list(tale_of(view).hand)
        rest.remove(face)
        hasty = not tale_of(view).told and left <= min(rest, default=0)
        return f"leaves {left} to find{', so a second die would end it' * hasty}"
    prospect = odds.die_prospect(view, face)
    if prospect.best is None:
        return "can't reach the total"
    reward = f"{signed(prospect.best)} Acclaim"
    if prospect.chance < 0.995:
        return f"can lead to {reward} ({percent(prospect.chance)}, with kit)"
    return f"leads to {reward}"


def audience(view: View, move: m.Tell) -> str:
    """Whose Regard a flourish or a barb would win, or cost."""
    others = [member for member in view.members if member.seat != view.seat]
    if move.target is not None:
        amused = [o for o in others if o.seat != move.target and o.regard[move.target] < 0]
        stirred = [(view.members[move.target], Cause.BARB)]
        stirred += [(other, Cause.SHARED_DISLIKE) for other in amused]
        return str(Terms(view).stirs(*stirred))
    if move.taste is not None:
        stirred = [(other, Cause.FLOURISH) for other in others if other.taste is move.taste]
        idle = "wins no Regard" if stirred else "to nobody's taste"
        return f"{move.taste}: {str(Terms(view).stirs(*stirred)) or idle}"
    return ""


def _how(view: View) -> str:
    tale = tale_of(view)
    return f"How did you meet {tale.hazard.title}? The total is {tale.total}."


def _one_stat_stands_out(occasion: Occasion) -> bool:
    """It is safe from the veto, and no other is enough of a gain to be worth the risk."""
    view, default, tale = occasion.view, occasion.default, tale_of(occasion.view)

    def chance(move: m.Move) -> float:
        assert isinstance(move, m.NameStat)
        return odds.three_dice_chance(view, view.me, move.stat, move.descriptor)

    assert isinstance(default, m.NameStat)
    if view.ruleset.small_talk or not view.ruleset.veto:
        return not view.ruleset.small_talk
    # A stretch is named in hope, and a veto costs nothing but the naming of another.
    return bool(tale.vetoed) or max(map(chance, occasion.moves)) - chance(default) < WORTH_A_STRETCH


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
    expected = odds.stat_prospect(view, move)[1]
    chance = odds.three_dice_chance(view, me, move.stat, move.descriptor)
    rating = tale.hazard.rating(move.stat)
    dice_in = f"{move.stat.title()} {hand}{'+1' * move.descriptor}"
    about = "" if rating is Rating.APT else "Two objections veto it."
    if move.descriptor:
        uses = counted(me.uses[move.stat], "use")
        about += f' +1 for "{me.descriptors[move.stat].words}" ({uses} left).'
    odds_of_three = f"{wording.RATINGS[rating]}; {percent(chance)} on three dice"
    verdict = f"; about {round(expected, 1) + 0:+.1f} Acclaim" if c.verdicts else ""
    named = Label(f"{dice_in}, {c.offer.words}", odds_of_three + verdict, about.strip())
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
        lesson="A practice, for no Acclaim: put dice forward until they reach the total. In "
        "earnest, exactly three pays best.",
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
        house_rule="Overcoming a hazard also pays its purse. With pips to spare you may embellish "
        "before your first die: the total rises by a d6, and three dice or fewer take the kitty. "
        "A thing of the hazard's theme gives a free die in place of a flashback.",
        lesson="Put dice forward, one at a time, until they reach the total. Exactly three earn "
        "the most Acclaim, and most Acclaim wins. Each takes sand, and it costs 1 to run out.",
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
        "overcomes it" if finishes else "adds its pips, and is not counted as a die",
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
    terms = Terms(c.view).costs(acclaim(1), f"{tuning.FLASHBACK_PRICE}s").wins("a free die")
    return Label(
        "Flashback",
        str(terms),
        f"You recall {c.offer.words}.",
        key="f",
    )


def _failing(view: View) -> Terms:
    tale = tale_of(view)
    mine = bool(tale.embellished) and tale.narrator == view.seat
    return Terms(view).costs(f"{acclaim(tuning.OVERREACH)} for overreach" * mine)


@label.register
def _(move: m.GiveUp, c: Context) -> Label:
    terms = _failing(c.view).risks(f"{stymie(c.view)} if nobody aids")
    return Label("Give up", str(terms), key="u")


@label.register
def _(move: m.RunOut, c: Context) -> Label:
    terms, enough = _failing(c.view), tale_of(c.view).hand_can_reach
    if enough:
        terms.costs(f"{acclaim(1)} for running out")
    else:
        terms.costs(stymie(c.view))
    about = "The sand can pay for no way to the total."
    return Label("Let the sand run out", str(terms), about, key="x", short="run out")


@label.register
def _(move: m.Retort, c: Context) -> Label:
    return Label("Bite back", "free", c.offer.words, key="b")
