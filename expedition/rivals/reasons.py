"""A master's reasons, in a sentence or two for the player."""

from expedition.content.terms import Rating
from expedition.engine import moves as m
from expedition.engine import tuning
from expedition.engine.phases import Phase
from expedition.engine.rules.hunt import DESIRE_TOKENS
from expedition.engine.rules.stymie import WINNINGS
from expedition.engine.terms import RestAction
from expedition.engine.view import View
from expedition.rivals import hands, odds, peril, suspicion, taller
from expedition.rivals.choices import table
from expedition.rivals.choices.journey import claim_worth, clean_chance
from expedition.rivals.choices.listening import TRIFLE, veto_damage
from expedition.rivals.choices.site import token_chance
from expedition.rivals.choices.story import option_worth
from expedition.rivals.choices.telling import outlook_for, position_for
from expedition.rivals.mind import Mind

_PLAIN_REASONS: dict[type[m.Move], str] = {
    m.Research: "Of the hazards that you have met least lately, you would roll most dice at this.",
    m.Pack: "Its theme is the likeliest of these to come up in a tale of yours.",
    m.Accept: "What is offered is worth more than what is asked.",
    m.Boast: "If you are called on a boast you get an extra die, so boast of what you might face.",
    m.Drop: "You are leading, and carrying this would spoil a passage that is otherwise likely.",
    m.TakeBoast: "Making good your boast adds a die to your hand, and ducking it costs Regard.",
    m.Duck: "Another hazard suits you so much better that it is worth the loss of Regard.",
    m.BringKit: "Kit costs no sand, and if you pass it over now it is gone for this telling.",
    m.TellFree: "A free die takes no sand, and is not counted among your dice.",
    m.GiveUp: "Your hand can't reach the total, and going on is not likely to pay.",
    m.RunOut: "The sand can pay for no way of reaching the total.",
    m.Gift: "Your free die may be just what the teller needs.",
    m.LoseDie: "Of the dice that you could give up, this is the one you will miss least.",
    m.Renew: "The relief and the table's gratitude are worth a die of Gear.",
    m.TakeCurio: "A curio is a sure 1 Acclaim, and saving the token would bring less.",
    m.TakeDesire: f"Your Desire is worth {tuning.DESIRE_WORTH} Acclaim at once.",
    m.GoOn: "The table is waiting.",
}
_REASONS_TO_PASS = {
    Phase.PACT: "What is asked is worth more than what is offered.",
    Phase.BURDEN: "A curio is worth 1 Acclaim at home, which is more than dropping it would save.",
    Phase.RENEWAL: "Your Gear is worth more in your later hands. Let somebody else be noble.",
    Phase.SPOILS: f"Keep the token: {DESIRE_TOKENS} buy your Desire, and you may yet find them.",
}
_REASONS_TO_REST = {
    RestAction.RECOVER: "Being tired or very sick costs a die in every hand until you recover.",
    RestAction.MEND: "Mending renews the lamp and the filters, and one use of a descriptor.",
    RestAction.STUDY: "Knowing how hard each hazard is lets you claim the hazard that suits you.",
    RestAction.BOND: "A friend is slower to object or interrupt, and nothing else is pressing.",
}
_NO_MATTER = "The score does not hang on this, so please yourself."


def explain(mind: Mind, move: m.Move, view: View) -> str:
    fee = view.fee(move)
    terms = f" It is also paid {fee}." if fee > 0 else f" That is in spite of the fine of {-fee}."
    return _reason(mind, move, view) + terms * bool(fee)


