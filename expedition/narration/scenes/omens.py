"""Telling omens. Each is a promise, so what it threatened either arrives or is seen to pass."""

from expedition.content.story import Omen
from expedition.narration.detail import Detail
from expedition.narration.narrator import Narrator

# What the Chair says of one area runs together.
AREA = "area"


def _omens(n: Narrator) -> tuple[Omen, ...]:
    """A scenario that has only `omen` lines keeps them, though they promise nothing."""
    scenario = n.scenario
    omens = scenario.omens or (() if "omen" in scenario.lines else n.book.lounge.omens)
    return tuple(omen for omen in omens if omen.legend in (None, n.state.legend))


def in_mid_plot(n: Narrator) -> bool:
    """Nothing idle comes between a cause or a scene and the hazard that it leads into."""
    tale = n.state.tale
    if tale is None or tale.outcome is not None or tale.slot is None:
        return False
    return bool(n.memory.cause or n.stage.hazards[tale.slot].thread)


def foretell(n: Narrator) -> None:
    """One a stage in the draft, or else a game, and only with a hazard still to come."""
    tale, memory = n.state.tale, n.memory
    time = (tale and tale.outcome is None) or any(plan.open for plan in n.stage.hazards)
    had_one = memory.omen_stage == n.state.at or (memory.omen_stage >= 0 and not n.rules.conditions)
    if had_one or n.stage.set_piece or memory.grave or in_mid_plot(n):
        return
    # Under the house rules most omens come to nothing, many scenes later.
    if not (time and n.tells(Detail.BRIEF if n.rules.conditions else Detail.FULL)):
        return
    memory.omen_stage = n.state.at
    scene, omens = n.scene(n.foremost), _omens(n)
    if not omens:
        n.cue("omen", scene, Detail.USUAL, optional=True, topic=AREA)
    elif sign := n.book.unused([omen.sign for omen in omens], scene):
        n.memory.omen = next(omen.id for omen in omens if omen.sign.endswith(sign.line.text))
        n.chair(n.book.take(sign, scene), detail=Detail.BRIEF, topic=AREA)


def fulfil(n: Narrator, seat: int, *, strikes: bool) -> bool:
    """Returns whether there was an omen to fulfil."""
    omen = next((omen for omen in _omens(n) if omen.id == n.memory.omen), None)
    n.memory.omen = ""
    text = omen and (omen.strikes if strikes else omen.passes)
    if text and (strikes or not n.memory.grave):
        n.passage([text], seat, Detail.BRIEF)
    return bool(text)
