"""The screen, plain text and JSON lines are three ways to draw the same flows."""

import json
import random

import pytest

from expedition.engine import moves as m
from expedition.engine.phases import Phase
from expedition.flows import campaigns
from expedition.flows.dialogue import AtTable, Dialogue
from expedition.flows.title import title
from expedition.host.asking import Prompt, Refused
from expedition.host.loading import load
from expedition.host.table import Table
from expedition.lines.asking import Asking
from expedition.storage.settings import load_settings
from expedition.tui.screens.play import Play
from tests.support.commands import QUICK, converse, run
from tests.support.hosting import begun
from tests.support.screen import deciding, offering, sitting


def scripted(prompt):
    lot = random.Random(prompt.id)
    picks = [n for n, c in enumerate(prompt.choices) if not c.free and not c.stops_for_words]
    return prompt.default if prompt.kind is Phase.RECESS else lot.choice(picks)


@pytest.fixture
def asked(monkeypatch):
    """The tables that are laid, and every prompt that is answered at them."""
    tables, prompts, answer, begin = [], [], Table.answer, Table.begin

    def answering(table, seat, *rest):
        prompt = table.seats[seat].question.prompt
        if prompt.kind is not Phase.RECESS:
            prompts.append((prompt.id, prompt.question, [c.label for c in prompt.choices]))
        answer(table, seat, *rest)

    monkeypatch.setattr(Table, "answer", answering)
    monkeypatch.setattr(Table, "begin", lambda table: (tables.append(table), begin(table)))
    return tables, prompts


async def test_one_script_meets_the_same_prompts_and_leaves_the_same_save(tmp_path, asked):
    tables, prompts = asked
    met, member = {}, ("--member", "mackerras")

    def in_hand():
        return tables[-1].turn.question.prompt

    converse(
        *("play", *QUICK, *member, "--saves", tmp_path / "json"),
        answer=lambda _: {"pick": scripted(in_hand())},
    )
    met["json"], prompts[:] = list(prompts), []

    steps = ["verdicts", "ask"]

    def typing(_):
        if not steps:
            steps.extend(Asking(in_hand(), {}).way_to(scripted(in_hand())).split(", then "))
        return steps.pop(0)

    run("play", *QUICK, *member, "--plain", "--saves", tmp_path / "plain", reply=typing)
    met["plain"], prompts[:] = list(prompts), []

    folder = tmp_path / "screen"
    host = begun(folder)
    async with sitting(folder, host=host, verdicts=True, ask_everything=True) as player:
        screen = player.app.screen
        while player.app.screen is screen and isinstance(screen, Play):
            if asking := screen.playing.in_hand:
                pick = scripted(asking.prompt)
                asking.turn_to(pick)
                screen.playing.redraw()
                label = asking.prompt.choices[pick].label
                await player.press("enter" if asking.pick == pick else label.key)
            else:
                await player.press("enter")
    met["screen"] = list(prompts)

    assert len(met["json"]) > 10
    assert met["json"] == met["plain"] == met["screen"]
    saves = [load(next((tmp_path / name).glob("m*.json"))) for name in met]
    assert saves[0] == saves[1] == saves[2]
    assert saves[0].state.phase is Phase.ENDED


def pick(dialogue, *ids):
    for id in ids:
        dialogue.answer([choice.id for choice in dialogue.step.choices].index(id))


PLANNED = ("new", "length", "short", "skill", "master", "begin", "build")


def test_a_game_is_planned_and_a_member_built_in_plain_text_and_in_json_lines(tmp_path):
    def numbers(folder):
        dialogue, answers = Dialogue(title(folder)), []
        for id in (*PLANNED, " Ada", " 1/9/1/1", "taste", "done", " "):
            ids = [choice.id for choice in dialogue.step.choices]
            answers.append((0, id.strip()) if id[0] == " " else (ids.index(id), ""))
            dialogue.answer(*answers[-1])
        assert isinstance(dialogue.step, AtTable)
        dialogue.close()
        return answers

    answers = numbers(tmp_path / "neither")
    typed = "".join(f"{words or pick + 1}\n" for pick, words in answers)
    run("--plain", "--saves", tmp_path / "plain", typed=typed)
    sent = "".join(json.dumps({"pick": pick, "words": words}) + "\n" for pick, words in answers)
    lines = run("--jsonl", "--saves", tmp_path / "json", typed=sent).lines
    assert [line["decision"] for line in lines if "decision" in line][:3] == [
        *("title", "plan", "length")
    ]
    one, other = (load(next((tmp_path / name).glob("ada*.json"))) for name in ("plain", "json"))
    assert one.state.setup.sheets[0] == other.state.setup.sheets[0]
    assert (one.state.setup.sheets[0].stats["genius"], one.manner.skill) == (9, "master")


def test_settings_are_changed_and_kept_from_plain_text(tmp_path):
    run("play", "--plain", *QUICK, "--saves", tmp_path, typed="\nsettings\n1\n\nquit\n")
    assert load_settings(tmp_path)[0].clock == "strict"


def test_a_program_can_look_things_up_and_go_back(tmp_path):
    looks = [{"look": "map"}, {"look": "status"}, {"look": ["map"]}]
    lines = converse("play", *QUICK, "--no-save", answer=lambda _: looks.pop() if looks else None)
    events = [line for line in lines.lines if line.get("event") in ("looked", "refused")]
    assert [line.get("look") for line in events] == [None, "status", "map"]
    assert "Acclaim" in " ".join(events[1]["lines"])
    typed = '{"pick": 1}\n{"back": true}\n'
    lines = run("--jsonl", "--saves", tmp_path, typed=typed).lines
    assert [line["decision"] for line in lines[1:]] == ["title", "plan", "title"]


def test_refused_words_are_kept_and_an_answer_given_twice_is_stale(tmp_path):
    dialogue = Dialogue(title(tmp_path))
    pick(dialogue, *PLANNED)
    id = dialogue.step.id
    with pytest.raises(Refused, match="1 to 60"):
        dialogue.answer(0, "x" * 61, id=id)
    assert (dialogue.step.id, dialogue.step.draft.words) == (id, "x" * 61)
    dialogue.answer(0, "Ada", id=id)
    with pytest.raises(Refused, match="stale"):
        dialogue.answer(0, "Ada", id=id)


def test_a_flow_that_is_left_lets_go_of_its_campaign(tmp_path):
    host = begun(tmp_path, "trip")
    host.close()
    for _ in range(2):
        dialogue = Dialogue(campaigns.resume(tmp_path, tmp_path / "trip.json"))
        assert not isinstance(dialogue.step, Prompt)
        dialogue.close()
        assert dialogue.farewell.startswith("Saved. To go on: expedition resume trip")


async def test_words_outlive_the_editor_and_the_settings(tmp_path):
    async with deciding(tmp_path, offering(m.Tell)) as player:
        while not player.app.screen.playing.deciding.highlighted.limit:
            await player.press("down")
        await player.press("t")
        await player.type("I ran for it")
        await player.press("escape", "escape", "v", "6", "escape", "t")
        assert player.app.screen.playing.editor.text == "I ran for it"
