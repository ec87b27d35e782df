"""Telling the house rules: tall tales, things, points of order and the plot."""

from functools import cache

import pytest
from msgspec.structs import replace

from benchmarks import prose_games as games
from expedition.content.catalog import find_scenario
from expedition.content.cues import CUES
from expedition.content.loading import lounge
from expedition.content.model import Version
from expedition.content.story import Change
from expedition.content.terms import StageKind, Theme
from expedition.engine import events as e
from expedition.engine import moves as m
from expedition.engine.game import Decision
from expedition.engine.phases import Phase
from expedition.engine.state import PlannedHazard, Stage
from expedition.engine.story import Deed, Holding
from expedition.engine.terms import Bearing, Handover, Outcome, Rules, Trigger, Trouble, Upshot
from expedition.host.seating import Plan, new_campaign
from expedition.narration.detail import Detail
from expedition.narration.narrator import Narrator
from expedition.narration.offers import Offers
from expedition.narration.paper import front_page
from expedition.narration.paragraph import Mark
from expedition.narration.scenes import desire, narrate
from expedition.narration.scenes.things import tell_of
from expedition.narration.wording import unknown_hazard
from tests.support.hosting import Keyboard
from tests.support.narrating import facing, narrator, said, told

KNIFE = Holding(id="knife", name="the fish knife", theme=Theme.BEASTS)


@cache
def plotted():
    host = Keyboard.at(
        new_campaign(Plan(scenario=find_scenario("jungle"), seed=2, rules=Rules.HOUSE))
    )
    return host, games.play_out(host, games.at_random(2, whim=0))


@pytest.fixture
def n():
    """Thrale, in seat 2, is telling a hazard."""
    n = narrator(**lounge().lines)
    n.state.setup = replace(n.state.setup, rules=Rules.HOUSE)
    return facing(n, seat=2)


def test_every_cue_has_general_lines_but_those_that_must_be_a_rivals_own():
    assert [cue for cue in CUES if cue not in lounge().lines] == ["joke"]


def test_a_line_may_ask_about_the_story():
    n = narrator(give_up=["[villain >= 2] He leads.", "[!villain] He is nowhere."])
    assert said(n, "give_up", 0) == ["He is nowhere."]
    n.state.story.facts["villain"] = 2
    assert said(n, "give_up", 0) == ["He leads."]


def test_a_case_is_not_mistaken_for_a_fact_of_the_same_name():
    n = narrator(back=["[friend] For love.", "[odds] For money."])
    n.state.story.facts["friend"] = 1
    assert said(n, "back", 1, 0, "odds", times=2) == ["For money."] * 2


def test_a_passage_tells_every_paragraph_that_holds(n):
    n.state.story.facts["debt"] = 1
    n.passage(["First, {who}.", "[!debt] Never.", "[debt] Then."], 1)
    assert [p.text for p in n.take()] == ["First, Coker.", "Then."]


@pytest.mark.parametrize(
    ("rules", "upshot", "ending"),
    [
        (Rules.HOUSE, Upshot.GAIN, "Won. Gained."),
        (Rules.HOUSE, Upshot.COST, "Won. Paid."),
        (Rules.HOUSE, Upshot.FAILED, "Failed. Paid."),
        (Rules.HOUSE, Upshot.NOTHING, ""),
        (Rules.DRAFT, Upshot.GAIN, "Won."),
    ],
)
def test_how_a_hazard_ends(rules, upshot, ending):
    changes = {"gain": Change(text=("Gained.",)), "cost": Change(text=("Paid.",))}
    n = facing(narrator(), won=("Won.",), failed=("Failed.",), **changes)
    n.state.setup = replace(n.state.setup, rules=rules)
    assert " ".join(told(n, e.HazardEnded(n.hazard.id, 0, upshot, rules is Rules.HOUSE))) == ending


