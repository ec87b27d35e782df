"""What a player who has been away for a week needs to be told."""

from collections.abc import Iterator

from expedition.content.story import Beat
from expedition.engine.story import Deed, RunningThread
from expedition.engine.terms import PactState
from expedition.engine.view import View
from expedition.host import affairs
from expedition.host.campaign import Campaign
from expedition.host.prompts.prices import FAVOURS
from expedition.narration.grammar import capital, listed, quoted, stopped, titled
from expedition.narration.paragraph import Paragraph, Style
from expedition.narration.scene import legend_of


def previously(campaign: Campaign, view: View) -> list[Paragraph]:
    # While a point of order is open, it is for the player to remember who holds what.
    disputed = view.tale is not None and view.tale.produced is not None
    parts = [
        _where(campaign, view),
        *(_thread(campaign, thread) for thread in _open_threads(campaign)),
        _people(campaign),
        _last_decided(campaign),
        _promises(view),
        [] if disputed else affairs.who_holds_what(view),
    ]
    return [Paragraph(Style.LESSON, text) for part in parts if (text := " ".join(part))]


def _where(campaign: Campaign, view: View) -> Iterator[str]:
    state = campaign.state
    yield f"Previously, in {campaign.scenario.title}."
    if state.site:
        prize = legend_of(campaign.scenario, state).prize
        yield f"The Committee is recounting its expedition to {state.site}, in search of {prize}."
    if state.at >= 0:
        yield f"It has got as far as {state.stages[state.at].name}."
    ranked = sorted(state.members, key=lambda member: -member.acclaim)
    yield f"Acclaim: {listed([f'{member.short} {member.acclaim}' for member in ranked])}."
    for track in view.tracks:
        fatal = track is view.tracks[0] and view.can_fail
        yield f"{track.name} stands at {track.value}" + (
            f"; at {track.limit} the expedition fails." if fatal else "."
        )
    if view.to_blame:
        yield f"Censure would fall on {listed([state.members[s].short for s in view.to_blame])}."
    yield from (f"{rule.name}. {rule.says}" for rule in view.rules)
    if view.desire:
        yield f"Your Desire: {stopped(view.desire)}"


def _open_threads(campaign: Campaign) -> list[RunningThread]:
    threads = campaign.state.story.threads
    return [thread for thread in threads if (thread.told or thread.open) and not thread.outcome]


def _beats_so_far(campaign: Campaign, running: RunningThread) -> tuple[Beat, ...]:
    thread = next(each for each in campaign.scenario.threads if each.id == running.id)
    return thread.beats[: running.told + running.open]


def _thread(campaign: Campaign, running: RunningThread) -> Iterator[str]:
    """The question that its last beat left, and any decision that has been taken on it since."""
    beat, deeds = _beats_so_far(campaign, running)[-1], campaign.state.story.deeds
    yield f"{running.title}. {running.unresolved}".strip()
    put = (scene.dilemma for scene in (beat, *beat.instead))
    yield from [_account(campaign, deeds[id]) for id in put if id in deeds][:1]


def _account(campaign: Campaign, deed: Deed) -> str:
    who = "the party" if deed.seat is None else campaign.state.members[deed.seat].short
    options = next(each.options for each in campaign.scenario.dilemmas if each.id == deed.id)
    label = next(option.label for option in options if option.id == deed.option)
    return f"In the matter of {titled(deed.title)}, {who} chose {quoted(label)}."


def _people(campaign: Campaign) -> Iterator[str]:
    """Those who are in an open thread, or travelling with the party."""
    beats = [beat for thread in _open_threads(campaign) for beat in _beats_so_far(campaign, thread)]
    scenes = [scene for beat in beats for scene in (beat, *beat.instead)]
    put = {scene.dilemma for scene in scenes}
    dilemmas = [dilemma for dilemma in campaign.scenario.dilemmas if dilemma.id in put]
    concerned = {id for cast in (each.cast for each in scenes) for id in cast}
    concerned.update(id for dilemma in dilemmas for id in dilemma.cast)
    for one in campaign.state.story.cast.values():
        if one.about and (one.present or one.id in concerned):
            yield f"{capital(one.name)}: {stopped(one.about)}"


def _last_decided(campaign: Campaign) -> Iterator[str]:
    decisions = [deed for deed in campaign.state.story.deeds.values() if deed.option]
    told = [text for thread in _open_threads(campaign) for text in _thread(campaign, thread)]
    for account in (_account(campaign, deed) for deed in decisions[-1:]):
        if not any(account in text for text in told):
            yield account


def _promises(view: View) -> Iterator[str]:
    for pact in view.pacts:
        person, rival = (view.members[seat].short for seat in (pact.person, pact.rival))
        if pact.state is PactState.MADE:
            yield f"{person} has promised {FAVOURS[pact.asks].format(rival)}."
            yield f"{rival} has promised {FAVOURS[pact.gives].format(person)}."
        elif pact.breaker is not None:
            yield f"{view.members[pact.breaker].short} has broken the pact of {person} and {rival}."
    for member in view.members:
        if view.ruleset.thanks and member.favourite is not None:
            yield f"{member.short} favours {view.members[member.favourite].short}."
