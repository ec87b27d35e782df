"""Moments of real, seeded games, posed for the snapshot tests and the manual's screenshots."""

from collections.abc import Callable
from typing import NamedTuple

from expedition.engine.moves import Produce
from expedition.engine.phases import Phase
from expedition.engine.terms import Length
from expedition.flows import campaigns
from expedition.flows.dialogue import Dialogue
from expedition.flows.title import title
from expedition.storage.settings import Settings, save_settings
from expedition.tui.app import ExpeditionApp
from tests.support.hosting import begun, jungle, play
from tests.support.screen import Sitter

NARROW, SMALL, WIDE, GRAND = (40, 30), (80, 24), (120, 40), (200, 60)

# By the size of the table: where to start looking for a `last_die`, which few games have
FIRST_SEEDS = {4: 33, 5: 12}


def last_die(prompt):
    view, tale = prompt.view, prompt.view.tale
    telling = prompt.kind is Phase.TELLING and not prompt.routine and len(tale.told) == 1
    few = telling and not any(
        isinstance(move, Produce) and move.honest for move in prompt.decision.moves
    )
    return few and view.at > 0 and tale.kitty and 3 < len(tale.hand) < 7 and tale.sand >= 120


def asked(kind, session=None):
    return lambda prompt: (
        prompt.kind is kind and not prompt.routine and session in (None, prompt.view.session)
    )


class Picture(NamedTuple):
    stop: Callable | None = None  # at the first prompt that it likes; None is the title screen
    keys: tuple[str, ...] = ()
    size: tuple[int, int] = SMALL
    settings: Settings = Settings()
    members: int = 4


PICTURES = {
    "title": Picture(),
    "members": Picture(keys=("n", "1")),
    "settings": Picture(keys=("s",)),
    "telling": Picture(last_die, ("down", "down")),
    "writing": Picture(last_die, ("t", *"improvised")),
    "research": Picture(asked(Phase.RESEARCH), members=5),
    "dilemma": Picture(asked(Phase.DILEMMA)),
    "point-of-order": Picture(asked(Phase.POINT_OF_ORDER)),
    "wager": Picture(asked(Phase.WAGER)),
    "cliffhanger": Picture(asked(Phase.RECESS, 2)),
    "map": Picture(asked(Phase.RECESS, 2), ("m",)),
    "paper": Picture(lambda prompt: False, ("enter",), (100, 36)),
    "wide": Picture(last_die, size=WIDE),
    "narrow": Picture(last_die, size=NARROW),
    "narrow-title": Picture(size=NARROW),
    "narrow-paper": Picture(lambda prompt: False, ("enter",), NARROW),
    "grand": Picture(last_die, size=GRAND, members=5),
    "light": Picture(last_die, settings=Settings(theme="light")),
    "high-contrast-ascii": Picture(last_die, settings=Settings(theme="high-contrast", ascii=True)),
}


def game_for(picture, folder):
    """The first seeded game that has the moment."""
    plan = {"scenario": jungle(), "length": Length.STANDARD, "members": picture.members}
    for seed in range(FIRST_SEEDS.get(picture.members, 1) if picture.stop is last_die else 1, 99):
        host = begun(folder, write=False, seed=seed, **plan)
        play(host, until=picture.stop)
        if host.prompt is not None or picture.keys == ("enter",):
            return host
    raise AssertionError("no game had the moment")


def posed(name, folder):
    """An app, its size, and a coroutine function that brings it to the moment."""
    picture = PICTURES[name]
    still = {"clock": "turns", "reduced_motion": True}
    save_settings(
        folder, Settings(theme=picture.settings.theme, ascii=picture.settings.ascii, **still)
    )
    flow = title(folder)
    if picture.stop:
        flow = campaigns.play(folder, game_for(picture, folder).table)
    app = ExpeditionApp(folder, Dialogue(flow))

    async def pose(pilot):
        sitter = Sitter(app, pilot)
        await sitter.settle()
        if app.playing is not None and app.playing.sitting.prompt is not None:
            await sitter.until(lambda s: s.prompt is not None)
            # As it looks in play, without the reminder that a resumed game opens with.
            story = app.playing.room.story
            del story.paragraphs[-len(app.playing.sitting.records.recap()) :]
            story.refresh()
        await sitter.press(*picture.keys)
        await pilot.pause()

    return app, picture.size, pose