def _reason(mind: Mind, move: m.Move, view: View) -> str:
    match move:
        case m.Rest() if not view.ruleset.tokens:
            return _camp(mind, move, view)
        case m.Draw():
            return f"{_free_die(view)} That is worth the step."
        case m.Tell():
            return _die(move, view) + _free_die_later(move, view) + _tone(move, view)
        case m.NameStat():
            return _stat(move, view)
        case m.Embellish():
            return _embellishment(mind, view)
        case m.Produce():
            return _production(move, view)
        case m.Choose():
            return _option(mind, move, view)
        case m.Answer():
            return "The Secretary is not listening. This answer commits you to nothing."
        case m.Flashback():
            return _flashback(view)
        case m.Back():
            return _backing(move, view)
        case m.Claim():
            worth = claim_worth(view, view.stage.hazards[move.slot])
            return f"By what is known, this is your best hazard: about {worth:.1f} Acclaim."
        case m.Stake():
            return _stake(move.stake, view)
        case m.Hunt() | m.Rest(action=RestAction.HUNT):
            return f"You have {_chance(token_chance(view))} of a token, which is worth the risk."
        case m.Rest():
            return _REASONS_TO_REST[move.action]
        case m.Pass() | m.Object() | m.Interrupt() | m.Aid():
            return _offer(view, taken=not isinstance(move, m.Pass))
    return _PLAIN_REASONS.get(type(move), _NO_MATTER)


def _chance(chance: float) -> str:
    percent = round(100 * chance)
    if 0 < chance < 1 - 1e-9:
        percent = min(99, max(1, percent))
    return f"{'an' if percent in (8, 11, 18) or 80 <= percent < 90 else 'a'} {percent}% chance"


def _attempt(chance: float, expected: float) -> str:
    return f"{_chance(chance)} to overcome the hazard, and {expected:.1f} Acclaim on average"


def _stat(move: m.NameStat, view: View) -> str:
    gives = f"{move.stat.title()} gives you {_attempt(*odds.stat_prospect(view, move))}"
    rating = odds.tale_of(view).hazard.rating(move.stat)
    if rating is Rating.APT:
        return f"{gives}."
    risk = "is absurd here, and likely to" if rating is Rating.ABSURD else "is a stretch, and may"
    return f"If it is allowed, {gives}. It {risk} be vetoed, and then you name another."


def _embellishment(mind: Mind, view: View) -> str:
    tale = odds.tale_of(view)
    state = outlook_for(mind, view, position_for(mind, view)), tale.need, tale.embellished
    return (
        f"Allowing for an interruption, a taller tale is worth about "
        f"{taller.if_embellished(*state):.1f} Acclaim, against "
        f"{taller.as_it_stands(*state):.1f} as it stands."
    )


def _free_die(view: View) -> str:
    position = odds.position_of(view, flashback=False)._replace(thing=False)
    return (
        f"With a free die you can expect {hands.with_thing(position).acclaim:.1f} Acclaim, "
        f"against {hands.ending(position).acclaim:.0f} without."
    )


def _production(move: m.Produce, view: View) -> str:
    worths = _free_die(view)
    if move.honest:
        return worths
    caught = suspicion.caught_chance(view, suspicion.thing_named(view, move.thing))
    return f"{worths} It is a fib, with roughly {_chance(round(caught, 1))} of being caught."


def _option(mind: Mind, move: m.Choose, view: View) -> str:
    worth = option_worth(mind, view, move)
    return (
        f"By the prices shown this is the best, at about {round(worth, 1) + 0:+.1f} Acclaim. "
        "What it leads to, the Secretary can't tell you."
    )


def _camp(mind: Mind, move: m.Rest, view: View) -> str:
    worth = f"about {table.rest_worth(mind, view, move):.1f} Acclaim"
    if move.action is RestAction.WORK:
        risk = _chance(round(peril.failure_chance(view), 1))
        return f"The expedition has roughly {risk} of failing, so a step back is worth {worth}."
    if move.target is not None:
        return f"A better hope of {view.members[move.target].short}'s vote is worth {worth}."
    return f"Allowing for a setback, a night's Hunt is worth {worth}."


def form_of_the_teller(view: View) -> str:
    teller = view.members[odds.tale_of(view).teller]
    times = {0: "has not been caught", 1: "has been caught once", 2: "has been caught twice"}
    form = times.get(teller.times_caught, f"has been caught {teller.times_caught} times")
    return f"{teller.short} {form} on this expedition. Who had the thing last is for you to recall."


