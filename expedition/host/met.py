"""What a game has met: for the next to avoid, and for the gallery to show."""

from expedition.engine.state import State, seen_key
from expedition.host.campaign import Campaign
from expedition.storage.seen import discovery

CAUGHT_TO_LEARN_A_TELL = 2


def content_met(state: State) -> list[str]:
    met = [seen_key("legend", state.legend), *(seen_key("hazard", id) for id in state.encountered)]
    for stage in state.stages[: state.at + 1]:
        met.append(seen_key(stage.kind if stage.set_piece else "place", stage.id))
        met += [
            seen_key("hazard", p.hazard.id)
            for p in stage.hazards
            if p.narrator is not None and p.heard
        ]
    met += [seen_key("pact", f"{state.members[b.rival].id}/{b.pact}") for b in state.pacts]
    story = state.story
    met += [seen_key("thread", thread.id) for thread in story.threads if thread.told or thread.open]
    for deed in story.deeds.values():
        met.append(seen_key("dilemma" if deed.option else "hazard", deed.id))
    return met + [seen_key("thing", id) for id in story.things]


def discoveries(campaign: Campaign) -> list[str]:
    """What the gallery may now show."""
    state, scenario = campaign.state, campaign.scenario.id
    found = [discovery(scenario, t.id, t.outcome) for t in state.story.threads if t.outcome]
    if state.story.ending:
        found.append(discovery(scenario, "ending", state.legend, state.story.ending))
    rivals = [member for member in state.members if not member.person]
    caught = [rival.id for rival in rivals if rival.times_caught >= CAUGHT_TO_LEARN_A_TELL]
    return found + [discovery("tell", id) for id in caught]
