"""The cast, who are introduced before they are mentioned, and have fates.

See "The story" in docs/rules.md.
"""

from collections.abc import Iterable

from msgspec import structs

from expedition.content.story import Character
from expedition.content.terms import Act
from expedition.engine.chair import Chair
from expedition.engine.events import CastChanged, CastMet
from expedition.engine.story import Acquaintance


def _character(chair: Chair, id: str) -> Character:
    return next(character for character in chair.scenario.cast if character.id == id)


def meet(chair: Chair, ids: Iterable[str]) -> None:
    for id in ids:
        if chair.ruleset.story and id not in chair.story.cast:
            who = _character(chair, id)
            chair.announce(CastMet(id))
            chair.story.cast[id] = Acquaintance(
                id=id,
                name=who.name,
                about=who.about,
                present=who.travels,
                number=len(chair.story.cast),
            )


def enter(chair: Chair, acts: list[Act]) -> None:
    meet(chair, (who.id for who in chair.scenario.cast if who.enters in acts))


def change(chair: Chair, id: str, *, present: bool, fate: str = "") -> None:
    meet(chair, [id])
    was = chair.story.cast[id]
    about = _character(chair, id).fates.get(fate, was.about)
    now = structs.replace(was, present=present, fate=fate or was.fate, about=about)
    if now != was:
        chair.story.cast[id] = now
        chair.announce(CastChanged(id, now.present, now.fate))