def test_a_death_says_how():
    n = facing(narrator(mourn=["Rise."], death_too=["{who} too."]), death="{who} was eaten.")
    n.tale.outcome = Outcome.STYMIED
    assert told(n, e.Died(1))[:1] == ["Coker was eaten. Rise."]
    assert told(n, e.Died(2))[:1] == ["Thrale too."]


def test_a_change_of_hands_is_plain(n):
    told(n, e.ThingMoved("knife", KNIFE.name, 1, 2, Handover.PASSED), keep=True)
    [line] = n.take()
    assert not line.logged
    assert line.marked(Mark.THING) == KNIFE.name
    assert {"Coker", "Thrale"} <= set(line.text.replace(",", " ").replace(".", " ").split())


def test_a_gain_that_the_passage_made_plain_is_not_told_twice(n):
    n.passage(["It was hot. The town gave {who} the fish knife."], 2)
    narrate(e.ThingMoved("knife", KNIFE.name, 2, None, Handover.GAINED), n)
    [passage] = n.take()
    assert passage.marked(Mark.THING) == "fish knife"


def test_all_that_the_dead_leave_is_told_in_one_sentence(n):
    for id in ("a knife", "a fork"):
        how = Handover.BEQUEATHED
        n.state.story.things[id] = replace(KNIFE, id=id, name=id, holder=1, former=2, how=how)
        narrate(e.ThingMoved(id, id, 1, 2, how), n)
    [line] = n.take()
    assert "a knife and a fork" in line.text
    assert n.memory.handovers["a knife"].words == line.text


def test_the_secretary_reads_the_very_line(n):
    n.passage(["It was hot. {who} gave the fish knife to the Inspector. We went on."], 2)
    told(n, e.ThingMoved("knife", KNIFE.name, None, 2, Handover.LOST))
    minute = replace(KNIFE, former=2, how=Handover.LOST, occasion="the Customs Shed")
    _, reading, wriggle, _ = told(n, e.Challenged(0, 2, "knife", True, minute, ""))
    assert "At the Customs Shed" in reading
    assert '"Thrale gave the fish knife to the Inspector.' in reading
    assert "It was hot" not in reading
    assert wriggle


def test_nothing_but_the_tell_gives_a_fib_away():
    def production(holder):
        n = facing(narrator(**lounge().lines), seat=2)
        n.state.story.things["knife"] = replace(KNIFE, holder=holder)
        move = m.Produce("knife", honest=holder == 2)
        words = Offers(n, Decision(2, Phase.TELLING, [move])).of(move).words
        events = [e.Produced(2, "knife", KNIFE.name, False, words)]
        events.append(e.ThingServed(2, "knife", KNIFE.name, 4))
        if move.honest:
            events.append(e.ThingMoved("knife", KNIFE.name, None, 2, Handover.SPENT))
        told(n, *events, keep=True)
        return n.take()

    assert production(2) == production(1) == production(None) != []


def test_a_rival_has_one_tell_and_the_dossier_describes_it():
    voices = {"thrale": {"tell": ("Officer's word.",), "tell_known": ("{who} swears.",)}}
    n = facing(narrator(voices=voices, tell=["Honestly."], tell_known=["Protests."]), seat=2)
    heard = [told(n, e.Produced(2, "k", "a knife", tell, "I cut.")) for tell in (True, True, False)]
    assert heard == [["Officer's word. I cut."]] * 2 + [["I cut."]]
    assert (tell_of(n, 2), tell_of(n, 1)) == ("Thrale swears.", "Protests.")


@pytest.mark.parametrize(
    ("deed", "clause"),
    [
        ({"because": "{who} had lost the permit", "seat": 1}, "Coker had lost the permit"),
        ({"upshot": Upshot.FAILED}, "we had come to grief at the Ford"),
    ],
)
def test_a_consequence_names_its_cause(n, deed, clause):
    cause = Deed(id="ford", title="the Ford", stage=0, **deed)
    n.detail = Detail.FULL
    assert clause in told(n, e.Consequence(cause, Bearing.SPARED, "the Toll"))[0]


