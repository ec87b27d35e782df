"""Declaring how a kind of decision is put to a person, and how each of its moves is labelled."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import singledispatch
from typing import NamedTuple

from expedition.engine.moves import Move
from expedition.engine.phases import Phase
from expedition.engine.view import View
from expedition.host.prompts.choice import Context, Label


class Occasion(NamedTuple):
    """One decision, as far as is needed to tell whether it is worth stopping for."""

    view: View
    moves: list[Move]  # without the free acts
    default: Move


def never(_: Occasion) -> bool:
    return False


@dataclass(frozen=True, kw_only=True)
class Kind:
    question: str | Callable[[View], str]
    rule: str | Callable[[View], str]  # for whoever asks for help
    in_demo: bool  # or else a demo takes its default
    house_rule: str = ""  # what the house rules add to it
    lesson: str = ""  # told before it is first asked, in a first game or a demo
    terse: str = ""  # a shorter question, for a demo
    declining: Label | Callable[[View], Label] | None = (
        None  # what its Pass is called, if it has one
    )
    notice: Callable[[View], str] | None = None
    routine: Callable[[Occasion], bool] = never  # see `Table.pass_routine`
    naming: bool = False  # its words are a name, and so are short


KINDS: dict[Phase, Kind] = {}


def declare(phase: Phase, kind: Kind) -> None:
    assert phase not in KINDS, f"{phase} is declared twice"
    KINDS[phase] = kind


@singledispatch
def label(move: Move, c: Context) -> Label:
    raise NotImplementedError(f"{type(move).__name__} has no label")
