"""The gallery: past members, and what has been found of each scenario, with nothing given away."""

from contextlib import suppress
from pathlib import Path

from expedition.career.model import Portrait
from expedition.career.store import stores
from expedition.career.writing import club_prose, committee
from expedition.content.catalog import find_scenario, scenario_paths
from expedition.content.lines import wordings_of
from expedition.content.loading import lounge
from expedition.content.model import Scenario
from expedition.content.problems import ContentError
from expedition.host.asking import Section
from expedition.host.campaign import Campaign
from expedition.host.met import CAUGHT_TO_LEARN_A_TELL, discoveries
from expedition.narration.grammar import Filling, counted, render
from expedition.storage.envelope import SaveError
from expedition.storage.folder import scenario_folders
from expedition.storage.seen import discovery, load_found


def gallery(folder: Path) -> list[Section]:
    found, portraits = load_found(folder), []
    for store in stores(folder):
        with suppress(SaveError):
            career = store.read()
            found.update(career.found)
            portraits += career.portraits
    hung = [_caption(portrait) for portrait in portraits] or ["The wall is bare, so far."]
    sections = [Section("Portraits", hung)]
    for path in scenario_paths(scenario_folders(folder)).values():
        with suppress(ContentError):
            scenario = find_scenario(path)
            if lines := _discoveries(scenario, found):
                sections.append(Section(scenario.title, lines))
    return [*sections, Section("Tells", _tells(found))]


def _caption(portrait: Portrait) -> str:
    record = f"{counted(portrait.expeditions, 'expedition')}, {counted(portrait.wins, 'win')}"
    if portrait.presidencies:
        record += f", President for {counted(portrait.presidencies, 'term')}"
    fate = (
        f"Fell in {portrait.died_in}"
        if portrait.died_in
        else club_prose().portraits[portrait.honours].size
    )
    return f"{portrait.name}: {record}. {fate}."


def captions(campaign: Campaign) -> dict[str, str]:
    """A few words for each thing that this game has found, by its key."""
    scenario, state, found = campaign.scenario, campaign.state, set(discoveries(campaign))
    words = {discovery("tell", each.id): f"{each.short}'s tell" for each in state.members[1:]}
    for thread in scenario.threads:
        ways = f"{thread.title} (one outcome of {len(thread.outcomes)})"
        words |= {discovery(scenario.id, thread.id, each.id): ways for each in thread.outcomes}
    endings = sum(len(legend.endings) for legend in scenario.legends)
    ending = discovery(scenario.id, "ending", state.legend, state.story.ending)
    words[ending] = f"an ending of {scenario.title} (one of {endings})"
    return {key: caption for key, caption in words.items() if key in found}


def _in_general(written: str, scenario: Scenario) -> str:
    """With no game to fill its slots, {site} is "the site"."""
    phrases = lounge().phrases | scenario.phrases

    def fill(slot: str) -> Filling:
        plain = (each for each in phrases.get(slot, ()) if not each.startswith("["))
        return Filling(worded(next(plain, f"the {slot.partition('.')[0]}")))

    def worded(text: str, *, sentence: bool = False) -> str:
        return render(wordings_of(text)[0], fill, sentence=sentence)

    return worded(written, sentence=True)


def _discoveries(scenario: Scenario, found: set[str]) -> list[str]:
    lines, unmet = [], 0
    for thread in scenario.threads:
        known = [o for o in thread.outcomes if discovery(scenario.id, thread.id, o.id) in found]
        unmet += not known
        if known:
            tally = f"{thread.title}: {len(known)} of {counted(len(thread.outcomes), 'outcome')}."
            lines.append(
                " ".join([tally, *(_in_general(o.summary, scenario) for o in known)]).strip()
            )
    if unmet:
        lines.append(f"{counted(unmet, 'thread')} still to be met.")
    endings = [(legend, ending) for legend in scenario.legends for ending in legend.endings]
    reached = [
        _in_general(ending.headline, scenario) or legend.title
        for legend, ending in endings
        if discovery(scenario.id, "ending", legend.id, ending.id) in found
    ]
    if endings:
        named = f": {'; '.join(reached)}" if reached else ""
        lines.append(f"{len(reached)} of {counted(len(endings), 'ending')} reached{named}.")
    return lines


def _tells(found: set[str]) -> list[str]:
    lines = []
    for id, sheet in committee().items():
        if discovery("tell", id) in found:
            known = lounge().voices.get(id, {}).get("tell_known") or ("{who} has one.",)
            lines.append(known[0].replace("{who}", sheet.short))
    if left := len(committee()) - len(lines):
        lines.append(
            f"{left} still to be learnt, by catching a rival in {CAUGHT_TO_LEARN_A_TELL} fibs."
        )
    return lines
