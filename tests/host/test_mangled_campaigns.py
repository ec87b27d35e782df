"""However a save or a scenario is damaged, it is clearly refused or it plays, words and all."""

import json
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from expedition.content.loading import check_scenario
from expedition.engine.phases import Phase
from expedition.engine.terms import Length
from expedition.host import reports
from expedition.host.loading import load
from expedition.narration.paper import front_page
from expedition.narration.paper.text import as_paragraphs
from expedition.storage.saves import DamagedSave, listings
from tests.content.test_mangled import mangled_bytes, mangled_lines
from tests.support.authoring import SMALLEST, TEMPLATE, Author
from tests.support.hosting import Keyboard, at_random, begun, play

PARTS = ("manner", "state", "rivals", "memory", "story", "unread", "draft", "scenario", "summary")
ODD_VALUES = {
    int: [-1, 0, 1, 2, 4, 7, 10**9, -(10**9), 2**70],
    float: [-1.0, 1e308],
    bool: [True, False],
    str: ["", "\x1b[2J", "a\x9bb", "\ud800", "{", "{nobody}", "[x] |", "tired", "x" * 3_000],
}


def places(tree, at=()):
    yield at
    if isinstance(tree, dict | list):
        for key in tree if isinstance(tree, dict) else range(len(tree)):
            yield from places(tree[key], (*at, key))


def mangle(save, part, whim):
    """Change one place, with every field as likely as any other, however often it occurs."""
    holder, fields = save if part == "summary" else save["campaign"], {}
    for at in places(holder[part], (part,)):
        fields.setdefault(tuple(k for k in at if str(k).isidentifier())[:4], []).append(at)
    *path, key = whim.choice(whim.choice(list(fields.values())))
    for step in path:
        holder = holder[step]
    value = holder[key]
    if whim.random() < 0.1:
        del holder[key]
    elif isinstance(value, list):
        holder[key] = whim.choice([[], value[1:], value + value[:1], value[::-1]])
    elif isinstance(value, dict):
        holder[key] = whim.choice([{}, value | {"\x1b": 1}, value | {"9": 1}, None])
    else:
        holder[key] = whim.choice(ODD_VALUES.get(type(value), [-1, 0, 9, "\x1b"]))


def play_as_far_as_it_goes(host, choose):
    """A state within bounds may be one that no play could reach. A move that fails on it must
    change nothing."""
    before = []

    def watched(prompt):
        before[:] = host.game.snapshot(), prompt
        return choose(prompt)

    try:
        play(host, watched)
    except LookupError:
        assert [host.game.snapshot(), host.prompt] == before


def read_everything(host, choose, play=play):
    """Play to the end, and return all that a front end might have shown."""
    host.begin()
    campaign, view = host.campaign, host.view
    shown = [campaign.draft.words, *(paragraph.text for paragraph in host.records.recap())]
    shown += [*reports.status(view), *reports.route_map(view), *reports.minutes(view)]
    for member, sheet in zip(view.members, campaign.state.setup.sheets, strict=True):
        shown += reports.sheet(view, member) + reports.dossier(member, sheet, campaign.memory, view)
    if prompt := host.prompt:
        shown += [prompt.question, host.hint()[1], *(c.label.text for c in prompt.choices)]
        assert campaign.draft.choice in (None, *range(len(prompt.choices)))
    assert 0 <= campaign.unread <= len(campaign.story)
    assert 0 <= campaign.draft.seconds <= 180
    play(host, choose)
    shown += [host.narrator.name(p.speaker or 0) + p.text + p.aside for p in campaign.story]
    return " ".join(shown + as_paragraphs(front_page(host.narrator)))


@pytest.fixture(scope="module")
def sound_saves(tmp_path_factory):
    """One from each kind of decision in a game, the latest of its kind so that it ends soon."""
    host, found = begun(tmp_path_factory.mktemp("sound"), length=Length.STANDARD, members=3), {}
    choose = at_random(1)
    while True:
        host.campaign.draft.choice = 0
        host.save()
        found[host.game.state.phase] = host.autosave.path.read_bytes()
        if host.prompt is None:
            return list(found.values())
        host.answer(*choose(host.prompt))


