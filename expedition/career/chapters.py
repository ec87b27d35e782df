"""Reading a finished campaign, of any rules and any release, into a chapter."""

from collections.abc import Sequence

from msgspec import structs

from expedition.career.gallery import captions
from expedition.career.model import Chapter, Dealings, Expedition, Passage, Reputation
from expedition.career.writing import club_prose, committee
from expedition.content import limits
from expedition.content.loading import lounge
from expedition.content.sheets import DESCRIPTOR_THEMES, Descriptor
from expedition.content.story import USUAL_WORTH, Thing
from expedition.content.terms import STATS, EntryKind, Theme
from expedition.engine.member import Member
from expedition.engine.rules.ceremonies import winners
from expedition.engine.terms import Habit, Handover, PactState, Reason, Source
from expedition.host.campaign import Campaign
from expedition.host.met import content_met, discoveries
from expedition.host.replay import replay_command
from expedition.narration.memory import LARGE_STAKE, SLIGHTS, Deed, Exploit, was_typed
from expedition.narration.narrator import Narrator
from expedition.narration.paper.compose import lines_used
from expedition.narration.paper.memoir import memoir
from expedition.narration.scene import LONGEST_QUOTATION

TROPHY = "trophy-"
FLOURISHES = 3
TALL_TALES = 12  # Acclaim from kitties, that gets a member known for them
_WRONGS = ("theft", "catch", "interruption", "barb")
_REMAINS = "what is left of "


def chapter_of(campaign: Campaign, number: int, before: Sequence[Passage]) -> Chapter:
    state, memory, me = campaign.state, campaign.memory, campaign.state.members[0]
    narrator = Narrator(campaign.scenario, lounge(), state, memory)
    told = memoir(narrator, campaign.story, edited=True)
    assert told.paper is not None
    best = [state.members[seat] for seat in winners(state.members)]
    exploits = [structs.replace(e, scenario=campaign.scenario.title) for e in memory.exploits]
    finest = _finest(campaign, exploits)
    rivals = [member for member in state.members if not member.person]
    term = next(iter(state.setup.terms), None)
    return Chapter(
        expedition=Expedition(
            number=number,
            seed=state.setup.seed,
            member=me.name,
            scenario=campaign.scenario.id,
            title=campaign.scenario.title,
            acclaim=me.acclaim,
            won=me in best,
            ending=state.story.ending,
            headline=told.paper.headline,
            winner=best[0].short,
            winners=tuple(member.id for member in best if not member.person),
            hazard=finest.title if finest else "",
            term=term.id if term else "",
            worth=term.worth if term else USUAL_WORTH,
            habits=_habits(campaign),
        ),
        before=tuple(before),
        byline=told.byline,
        cutting=told.paper.cutting,
        route=tuple(told.route),
        replay=replay_command(campaign),
        story=tuple(Passage(each.style, each.text, each.speaker) for each in told.passages),
        survived=me.alive,
        satisfied=me.has_desire,
        rivals={rival.id: _dealings(campaign, rival) for rival in rivals},
        guests=tuple(state.setup.sheets[r.seat] for r in rivals if r.id not in committee()),
        letter=(term.won if me in best else term.lost) if term else "",
        exploits=tuple(exploits),
        sayings=_sayings(campaign),
        things=_brought_home(campaign, number),
        gone=tuple(id for id, thing in state.story.things.items() if thing.holder != 0),
        reputation=_reputation(campaign),
        epithet=_epithet(campaign, finest) if finest and me.alive else None,
        found=tuple(discoveries(campaign)),
        captions=captions(campaign),
        content=tuple(content_met(state)),
        lines=tuple(lines_used(narrator)),
    )


def _own(campaign: Campaign, *kinds: str) -> list[Deed]:
    return [deed for deed in campaign.memory.deeds if deed.seat == 0 and deed.kind in kinds]