def in_a_cliffhanger(n, outcome, version="", **changes):
    piece = replace(n.scenario.cliffhangers[0], ending="Won.", stymied="Lost.", **changes)
    n.scenario = replace(n.scenario, cliffhangers=(piece,))
    plan = PlannedHazard(hazard=n.tale.hazard, outcome=outcome)
    stage = Stage(kind=StageKind.CLIFFHANGER, id=piece.id, name="", short="", hazards=[plan])
    n.state.stages, n.state.at, stage.version = [stage], 0, version
    return told(n, e.StageClosed(0))


def test_a_set_piece_is_told_in_its_version():
    versions = (Version(id="late", when="villain", ending="Too late."),)
    assert in_a_cliffhanger(facing(narrator()), Outcome.OVERCOME, "late", versions=versions) == [
        "Too late."
    ]


@pytest.mark.parametrize(
    ("failed", "escaped", "ending"),
    [((), True, "Won."), ((), False, "Lost."), (("We failed.",), True, "Lost.")],
)
def test_a_set_piece_does_not_contradict_the_wagers_winner(failed, escaped, ending):
    n = facing(narrator(), failed=failed)
    n.memory.escaped = escaped
    assert in_a_cliffhanger(n, Outcome.STYMIED) == [ending]


def test_an_omen_waits_for_its_trouble(n):
    n.state.stages, n.state.at = [Stage(kind=StageKind.DEPTHS, id="", name="", short="")], 0
    assert told(n, e.OmenSeen()) == []
    n.state.setup = replace(n.state.setup, rules=Rules.DRAFT)
    n = Narrator(n.scenario, n.book.lounge, n.state, n.memory)
    [sign] = told(n, e.OmenSeen())
    omen = next(omen for omen in n.scenario.omens if omen.sign == sign)
    assert told(n, e.Delved(2, Trigger.ENTERING, 6, True, "quiet")) == []
    struck = told(n, e.TroubleStruck(2, Trouble.THREAT, False, False))
    assert struck[0] == n.book.write(omen.strikes, n.scene(2))
    assert n.memory.omen == ""


def test_a_persons_desire_has_scenes_that_follow_their_hunting_and_are_theirs_alone():
    n = narrator(rules=Rules.HOUSE, **lounge().lines)
    n.state.stages, n.state.at = [Stage(kind=StageKind.DEPTHS, id="", name="", short="")], 0
    missed = e.Checked("hunt", (1,), "trouble", 0)
    told(n, e.DesiresDeclared(), missed, missed, e.FindsChanged(0, 1, 1), keep=True)
    n.memory.home = True
    desire.at_home(n)
    scenes = [p.text for p in n.take() if p.to == 0]
    assert len(scenes) == 4
    assert desire.of(n, 0) in scenes[-1]


def test_a_hunt_says_what_it_is_for(n):
    n.state.stages, n.state.at = [Stage(kind=StageKind.LEG, id="", name="", short="")], 0
    assert desire.of(n, 2) in told(n, e.Checked("hunt", (1,), "trouble", 2))[0]


def test_the_paper_reports_the_plot_and_its_ending():
    host, _ = plotted()
    page, story = front_page(host.narrator), host.game.state.story
    legends = host.narrator.scenario.legends
    ending = next(each for legend in legends for each in legend.endings if each.id == story.ending)
    assert len(page.plot) == (0 if ending.secret else len(story.threads))
    assert page.subhead == host.narrator.book.write(ending.headline, host.narrator.scene())


def test_every_embellishment_and_production_of_a_game_is_heard():
    host, events = plotted()
    heard = games.story(host)
    spoken = [event.words for event in events if isinstance(event, e.Embellished | e.Produced)]
    assert spoken
    assert [words for words in spoken if not any(words in text for text in heard)] == []


def test_a_stage_may_have_more_hazards_than_seats():
    assert unknown_hazard(6) == "unknown hazard G"
