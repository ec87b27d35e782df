"""Each kind of contradiction or non-sequitur that the narration rules out, in any scenario."""

import pytest
from msgspec.structs import replace

from benchmarks import prose_games as games
from expedition.content.loading import lounge
from expedition.content.story import Change, Dilemma, Ending, Option
from expedition.content.terms import EntryKind, Motive, Theme
from expedition.engine import events as e
from expedition.engine import moves as m
from expedition.engine.game import Decision
from expedition.engine.phases import Phase
from expedition.engine.state import Entry
from expedition.engine.story import Holding
from expedition.engine.terms import Angle, Handover, Outcome, Rules, Source, Upshot
from expedition.narration.memory import Deed
from expedition.narration.narrator import Narrator
from expedition.narration.offers import Offers
from expedition.narration.paper import front_page
from expedition.narration.paper.text import as_paragraphs
from expedition.narration.scene import legend_of
from expedition.narration.strands import ARRIVAL
from tests.support.narrating import facing, narrator, said, told

KNIFE = Holding(id="knife", name="the fish knife", theme=Theme.BEASTS)


@pytest.mark.parametrize("grave", [False, True])
def test_a_grave_scene_has_no_loot_and_no_stock_joke(grave):
    lines = {"interrupt": ["Ha: {words}."], "trivia": ["A kipper."], "gained": ["Lucky {who}."]}
    loot = Change(text=("Loot.",), effects=("give knife",))
    n = facing(narrator(**lines), won=("Saved.",), gain=loot, grave=grave)
    n.state.setup = replace(n.state.setup, rules=Rules.HOUSE)
    told(n, e.Framed(0, n.hazard, (5,), (), None, None))
    events = [
        e.Interrupted(1, 0, 3, "a hat", "sport"),
        e.HazardEnded(n.hazard.id, 0, Upshot.GAIN, changed=True),
        e.ThingMoved("knife", KNIFE.name, 0, None, Handover.GAINED),
        e.ChairScene(),
    ]
    heard = " ".join(told(n, *events))
    assert [each in heard for each in ("Ha:", "Loot", "Lucky", "kipper")] == [not grave] * 4
    assert "Saved." in heard
    assert not grave or "fish knife" in heard


def ended_in(finished, **changes):
    """The finished game, had its ending been this one."""
    n = finished.narrator
    legend = legend_of(n.scenario, n.state)
    ending = Ending(id=n.state.story.ending, text=("We saw it all.",), **changes)
    scenario = replace(n.scenario, legends=(replace(legend, endings=(ending,)),))
    return Narrator(scenario, lounge(), n.state, n.memory.copy())


@pytest.mark.parametrize("angle", Angle)
@pytest.mark.parametrize("kind", ["failure", "secret"])
def test_the_press_is_told_what_the_ending_allows(finished, kind, angle):
    n, move = ended_in(finished, **{kind: True}), m.Stress(angle)
    words = Offers(n, Decision(1, Phase.PRESS, [move])).of(move).words
    assert words in [
        n.book.write(choice.line.text, scene)
        for scene in [n.scene(1, 2, angle)]
        for choice in n.book.choices(f"press_{kind}", scene)
    ]


def test_the_paper_keeps_a_secret(finished):
    n = ended_in(finished, secret=True)
    page, legend = front_page(n), legend_of(n.scenario, n.state)
    printed = " ".join([*as_paragraphs(page._replace(quotations=[])), page.discovery])
    assert [
        each for each in (legend.prize, legend.headline, n.state.site, "saw it") if each in printed
    ] == []


def test_the_paper_tells_all_when_there_is_nothing_to_hide(finished):
    page = front_page(ended_in(finished))
    assert page.discovery == "We saw it all."
    assert all((page.turning_point, page.press, page.plot))


def test_the_paper_opens_with_the_endings_own_lead(finished):
    assert front_page(ended_in(finished, failure=True, lead="No luck.")).lead == "No luck."


def test_the_story_finishes_on_the_people(finished):
    last = [p for p in finished.campaign.story if not p.logged][-1]
    assert last.strand == "member:0"


def test_a_slight_that_was_never_told_is_never_remembered():
    n = facing(narrator(retort=["Remember {slight}?"], object=["No."]), seat=2)
    n.tale.outcome = Outcome.OVERCOME
    assert told(n, e.Objected(1, 2, "pedantry")) == []
    assert said(n, "retort", 2, 1) == [""]
    n.memory.deeds.append(Deed(1, "interruption", "Man Overboard!", 2))
    assert said(n, "retort", 2, 1) == ["Remember Man Overboard!?"]


def test_the_paper_quotes_no_name_as_a_remark(finished):
    n = ended_in(finished)
    title = Entry(author=0, kind=EntryKind.PLACE, source=Source.RESEARCH, words="Bog", typed=True)
    n.state = replace(n.state, minutes=[title])
    assert "Bog" not in [words for _, words in front_page(n).quotations]