def _dealings(campaign: Campaign, rival: Member) -> Dealings:
    wrong, rescue = (campaign.memory.latest(0, k, rival.seat) for k in (_WRONGS, ("rescue",)))
    pacts = [p for p in campaign.state.pacts if (p.person, p.rival) == (0, rival.seat)]
    kept = [pact.breaker != 0 for pact in pacts if pact.state is not PactState.REFUSED]
    return Dealings(
        regard=rival.regard[0],
        grudge=wrong.title if wrong else "",
        debt=rescue.title if rescue else "",
        died=not rival.alive,
        caught=rival.times_caught,
        answer=campaign.state.answered.get(rival.id, ""),
        kept=all(kept) if kept else None,
    )


def _habits(campaign: Campaign) -> tuple[Habit, ...]:
    own = [gain for gain in campaign.memory.ledger if gain.seat == 0]
    shown = {
        Habit.FIBBING: campaign.state.members[0].times_caught > 0,
        Habit.EMBELLISHING: sum(g.change for g in own if g.reason is Reason.KITTY) >= TALL_TALES,
    }
    return tuple(habit for habit in Habit if shown[habit])


def _finest(campaign: Campaign, exploits: list[Exploit]) -> Exploit | None:
    triumphs = {deed.title for deed in _own(campaign, "triumph")}
    return max(reversed(exploits), key=lambda e: (e.title in triumphs, e.typed), default=None)


def _sayings(campaign: Campaign) -> tuple[str, ...]:
    """What the player typed, with the best worth quoting last."""
    typed = [entry for entry in campaign.state.minutes if entry.author == 0 and entry.typed]
    typed.sort(key=lambda entry: entry.kind in (EntryKind.LINE, EntryKind.BOAST))
    return tuple(dict.fromkeys(_shortened(entry.words) for entry in typed if entry.words))


def _shortened(words: str) -> str:
    return words if len(words) <= LONGEST_QUOTATION else f"{words[: LONGEST_QUOTATION - 3]}..."


def _brought_home(campaign: Campaign, number: int) -> tuple[Thing, ...]:
    state = campaign.state
    new = [each for each in state.story.things.values() if not each.id.startswith(TROPHY)]
    new.sort(key=lambda each: (was_typed(state, each.name), each.how is not Handover.START))
    kept = [(each.name, each.theme) for each in reversed(new) if each.holder == 0]
    if not state.setup.ruleset.story:
        kept = [(curio.name, curio.theme) for curio in state.members[0].curios]
        answers = [e for e in state.minutes if (e.author, e.source) == (0, Source.ANSWER)]
        kept += [(e.words, Theme.LORE) for e in answers if e.kind is EntryKind.OBJECT]
    spent = [each for each in new if each.former == 0 and each.how is Handover.SPENT]
    kept = kept or [(_REMAINS + each.name, each.theme) for each in spent[-1:]]
    return tuple(
        Thing(id=f"{TROPHY}{number}-{place}", name=name, theme=theme)
        for place, (name, theme) in enumerate(kept, 1)
    )


def _reputation(campaign: Campaign) -> Reputation:
    plunges = [deed for deed in _own(campaign, "stake") if deed.amount >= 2 * LARGE_STAKE]
    me, wounds = campaign.state.members[0], [d for d in _own(campaign, "loss") if d.title]
    if wounds and any(me.pools[stat] < me.full_uses[stat] for stat in STATS):
        return Reputation("scarred", wounds[-1].title)
    if me.times_caught:
        return Reputation("fibber")
    if plunges:
        return Reputation("gambler", plunges[-1].title)
    if len(_own(campaign, *SLIGHTS)) >= FLOURISHES:
        return Reputation("sharp")
    return Reputation("showy" if len(_own(campaign, "flourish")) >= FLOURISHES else "steady")


def _epithet(campaign: Campaign, exploit: Exploit) -> Descriptor | None:
    """It has the hazard's theme, in place of one of those of the descriptor that it replaces."""
    if exploit.theme is None:
        return None
    sheet = campaign.state.setup.sheets[0]
    words = club_prose().epithets[exploit.theme].replace("{hazard}", exploit.title)
    old = min(
        (each for each in sheet.descriptors if each.pool in STATS),
        key=lambda each: (exploit.theme not in each.themes, -sheet.stats[each.pool]),
    )
    themes = tuple(dict.fromkeys((exploit.theme, *old.themes)))[:DESCRIPTOR_THEMES]
    return Descriptor(old.pool, words, themes) if len(words) <= limits.NAME_LENGTH else None
