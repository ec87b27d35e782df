"""The teller's choices: a stat, kit, the next die, a flashback, and the tone to tell it in."""

from collections.abc import Sequence
from statistics import fmean

from expedition.content.terms import Fee, Rating, Step, Taste
from expedition.engine import tuning
from expedition.engine.moves import (
    BringKit,
    Embellish,
    Flashback,
    GiveUp,
    Move,
    NameStat,
    RunOut,
    Tell,
    TellFree,
)
from expedition.engine.tale import IDEAL_DICE
from expedition.engine.terms import Tone
from expedition.engine.view import View
from expedition.rivals import favour, hands, odds, peril, taller
from expedition.rivals.chances import FACES
from expedition.rivals.choices import story
from expedition.rivals.choices.table import dishonour
from expedition.rivals.hands import PLAIN, Position
from expedition.rivals.mind import Mind
from expedition.rivals.standing import others, stages_left

# In Acclaim: the indignity of naming a stat so rated, and a descriptor's last use
INDIGNITY = {Rating.APT: 0.0, Rating.STRETCH: 0.25, Rating.ABSURD: 0.7}
LAST_USE = 0.08
INTERRUPTION_RISK = 0.3
# The chance that three dice will still be enough, kit included, for Enter to embellish
SAFE = 0.95
# In Acclaim: how far character sways the choice to embellish, and any member's love of a tall tale
SWAGGER, GUSTO = 0.6, 0.25
# How often a doubtful mind puts a die forward without doing the sum
SLIP_RATE = 0.25
FLOURISH_RATE, BARB_RATE = 0.19, 0.06
# In Acclaim
WORTH_THE_SAND = 0.05


def _thrift(mind: Mind, view: View, move: NameStat | BringKit) -> float:
    """A descriptor's use is worth keeping only if its owner is likely to run out."""
    pool = move.stat if isinstance(move, NameStat) else move.pool
    scarce = mind.shrewd and move.descriptor and 2 * view.me.uses[pool] <= stages_left(view)
    return LAST_USE * scarce


def _fee(view: View, move: Move) -> float:
    """In the coin that the tale pays."""
    fee = view.fee(move)
    return fee and fee / peril.weight(view)


def name_stat(mind: Mind, moves: Sequence[NameStat], view: View) -> Move:
    hazard = odds.tale_of(view).hazard

    def worth(move: NameStat) -> float:
        chance, expected = odds.stat_prospect(view, move)
        # A veto costs the teller nothing but face, as the shrewd know.
        indignity = INDIGNITY[hazard.rating(move.stat)] * (0.1 if mind.shrewd else 1)
        return expected + chance / 2 - indignity - _thrift(mind, view, move) + _fee(view, move)

    if not mind.shrewd:
        moves = [m for m in moves if m.descriptor or NameStat(m.stat, True) not in moves]
    return mind.best(moves, worth)


def position_for(mind: Mind, view: View) -> Position:
    # A newcomer's first tale is for learning that three dice are best.
    weighs = view.ruleset.rising and view.at >= 0 and not (view.ruleset.gentle and view.me.person)
    stakes = peril.stakes(mind, view) if weighs else None
    return odds.position_of(view, stakes, flashback=not mind.thrifty)


def outlook_for(mind: Mind, view: View, position: Position) -> taller.Outlook:
    def price(step: Step) -> float:
        return round(2 * peril.price_of(mind, view, step) / peril.weight(view)) / 2

    track = view.peril
    may_draw = track and track.left and track.steps(Step.DRAW) and view.ruleset.flashbacks
    draw = max(0, price(Step.DRAW)) if may_draw and not mind.thrifty else None
    return odds.outlook_of(
        view, position, price(Step.EMBELLISH), draw, round(peril.weight(view) * 2) / 2
    )


def go_on(mind: Mind, moves: Sequence[Move], view: View) -> Move:
    position = position_for(mind, view)
    if Embellish() in moves and _embellishing_pays(mind, view, position):
        return Embellish()
    waiting = any(isinstance(move, BringKit) for move in moves)
    if not waiting and (produced := story.free_die(mind, moves, view, position)):
        return produced
    if RunOut() in moves:
        saved = Flashback() in moves and _flashback_pays(mind, position, can_tell=False)
        return Flashback() if saved else RunOut()
    if kits := [move for move in moves if isinstance(move, BringKit)]:
        kit = max(kits, key=lambda kit: _kit_worth(mind, view, position, kit))
        if _kit_pays(view, position, kit):
            return kit
    faces = sorted({move.face for move in moves if isinstance(move, Tell)}, reverse=True)
    free = [move for move in moves if isinstance(move, TellFree)]
    if free and not (faces and _holds_back(position, free[0].face)):
        return free[0]
    if Flashback() in moves and _flashback_pays(mind, position, bool(faces)):
        return Flashback()
    hopeless = position.told >= 2 or hands.ending(position).acclaim <= 0
    if not faces or (GiveUp() in moves and hopeless):
        return GiveUp() if GiveUp() in moves else moves[0]
    face = _next_die(mind, view, position, faces)
    fancied = [move for move in _ornaments(mind, view, position, face) if move in moves]
    return next((move for move in fancied if view.fee(move) >= 0), Tell(face))