def refused_or_plays(data, part, seed, folder):
    whim, path = random.Random(f"{part}/{seed}"), folder / "mangled.json"
    save = json.loads(whim.choice(data))
    mangle(save, part, whim)
    path.write_text(json.dumps(save))
    assert listings(folder)[0].description.isprintable()
    try:
        campaign = load(path)
    except DamagedSave as damage:
        return str(damage)
    playing = play_as_far_as_it_goes if part == "state" else play
    return read_everything(Keyboard.at(campaign), at_random(seed), playing)


@pytest.mark.slow
@pytest.mark.parametrize("part", PARTS)
def test_a_mangled_save_is_refused_or_plays(sound_saves, tmp_path, part):
    for seed in range(30 if part in ("state", "memory", "scenario") else 8):
        assert refused_or_plays(sound_saves, part, seed, tmp_path).isprintable(), seed


@pytest.mark.slow
@pytest.mark.parametrize("part", ["state", "memory", "scenario"])
def test_many_more_mangled_saves_are_refused_or_play(sound_saves, tmp_path, part):
    for seed in range(30, 180):
        assert refused_or_plays(sound_saves, part, seed, tmp_path).isprintable(), seed


@pytest.mark.parametrize("code", ["\x1b[2J", "\x9b", "\u202e", "\r"])
def test_an_escape_code_in_any_kind_of_string_is_never_shown(sound_saves, tmp_path, code):
    save, path = json.loads(sound_saves[-1]), tmp_path / "coded.json"
    campaign = save["campaign"]
    for holder, key in [
        (campaign["story"][-1], "text"),
        (campaign["state"]["members"][1], "short"),
        (campaign["state"]["minutes"][0], "words"),
        (campaign["memory"]["ledger"][0], "title"),
        (campaign["scenario"], "title"),
    ]:
        sound, holder[key] = holder[key], f"a\\{code}z"
        path.write_text(json.dumps(save))
        holder[key] = sound
        with pytest.raises(DamagedSave, match="escape code"):
            load(path)


def test_typed_backslashes_are_not_taken_for_escape_codes(tmp_path):
    host = begun(tmp_path)
    play(host, until=lambda prompt: prompt.choices[0].limit)
    host.answer(0, r'\u001b \\r \t "\" ' + "👩\u200d🚀")
    assert load(host.autosave.path) == host.campaign


@pytest.mark.parametrize("members", [3, 4, 5])
@pytest.mark.parametrize("length", Length)
@pytest.mark.parametrize("content", [SMALLEST, TEMPLATE], ids=["smallest", "template"])
@pytest.mark.slow
def test_a_minimal_scenario_is_narrated_at_any_size(tmp_path, content, length, members):
    scenario = Author(tmp_path).load(content)
    # A demo under the draft opens with the election tale, which it borrows from the lounge.
    table = {"length": length, "members": members, "demo": members == 3}
    host = begun(tmp_path, write=False, scenario=scenario, **table)
    text = read_everything(host, at_random(members))
    assert host.game.state.phase is Phase.ENDED
    assert text.isprintable()
    assert "{" not in text


@pytest.fixture(scope="module")
def author(tmp_path_factory):
    return Author(tmp_path_factory.mktemp("mangled"))


@pytest.mark.slow
@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(content=mangled_lines() | mangled_bytes(), seed=st.integers(0, 99))
def test_a_mangled_scenario_that_passes_the_check_is_saved_and_narrated(author, content, seed):
    if scenario := check_scenario(author.write(content)).scenario:
        host = begun(author.folder, scenario=scenario, seed=seed)
        campaign = load(host.autosave.path)
        host.close()
        assert read_everything(Keyboard.at(campaign), at_random(seed)).isprintable()