def test_the_only_speech_for_a_vote_is_the_one_written_for_it():
    n = narrator()
    options = (
        Option(id="stay", label="Stay", serves=Motive.PARTY, argument="I am a poet."),
        Option(id="go", label="Go", serves=Motive.GLORY, argument="I am a dentist."),
    )
    n.scenario = replace(n.scenario, dilemmas=(Dilemma(id="d", title="", options=options),))
    votes = {0: "stay", 1: "stay", 2: "go"}
    assert told(n, e.DilemmaSettled("d", None, "stay", 0, votes, None, "")) == [
        'Somebody said, "I am a poet." We decided, against Thrale: "Stay."'
    ]


def test_a_hazard_is_announced_before_it_is_framed_or_anybody_is_introduced_for_it():
    n = facing(narrator(), frame=("It was wet.",))
    met = e.CastMet(n.scenario.cast[0].id)
    heard = told(n, met, e.Framed(0, n.hazard, (5,), (), None, None))
    assert (heard[0], heard[-1]) == (f"{n.name(0)} faces {n.hazard.title}.", "It was wet.")


def test_those_who_arrive_with_the_party_are_introduced_above_the_first_title():
    n = facing(narrator())
    n.memory.scene = ARRIVAL
    heard = told(n, e.CastMet(n.scenario.cast[0].id), e.Framed(0, n.hazard, (5,), (), None, None))
    assert "faces" not in heard[0]


def test_a_vote_that_changes_twice_in_a_night_is_told_once():
    n = narrator(rules=Rules.HOUSE)
    n.state.camped, n.members[1].favourite = True, 2
    assert told(n, e.FavouriteChanged(1, 0, None), e.FavouriteChanged(1, 2, 0)) == []
    assert told(n, e.SessionOpened(3))[0] == "Coker now favours Thrale."


def test_the_table_hears_one_rivals_flashback():
    n = facing(narrator(flashback=["As at {words}."]), seat=1)
    assert told(n, *[e.FlashedBack(seat=1, roll=3, words="Riga")] * 2) == [
        "As at Riga.",
        "Coker -1 (flashback): a free 3.",
    ]


def test_a_running_joke_is_given_the_floor_between_sessions():
    n = narrator(voices={"coker": {"joke": ("One.", "Two.")}}, give_the_floor=["Now {who}."])
    heard = [told(n, e.SessionOpened(number))[1:] for number in (1, 2, 3)]
    assert [each[1:] for each in heard] == [[], ["One."], ["Two."]]
    assert all("Coker" in each[0] for each in heard[1:])


def test_the_paper_quotes_no_ready_line_away_from_its_hazard(finished):
    n = ended_in(finished)
    line = Entry(author=0, kind=EntryKind.LINE, source=Source.TELLING, words="I hid.", typed=False)
    n.state = replace(n.state, minutes=[line])
    assert "I hid." not in [words for _, words in front_page(n).quotations]


def test_an_aider_is_not_twitted_with_anothers_embellishments():
    n = facing(narrator(interrupt=["[kitty] You exaggerate.", "[sport] Ahem."]))
    n.tale.teller = 2
    assert told(n, e.Interrupted(1, 2, 3, "a hat", "kitty")) == ["Ahem."]


def test_nobody_goes_back_for_a_member_who_died_elsewhere():
    n = facing(narrator(death_too=["{who} followed {other}."]), death="{who} was eaten.")
    n.tale.outcome = Outcome.STYMIED
    n.memory.deeds.append(Deed(2, "death", "another place"))
    assert told(n, e.Died(1), e.Died(0))[-2] == f"{n.name(0)} followed Coker."


@pytest.mark.parametrize(("holder", "owned_up"), [(2, 0), (1, 1), (None, 1)])
def test_the_paper_owns_up_to_each_fib_that_stood(finished, holder, owned_up):
    n = facing(narrator(), seat=2)
    n.state.story.things["knife"] = replace(KNIFE, holder=holder)
    told(n, e.ThingServed(2, "knife", KNIFE.name, 4))
    home = ended_in(finished)
    home.memory.fibs = n.memory.fibs
    printed = [text for text in as_paragraphs(front_page(home)) if KNIFE.name in text]
    assert len(printed) == owned_up
    assert all(home.name(2) in text and n.hazard.title in text for text in printed)


def test_a_persons_member_says_only_what_the_player_was_offered(jungle):
    offered = set()

    def player(prompt):
        offered.update(choice.offer.words for choice in prompt.choices)
        return games.at_random((prompt.id >> 16), whim=0.3)(prompt)

    host = games.played(games.Plan(scenario=jungle, seed=4), player)
    formulas = [*games.RITUALS, "On a point of order"]
    formulas += [line.partition("] ")[2].partition("{")[0] for line in lounge().lines["formal"]]
    spoken = [p.text for p in host.campaign.story if p.speaker == 0]
    chosen = [*filter(None, offered), *filter(None, formulas)]
    assert [
        text for text in spoken if not any(words.lower() in text.lower() for words in chosen)
    ] == []
