"""Plain mode, as someone at a screen reader or a shared keyboard meets it."""

import re

import pytest

from expedition.content.shipped import rules_text
from expedition.engine.moves import Rest
from expedition.engine.phases import Phase
from expedition.engine.terms import Length, RestAction, Rules
from expedition.host.autosave import Autosave
from expedition.host.loading import load
from tests.support.commands import ENTERS, LAST_PAGE, QUICK, run
from tests.support.hosting import begun, play, reopened, saved

COMMANDS = ("status", "sheet", "map", "minutes", "hint", "help", "?", "STATUS")
IN_PLAY = ("again", "dice", "affairs")
REFUSAL = "Type a number from"
FIRST = "What hazard were you warned of"  # the small scenario leaves no choice before it
AWKWARD = "[/ [sic] {name} <b> 🦜 探险"


def plain(*options, **how):
    return run("play", "--plain", *QUICK, *options, **how)


def story(result):
    return [line for line in result.out.splitlines() if re.match(r"[\w ]+: ", line)]


def test_enter_alone_plays_a_whole_game_in_printable_sentences():
    result = plain("--no-save", typed=ENTERS)
    assert (result.code, result.err) == (0, "")
    assert LAST_PAGE in result.out
    assert all(line.isprintable() for line in result.out.splitlines())
    assert not re.search("[\u2500-\u27bf]", result.out)


def test_every_command_answers_at_every_prompt_and_changes_nothing(tmp_path):
    building = "6\nAda\n" + ENTERS
    waiting, answers, last = list(COMMANDS), iter(building.split("\n")), [""]

    def reply(fresh):
        if last[0] in COMMANDS:
            assert len(fresh) > 20 and REFUSAL not in fresh and "Enter takes 5" not in fresh
        last[0] = waiting.pop() if waiting else next(answers)
        if last[0] not in COMMANDS:
            waiting.extend(COMMANDS)
        return last[0]

    plain("--save", "asking", "--saves", tmp_path, reply=reply)
    plain("--save", "silent", "--saves", tmp_path, typed=building)
    assert load(tmp_path / "asking.json") == load(tmp_path / "silent.json")
    assert load(tmp_path / "asking.json").state.phase is Phase.ENDED


def test_the_rules_can_be_read_before_and_during_play():
    assert plain("--no-save", typed="rules\n\nrules\n").out.count(rules_text()) == 2


def test_following_the_hint_is_never_refused():
    steps = []

    def reply(fresh):
        if found := re.search(r"suggests ([\d, then]+)\.", fresh):
            steps.extend(found[1].split(", then "))
        elif "Point of order!" in fresh:
            return ""
        return steps.pop(0) if steps else "hint"

    result = plain("--no-save", "--name", "Ada", reply=reply)
    assert LAST_PAGE in result.out
    assert REFUSAL not in result.out


def test_nonsense_gets_a_sentence_and_loses_nothing():
    nonsense = ["0", "99", "-1", "1.5", "one", "²", "9" * 5_000, "1x", "\x1b[A"]
    typed = "".join(f"{line}\n" for line in nonsense)
    result = plain("--no-save", typed=typed + "\n" + typed + ENTERS)
    assert result.out.count(REFUSAL) == 2 * len(nonsense)
    assert story(result) == story(plain("--no-save", typed=ENTERS))


@pytest.mark.parametrize("before", ["", "6\n", "6\n\n\n"])
def test_quit_while_making_a_member_leaves_nothing_behind(tmp_path, before):
    result = plain("--saves", tmp_path, typed=f"{before}quit\n{ENTERS}")
    assert (result.code, result.err, list(tmp_path.iterdir())) == (0, "", [])


def test_quit_saves_and_says_how_to_come_back(tmp_path):
    result = plain("--save", "trip", "--saves", tmp_path, typed=f"\n\nquit\n{ENTERS}")
    assert result.code == 0
    assert result.err == f"Saved. To go on: expedition resume trip --saves {tmp_path}\n"
    resumed = run("resume", "trip", "--saves", tmp_path)
    assert resumed.out.startswith("Previously")
    assert resumed.out.splitlines()[-5:] == result.out.splitlines()[-5:]