def _embellishing_pays(mind: Mind, view: View, position: Position) -> bool:
    tale, habits = odds.tale_of(view), mind.habits
    if tale.sand - tuning.EMBELLISHMENT_PRICE < IDEAL_DICE * PLAIN:
        return False
    outlook = outlook_for(mind, view, position)
    if mind.thrifty:
        if (
            dishonour(view, Embellish())
            or outlook.fee < 0
            or (tale.embellished and outlook.tall > 0)
        ):
            return False
        return fmean(taller.three_dice_chance(outlook, tale.need + roll) for roll in FACES) >= SAFE
    state = outlook, tale.need, tale.embellished
    gain = (
        taller.if_embellished(*state) - taller.as_it_stands(*state) - dishonour(view, Embellish())
    )
    swagger = SWAGGER * mind.lean((habits.vanity + habits.nerve) / 2)
    return mind.reckon(gain) + swagger + mind.wobble(2 * mind.doubt) > -GUSTO * mind.sway**2


def _kit_worth(mind: Mind, view: View, position: Position, kit: BringKit) -> float:
    dice = view.me.pools[kit.pool] + kit.descriptor
    if not mind.shrewd:
        return dice
    return hands.worth(position, kit=dice) + dice / 100 - _thrift(mind, view, kit)


def _kit_pays(view: View, position: Position, kit: BringKit) -> bool:
    """Nobody risks a stymie, and a die from everybody, to save a fine."""
    if view.fee(kit) >= 0 or hands.best_count(position) is None:
        return True
    dice, risk = view.me.pools[kit.pool] + kit.descriptor, _risk(view)
    return hands.worth(position, risk, dice) + _fee(view, kit) > hands.worth(position, risk)


def _holds_back(position: Position, free: int) -> bool:
    """A free die waits until it can't end the tale too soon."""
    return position.told < 2 or (position.told < position.aim and free >= position.need)


def _flashback_pays(mind: Mind, position: Position, can_tell: bool) -> bool:
    if can_tell and position.told < 2 and position.sand >= PLAIN + tuning.FLASHBACK_PRICE:
        return False  # it will keep until an interruption has come or not
    plain = hands.ending(position._replace(flashback=False, thing=False))
    recalled = hands.with_flashback(position)
    if not (plain.slip or position.stakes.flashback < 0) or recalled.failure == 1:
        return False
    gain = recalled.acclaim - plain.acclaim
    return mind.reckon(gain + mind.lean(mind.habits.nostalgia)) > 0


def _risk(view: View) -> float:
    tale = odds.tale_of(view)
    hecklers = any(m.acclaim and m.favourite != view.seat for m in others(view))
    possible = view.ruleset.interruptions and tale.interrupter is None and hecklers
    return possible * (
        taller.pounce_chance(tale.kitty, 0) if view.ruleset.embellishments else INTERRUPTION_RISK
    )


def _next_die(mind: Mind, view: View, position: Position, faces: list[int]) -> int:
    if position.told >= position.aim - 1:
        return faces[0]
    if mind.fancies(mind.doubt**2 * SLIP_RATE):
        return mind.any_of(faces)
    faces = [face for face in hands.worth_weighing(position) if face in faces] or faces
    if len(faces) == 1:
        return faces[0]
    risk, kit = _risk(view) * mind.shrewd, odds.kit_after_first_die(view)
    # Rounded, so that of equally good dice the highest is told.
    return mind.best(faces, lambda face: round(hands.worth(position.after(face), risk, kit), 6))


def _spare_sand(mind: Mind, view: View, position: Position) -> float:
    """What is left over after this die and the rest, and as much reserve as this mind keeps."""
    if position.need <= 0:
        return position.sand
    more = max(1, (hands.best_count(position) or IDEAL_DICE + 1) - position.told)
    reserve = (tuning.INTERRUPTION_PRICE + PLAIN) * bool(_risk(view))
    prudent = mind.shrewd or (view.ruleset.rising and mind.doubt < 1)
    caution = 1.0 if prudent else 0.7 - mind.lean(mind.habits.vanity)
    return position.sand - more * PLAIN - caution * reserve


def _ornaments(mind: Mind, view: View, position: Position, face: int) -> list[Tell]:
    """The flourish or barb that the teller fancies and thinks that there is time for, if any."""
    me, habits = view.me, mind.habits
    if _spare_sand(mind, view, position.after(face)) < tuning.PRICES[Tone.FLOURISH] - PLAIN:
        return []
    coldest = min(others(view), key=lambda other: other.regard[me.seat])
    paid = max(view.ruleset.pays.get(tone, 0) for tone in (Fee.FLOURISH, Fee.BARB)) > 0
    if view.ruleset.favourites and (mind.shrewd or paid or mind.fancies(mind.sway * mind.courtesy)):
        tones = {Tell(face, Tone.FLOURISH, t): favour.flourish_worth(view, t) for t in Taste}
        tones |= {
            Tell(face, Tone.BARB, target=m.seat): favour.barb_worth(view, m.seat)
            for m in others(view)
        }
        tones = {move: worth + view.fee(move) for move, worth in tones.items()}
        best = max(tones, key=tones.__getitem__)
        if tones[best] > WORTH_THE_SAND or mind.shrewd:
            return [best] * (tones[best] > WORTH_THE_SAND)
    if mind.shrewd and coldest.regard[me.seat] < 2:
        return [Tell(face, Tone.FLOURISH, coldest.taste)]
    enemy = min(others(view), key=lambda other: me.regard[other.seat])
    dislike = -me.regard[enemy.seat]
    if dislike > 0 and mind.fancies(BARB_RATE * dislike * 4 * habits.venom * habits.grudge):
        return [Tell(face, Tone.BARB, target=enemy.seat)]
    if mind.fancies(FLOURISH_RATE * (2 * habits.vanity) ** 2):
        taste = me.taste if mind.fancies(0.75) else mind.any_of(list(Taste))
        return [Tell(face, Tone.FLOURISH, taste)]
    return []
