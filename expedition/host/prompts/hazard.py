"""Labels for the moves of a hazard, each with what it would lead to."""

from expedition.content.terms import STATS, Rating
from expedition.engine import moves as m
from expedition.engine import tuning
from expedition.engine.tale import Tale
from expedition.engine.view import View
from expedition.host.prompts.choice import Context, Label
from expedition.host.prompts.dispatch import label
from expedition.narration import wording
from expedition.narration.grammar import counted, dice, listed, percent, signed
from expedition.rivals import odds


def _tale(view: View) -> Tale:
    assert view.tale is not None
    return view.tale


def die_outlook(view: View, face: int) -> str:
    """What putting this die forward would lead to."""
    prospect = odds.die_prospect(view, face)
    if prospect.best is None:
        return "can't reach the total"
    reward = f"{signed(prospect.best)} Acclaim"
    if prospect.finishes:
        return f"overcomes it on {dice(len(_tale(view).told) + 1)}: {reward}"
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


@label.register
def _(move: m.NameStat, c: Context) -> Label:
    view, tale, me = c.view, _tale(c.view), c.view.me
    hand = me.hand_size(move.stat) + (tale.boasted and tale.narrator == me.seat)
    chance, expected = odds.stat_prospect(view, move)
    rating = tale.hazard.rating(move.stat)
    dice_in = f"{move.stat.title()} {hand}{'+1' * move.descriptor}"
    if c.terse:
        way = f", {c.offer.words}" if rating is Rating.APT else ""
        return Label(dice_in + way, wording.RATINGS[rating])
    about = f"{percent(chance)} to overcome it{'' if rating is Rating.APT else ', unless vetoed'}."
    if move.descriptor:
        uses = counted(me.uses[move.stat], "use")
        about += f' +1 for "{me.descriptors[move.stat].words}" ({uses} left).'
    saving = not move.descriptor and me.may_use_descriptor(move.stat, tale.hazard.themes)
    return Label(
        f"{dice_in}, {c.offer.words}",
        f"{wording.RATINGS[rating]}; about {round(expected, 1) + 0:+.1f} Acclaim",
        about,
        ("Save the descriptor",) * saving,
        "d" * saving,
    )


@label.register
def _(move: m.Object, c: Context) -> Label:
    teller = c.view.members[_tale(c.view).teller]
    others = [
        stat
        for stat in STATS
        if stat is not _tale(c.view).stat and stat not in _tale(c.view).vetoed
    ]
    fallback = max(teller.pools[stat] for stat in others)
    return Label(
        "Object",
        f"free, but {teller.short} will resent it",
        f"A veto would leave {teller.short} {dice(fallback)} at best.",
        key="o",
    )


@label.register
def _(move: m.Tell, c: Context) -> Label:
    details = (f"{move.tone} {tuning.PRICES[move.tone]}s", audience(c.view, move))
    return Label(f"[{move.face}] {c.offer.words}", "; ".join(filter(None, details)))


@label.register
def _(move: m.TellFree, c: Context) -> Label:
    finishes = move.face >= _tale(c.view).need
    return Label(
        f"Free {move.face}",
        "overcomes it" if finishes else "not counted, and no sand",
        c.offer.words,
        key="e",
    )


@label.register
def _(move: m.BringKit, c: Context) -> Label:
    me = c.view.me
    count, short = me.pools[move.pool], move.pool.title()
    text = f"Bring in {short}: {count}{'+1' * move.descriptor}"
    saving = not move.descriptor and me.may_use_descriptor(move.pool, _tale(c.view).hazard.themes)
    words = f'with "{me.descriptors[move.pool].words}"' if move.descriptor else ""
    if saving:
        return Label(
            f"{text} dice", "saving the descriptor", group=("Save the descriptor",), key="d"
        )
    noun = "die" if count + move.descriptor == 1 else "dice"
    return Label(f"{text} {noun}", words, key=move.pool[0], short=short)


@label.register
def _(move: m.Flashback, c: Context) -> Label:
    cost = "costs 1" if c.terse else f"-1 Acclaim, {tuning.FLASHBACK_PRICE}s; a free die"
    return Label("Flashback", cost, f"You recall {c.offer.words}.", key="f")


@label.register
def _(move: m.GiveUp, c: Context) -> Label:
    return Label("Give up", "others may aid", key="u")


@label.register
def _(move: m.RunOut, c: Context) -> Label:
    return Label("Let the sand run out", "it can pay for no way to the total; -1 Acclaim", key="x")


@label.register
def _(move: m.Interrupt, c: Context) -> Label:
    name = c.view.members[_tale(c.view).teller].short
    before, after, fails = odds.interruption_prospect(c.view)
    cost = f"costs you 1; {name} expects {after:.1f}, not {before:.1f}"
    return Label(
        "Interrupt",
        cost,
        f"You say that {name} lacked {c.offer.words}. Chance of failure: {percent(fails)}.",
        key="i",
    )


@label.register
def _(move: m.Gift, c: Context) -> Label:
    return Label("Give a free die, from beyond", "costs you 1", key="g")


@label.register
def _(move: m.Aid, c: Context) -> Label:
    chance, expected = odds.aid_prospect(c.view)
    detail = f"costs you 1; {percent(chance)} to succeed"
    return Label(
        "Aid, and take over the tale",
        detail,
        f"You would expect {expected:.1f} Acclaim for your 1.",
        key="a",
    )


@label.register
def _(move: m.LoseDie, c: Context) -> Label:
    left = c.view.me.pools[move.pool] - 1
    fatal = move.pool in STATS and not left
    return Label(f"A die of {move.pool.title()}", "fatal" if fatal else f"leaves {left}")


@label.register
def _(move: m.Stake, c: Context) -> Label:
    stake = move.stake
    key = str(stake) if stake < 10 else ""
    if not stake:
        return Label("Stake nothing", key=key)
    chance = percent(odds.wager_chance(c.view, stake))
    detail = chance if c.terse else f"about {chance} to gain {2 * stake}"
    return Label(f"Stake {stake}", detail, key=key)