def test_a_member_is_built_by_hand_with_mistakes_and_second_thoughts(tmp_path):
    lines = ["6", "x" * 61, "Wrong", "back", AWKWARD]
    lines += [
        "3/3/3/3",
        "6/6/0/0",
        "5/3/2/1",
        "many",
        "1 1 1 9",
        "2",
        "3",
        "4",
        "8",
        "My Own",
    ]
    lines += ["", "", "", "", "7", "a parrot"]
    result = plain("--save", "own", "--saves", tmp_path, typed="\n".join(lines) + "\n")
    sheet = load(tmp_path / "own.json").state.setup.sheets[0]
    assert (sheet.name, sheet.pronouns, sheet.desire) == (AWKWARD, "she", "a parrot")
    assert list(sheet.stats.values()) == [1, 1, 1, 9]
    assert sheet.descriptors[0].words == "My Own"
    for mend in ("1 to 60", "strictly the highest", "at least 1", "exactly 12", "four numbers"):
        assert mend in result.out


def test_a_typed_telling_is_minuted_but_not_read_back(tmp_path):
    host = begun(tmp_path, "trip")
    play(host, until=lambda prompt: prompt.kind is Phase.TELLING)
    host.close()
    result = run("resume", "--saves", tmp_path, typed=f"1 {AWKWARD}\x1b\x07\nminutes\n")
    told, minutes = result.out.split("\n> ")[1:3]
    assert "says so" in told
    assert "[sic]" not in told
    assert minutes.endswith(AWKWARD)


def test_a_telling_may_use_its_whole_allowance(tmp_path):
    host = begun(tmp_path, "trip")
    play(host, until=lambda prompt: prompt.kind is Phase.TELLING)
    host.close()
    result = run("resume", "--saves", tmp_path, typed=f"1 {'x' * 2_001}\n1 {'x' * 2_000}\n")
    assert "The limit here is 2,000 characters, and that has 2,001." in result.out
    opening = result.out.split("...\n1. ")[0].rsplit(". ", 1)[-1]
    assert any(
        p.text.endswith(f"{opening} {'x' * 2_000}") for p in load(tmp_path / "trip.json").story
    )


def test_a_draft_left_on_the_screen_is_read_out(tmp_path):
    host = reopened(tmp_path, saved(tmp_path))
    host.campaign.draft.words = "and then the ro"
    host.save()
    host.close()
    assert "and then the ro" in run("resume", "--saves", tmp_path).out


def test_a_shared_keyboard_shows_no_desire_until_it_is_asked_for(tmp_path):
    path = saved(tmp_path, humans=2, answers=0)
    state = load(path).state
    mine, theirs = (
        state.setup.sheets[seat].desire for seat in (state.queue[0], 1 - state.queue[0])
    )
    everything = run("resume", "--saves", tmp_path, typed="\n".join(COMMANDS) + "\nsecrets\n").out
    assert everything.endswith("Press Enter when the others look away.\n> \n")
    assert mine not in everything
    assert theirs not in everything
    private = run("resume", "--saves", tmp_path, typed="secrets\n\n").out
    assert mine in private
    assert theirs not in private


def test_a_shared_keyboard_shows_no_study_until_it_is_asked_for(tmp_path):
    def study(prompt):
        move = Rest(RestAction.STUDY, prompt.view.at + 1)
        return prompt.index(move) if move in prompt.decision.moves else prompt.default, None

    def claims_knowingly(prompt):
        return prompt.kind is Phase.CLAIM and host.private_view.stage.studied

    host = begun(tmp_path, "trip", humans=3, members=3, length=Length.LONG, rules=Rules.DRAFT)
    play(host, study, until=claims_knowingly)
    assert host.private_view.stage.hazards[0].d10s
    host.close()
    public = run("resume", "--saves", tmp_path, typed="map\n").out.split("it is your decision")[-1]
    assert "d10" in public
    assert not re.search(r"(?<!about )\dd10", public)
    assert "Your study shows" in run("resume", "--saves", tmp_path, typed="secrets\n\n").out


