"""A move completes, or leaves the game and the save as they were."""

from itertools import count

import msgspec
import pytest

from expedition.engine import machine
from expedition.host import lessons, running, seat
from expedition.host.autosave import Autosave
from expedition.host.loading import load
from expedition.host.news import Reporter
from expedition.narration.phrasebook import Phrasebook
from expedition.rivals.rival import Rival
from tests.support.hosting import begun

STEPS = {
    "using up its words": (Phrasebook, "use"),
    "a rule": (machine, "fire"),
    "a change of phase": (machine, "advance"),
    "a scene": (running, "narrate"),
    "a rival's choice": (Rival, "decide"),
    "the next prompt": (seat, "build_prompt"),
    "a lesson": (lessons, "next_lesson"),
    "gathering the news": (Reporter, "take"),
    "the save": (Autosave, "write"),
}


class Saboteur:
    """Lets a step do its work, and raises after the one call that it is armed for."""

    def __init__(self, monkeypatch, owner, name):
        self.calls, self.armed_for, step = 0, None, getattr(owner, name)

        def sabotaged(*args, **kwargs):
            result = step(*args, **kwargs)
            self.calls += 1
            if self.calls == self.armed_for:
                raise RuntimeError("injected")
            return result

        monkeypatch.setattr(owner, name, sabotaged)


def before_the_step(folder, saboteur):
    """Two games alike, at the first decision whose default takes the step."""
    hosts = scout, *twins = [begun(folder, name) for name in ("scout", "faulty", "twin")]
    for host in hosts:
        host.manner.teach = True
    while True:
        saboteur.calls = 0
        scout.answer(scout.prompt.default)
        if saboteur.calls:
            scout.close()
            return twins
        for host in twins:
            host.answer(host.prompt.default)


@pytest.mark.parametrize("step", STEPS)
def test_a_fault_at_any_step_of_a_move_leaves_game_and_save_sound(tmp_path, monkeypatch, step):
    saboteur = Saboteur(monkeypatch, *STEPS[step])
    host, twin = before_the_step(tmp_path, saboteur)
    prompt, before = host.prompt, msgspec.to_builtins(host.campaign)
    for nth in count(1):
        saboteur.calls, saboteur.armed_for = 0, nth
        try:
            news = host.answer(prompt.default)
            break
        except RuntimeError:
            assert host.prompt is prompt
            assert msgspec.to_builtins(host.campaign) == before
    assert nth > 1, "the step is no part of this move"
    saboteur.armed_for = None
    assert news == twin.answer(prompt.default)

    saboteur.calls, saboteur.armed_for = 0, 1
    with pytest.raises(RuntimeError):
        while True:
            before = msgspec.to_builtins(host.campaign)
            host.answer(host.prompt.default)
    assert host.close().text.startswith("Saved.")
    assert msgspec.to_builtins(load(tmp_path / "faulty.json")) == before
    twin.close()