def _free_die_later(move: m.Tell, view: View) -> str:
    if odds.kit_after_first_die(view):
        return ""
    after = odds.position_of(view).after(move.face)
    helped = hands.ending(after).acclaim
    if helped <= hands.ending(after._replace(flashback=False, thing=False)).acclaim:
        return ""
    means = "Producing a thing" if after.thing else "A flashback"
    return f" {means} afterwards would do better: about {helped:.1f}."


def _die(move: m.Tell, view: View) -> str:
    finishes, best, chance, _ = odds.die_prospect(view, move.face)
    if finishes:
        return f"The {move.face} overcomes the hazard now, for {best} Acclaim."
    if best is None:
        return f"The {move.face} gets you nearest, though these dice alone can't finish the tale."
    if best <= 0:
        return f"The {move.face} gets you nearest, though these dice alone can earn no Acclaim."
    if chance == 1:
        return f"The {move.face} keeps you on course for {best} Acclaim."
    return f"With kit to follow, the {move.face} gives you {_chance(chance)} of {best} Acclaim."


def _tone(move: m.Tell, view: View) -> str:
    pleased = [o.short for o in view.members if o.taste is move.taste and o.seat != view.seat]
    if pleased:
        return f" There is sand to spare, and the flourish will please {' and '.join(pleased)}."
    return ""


def _flashback(view: View) -> str:
    position = odds.position_of(view, flashback=False)
    without, recalled = hands.ending(position), hands.with_flashback(position)
    return (
        f"A free die is not counted. After paying for it you can expect {recalled.acclaim:.1f} "
        f"Acclaim, against {without.acclaim:.0f} without."
    )


def _backing(move: m.Back, view: View) -> str:
    leader = view.members[move.leader]
    clean = f"{_chance(clean_chance(view, leader))} of a clean passage"
    if leader.seat == view.seat:
        return f"You have {clean}, which would earn you {tuning.CLEAN_PASSAGE} Acclaim."
    return f"{leader.short} has {clean}, and will think the better of you for your backing."


def _stake(stake: int, view: View) -> str:
    others = f"If the others stake about {odds.usual_stake(view)} each"
    if stake == 0:
        return f"{others}, most of them will lose it. You are best placed by keeping what you have."
    return (
        f"{others}, a stake of {stake} has {_chance(odds.wager_chance(view, stake))} of gaining "
        f"{WINNINGS * stake}. From where you stand, that is your best hope of finishing first."
    )


def _offer(view: View, *, taken: bool) -> str:
    if view.phase in _REASONS_TO_PASS:
        return _REASONS_TO_PASS[view.phase]
    if view.phase is Phase.HUNT:
        return f"You have {_chance(token_chance(view))} of a token, not worth the trouble."
    if view.phase is Phase.AID:
        verdict = "is worth" if taken else "is not worth"
        facts = f"Aiding gives you {_attempt(*odds.aid_prospect(view))}."
        return f"{facts} With a wager in prospect otherwise, that {verdict} the 1 that it costs."
    teller = view.members[odds.tale_of(view).teller].short
    if view.phase is Phase.OBJECTION:
        damage, price = veto_damage(view), "the ill will"
        act = "A veto"
    else:
        calm, harried, _ = odds.interruption_prospect(view)
        damage, price = calm - harried, "the 1 that you would pay"
        act = "An interruption"
        if kitty := odds.tale_of(view).kitty:
            return (
                f"Interrupted, {teller} has {_chance(odds.pounce_prospect(view))} of forfeiting "
                f"the kitty of {kitty}, which is then yours unless an aider earns it. "
                f"That {'is worth' if taken else 'is not worth'} {price}."
            )
    if damage < TRIFLE:
        return f"{act} would do {teller} little or no harm."
    verdict = "is worth" if taken else "is not worth"
    return (
        f"{act} would cost {teller} about {damage:.1f} Acclaim. "
        f"As the scores stand, that {verdict} {price}."
    )