def test_what_follows_a_stake_is_the_same_whatever_it_was(tmp_path):
    def both_may_stake(prompt):
        stakes = prompt.kind is Phase.WAGER and host.game.state.queue[1:2] == [1]
        return stakes and prompt.view.members[1].acclaim

    for seed in range(50):
        host = begun(tmp_path, write=False, humans=3, members=3, seed=seed)
        play(host, until=both_may_stake)
        if host.prompt:
            break
    host.table.autosave = Autosave.create(tmp_path, host.campaign, "trip")
    host.save()
    host.close()
    path = tmp_path / "trip.json"
    before, shown = path.read_bytes(), []
    for pick in "12":
        path.write_bytes(before)
        shown.append(
            run("resume", path, "--saves", tmp_path, typed=f"{pick}\n" + "\n".join(COMMANDS))
        )
        assert list(load(path).state.stakes.values())[-1] == int(pick) - 1
    assert shown[0].out == shown[1].out


def test_a_member_is_built_in_four_questions(tmp_path):
    result = plain("--save", "own", "--saves", tmp_path, typed="6\nAda\n\n\n\n")
    assert result.out.split("Type a number, or")[0].count("> ") == 1 + 4
    sheet = load(tmp_path / "own.json").state.setup.sheets[0]
    assert (sheet.name, sheet.pronouns) == ("Ada", "they")


def test_again_repeats_the_last_scene_and_the_other_lookups_answer(tmp_path):
    host = begun(tmp_path, "trip")
    play(host, until=lambda prompt: prompt.kind is Phase.TELLING)
    host.close()
    out = run("resume", "--saves", tmp_path, typed="\n".join(["", *IN_PLAY, ""])).out
    _, scene, again, dice, affairs, _ = re.split(r"^> ", out, flags=re.MULTILINE)
    assert again.splitlines()
    assert set(again.splitlines()) <= set(scene.splitlines())
    assert re.search(r"\d", dice)
    assert "You hold: " in affairs


def test_undo_puts_the_last_question_again(tmp_path):
    wavering = plain("--save", "a", "--saves", tmp_path, typed=f"\n2\nundo\nundo\n{ENTERS}")
    plain("--save", "b", "--saves", tmp_path, typed=ENTERS)
    assert wavering.out.count(FIRST) == 2
    assert "There is no choice to take back." in wavering.out
    assert load(tmp_path / "a.json") == load(tmp_path / "b.json")


def test_ask_brings_back_the_small_choices():
    asked = [plain("--no-save", typed=f"\n{word}{ENTERS}").out for word in ("", "ask")]
    assert [bool(re.search(r"Bring in .*\(default\)", out)) for out in asked] == [False, True]
    assert asked[0].split(LAST_PAGE)[1] == asked[1].split(LAST_PAGE)[1]


@pytest.fixture
def full_disk(tmp_path):
    """A saves folder that can't be made, until the file in its way is removed."""
    (tmp_path / "blocked").touch()
    return tmp_path / "blocked"


def test_an_ending_that_could_not_be_saved_is_saved_once_it_can_be(full_disk):
    def reply(fresh):
        if "The campaign is not saved." in fresh:
            full_disk.unlink()
        return ""

    result = plain("--save", "trip", "--saves", full_disk / "saves", reply=reply)
    assert result.code == 0
    assert result.out.endswith("The campaign is now saved.\n")
    assert load(full_disk / "saves" / "trip.json").state.phase is Phase.ENDED


def test_leaving_while_unsaved_asks_first_and_fails(full_disk):
    result = plain("--saves", full_disk / "saves", typed="\nquit\nplay\nquit\nno\nleave\n\n")
    assert result.out.count(FIRST) == 2
    assert result.out.count("The campaign is not saved.") == 3
    assert result.code == 1
    assert "could not be saved" in result.err.splitlines()[-1]
