"""Reading a campaign from its file, and refusing one that is out of bounds."""

import re
from collections.abc import Iterator
from pathlib import Path

import msgspec

from expedition.content.checking import model_problems
from expedition.content.text import UNPRINTABLE
from expedition.engine.bounds import MOST_DRAWS, MOST_POINTS, state_fault
from expedition.engine.game import Game
from expedition.engine.state import State
from expedition.host.campaign import Campaign
from expedition.narration.memory import Memory
from expedition.storage import saves
from expedition.storage.files import backup_of
from expedition.storage.saves import DamagedSave

# How JSON writes any control character but a line break, once its own backslashes are gone
_ESCAPED_CONTROL = re.compile(r"\\[bfrtu]")


def load(path: Path) -> Campaign:
    campaign = saves.read(path, Campaign)
    if fault := next(_faults(campaign), None):
        raise DamagedSave(path, f"it is inconsistent ({fault})")
    return campaign


def sound_backup(path: Path) -> Path | None:
    try:
        load(backup_of(path))
    except saves.SaveError:
        return None
    return backup_of(path)


def _faults(campaign: Campaign) -> Iterator[str]:
    """Only the first is taken, so each check may rely on those before it."""
    state = campaign.state
    yield from (problem.message.rstrip(".") for problem in model_problems(campaign.scenario))
    if holds_controls((state, campaign.memory, campaign.story, campaign.scenario)):
        yield "it holds a control character or escape code"
    if holds_a_vast_number((state, campaign.memory, campaign.rivals)):
        yield "it holds an impossible number"
    if fault := state_fault(state, campaign.scenario):
        yield fault
    yield from _seating_faults(state)
    if not all(0 <= position <= MOST_DRAWS for position in campaign.rivals.values()):
        yield "a rival's dice are at an impossible position"
    if not set(_seats_named(campaign)) <= {None, *range(len(state.members))}:
        yield "its story names a seat that is not at the table"
    if not all(0 <= count <= MOST_POINTS for count in _counts(campaign.memory)):
        yield "its story holds an impossible count"
    if not _offers_a_move(campaign):
        yield "its decision lacks something that it needs"


def _offers_a_move(campaign: Campaign) -> bool:
    """The rules themselves are asked, so that there is no second copy of them to keep in step."""
    try:
        game = Game.restore(campaign.scenario, campaign.state)
        game.view(0)
    except Exception:
        return False
    return game.decision is None or bool(game.decision.moves)


def holds_a_vast_number(part: object) -> bool:
    """JSON allows any, but a checkpoint holds none of over 64 bits."""
    try:
        msgspec.msgpack.encode(part)
    except OverflowError:
        return True
    return False


def holds_controls(part: object) -> bool:
    # Searching the encoded whole is many times quicker than visiting each string.
    written = msgspec.json.encode(part).decode().replace("\\\\", "")
    return bool(_ESCAPED_CONTROL.search(written) or UNPRINTABLE.search(written))


def _seating_faults(state: State) -> Iterator[str]:
    persons = state.setup.persons
    if any(member.person != (member.seat < persons) for member in state.members):
        yield "its people and its rivals are confused"
    if state.queue and state.queue[0] >= persons:
        yield "it does not stop at a person's decision"


def _seats_named(campaign: Campaign) -> Iterator[int | None]:
    memory = campaign.memory
    yield from (each.seat for each in memory.ledger)
    yield from (each.seat for each in memory.fibs)
    yield from (*memory.apart, *memory.campers, *memory.swings)
    yield from (swing.former for swing in memory.swings.values())
    for deed in memory.deeds:
        yield from (deed.seat, deed.other)
    for talk in memory.past.talks.values():
        for lines in (talk.lines, *talk.replies.values()):
            yield from (line.speaker for line in lines)
    for stressed in memory.stressed:
        yield from (stressed.seat, stressed.target)
    for paragraph in campaign.story:
        yield from (paragraph.speaker, paragraph.to)


def _counts(memory: Memory) -> Iterator[int]:
    yield memory.hazards
    yield from memory.recalled.values()
    for gain in memory.ledger:
        yield from (gain.hazards, gain.total, abs(gain.change))
