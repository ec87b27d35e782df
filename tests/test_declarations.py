"""A decision is declared once in each layer. See "Adding a decision" in docs/architecture.md."""

import inspect
import re
from pathlib import Path

from expedition.engine import events, moves
from expedition.engine.chart import ROWS
from expedition.engine.phases import Phase
from expedition.flows import protocol
from expedition.host.prompts import KINDS
from expedition.host.prompts.dispatch import label
from expedition.narration.offers import WORDLESS, Offers
from expedition.narration.scenes.dispatch import UNTOLD, tell
from expedition.rivals.choices import CHOOSERS

PAGE = Path(__file__).parents[1] / "docs" / "json-lines.md"


def has_words(phase, move):
    """Whether `Offers` has a case for the move and, if it is a `Say`, for its phase."""
    source = inspect.getsource(Offers)
    case = (
        rf"case .*\bPhase\.{phase.name}\b" if move is moves.Say else rf"case m\.{move.__name__}\("
    )
    return move in WORDLESS or re.search(case, source)


def undeclared(rows, announced):
    documented = set(re.findall(r"`(\w+)`", PAGE.read_text(encoding="utf-8")))
    offered = {(phase, row.move) for row in rows if row.move for phase in row.sources}
    missing = set()
    for phase, move in offered:
        name, published = move.__name__, protocol.MOVES.get(move)
        unnamed = move is moves.Pass and not getattr(KINDS.get(phase), "declining", None)
        needs = {
            f"rivals/choices: {phase} has no chooser": phase in CHOOSERS,
            f"narration/offers.py: {name} has no words, and is not WORDLESS": has_words(
                phase, move
            ),
            f"host/prompts: {phase} is not declared": phase in KINDS,
            f"host/prompts: {phase} does not say what its Pass is called": not unnamed,
            f"host/prompts: {name} has no label": move in label.registry,
            f"flows/protocol.py: {phase} is not in DECISIONS": phase in protocol.DECISIONS,
            f"flows/protocol.py: {name} is not in MOVES": published,
            f"docs/json-lines.md: {phase} is not described": phase in documented,
            f"docs/json-lines.md: {name} is not described": published
            and published.name in documented,
        }
        missing |= {need for need, met in needs.items() if not met}
    for event in announced:
        if event not in tell.registry and not issubclass(event, UNTOLD):
            missing.add(f"narration/scenes: {event.__name__} has no scene")
    return sorted(missing)


def test_every_decision_is_declared_in_every_layer():
    announced = [
        kind for kind in events.Event.__subclasses__() if kind.__module__ == events.__name__
    ]
    missing = undeclared(ROWS, announced)
    assert not missing, "\n".join(["Still to be declared:", *missing])


def test_a_decision_that_only_the_engine_knows_is_named_in_every_other_layer():
    class Whistle(moves.Move, frozen=True):
        pass

    class Whistled(events.Event, frozen=True):
        pass

    rows = [
        ROWS[0]._replace(sources=(Phase.WEIGHING,), move=move) for move in (Whistle, moves.Pass)
    ]
    assert undeclared(rows, [Whistled]) == [
        "docs/json-lines.md: Whistle is not described",
        "docs/json-lines.md: weighing is not described",
        "flows/protocol.py: Whistle is not in MOVES",
        "flows/protocol.py: weighing is not in DECISIONS",
        "host/prompts: Whistle has no label",
        "host/prompts: weighing does not say what its Pass is called",
        "host/prompts: weighing is not declared",
        "narration/offers.py: Whistle has no words, and is not WORDLESS",
        "narration/scenes: Whistled has no scene",
        "rivals/choices: weighing has no chooser",
    ]
