"""A career in play: its business in the club, and its expedition in hand."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple, Self
from uuid import uuid4

import msgspec

from expedition.career import (
    commissions,
    departure,
    election,
    questions,
    reckoning,
    reports,
    store,
    visit,
)
from expedition.career.chapters import chapter_of
from expedition.career.commissions import Commission
from expedition.career.gallery import gallery
from expedition.career.model import Career, Chapter, Passage, Standing, Step, Unsaid
from expedition.career.questions import Kind
from expedition.career.store import Store
from expedition.career.writing import committee
from expedition.content import limits
from expedition.content.catalog import find_scenario, scenario_paths
from expedition.content.guests import with_guests
from expedition.content.model import Scenario
from expedition.content.problems import ContentError
from expedition.content.sheets import Sheet
from expedition.content.text import clean
from expedition.engine.phases import Phase
from expedition.engine.terms import Length
from expedition.host.asking import Answer, Prompt, Refused, Section
from expedition.host.autosave import Autosave
from expedition.host.campaign import Campaign
from expedition.host.loading import load, sound_backup
from expedition.host.seating import Plan, checked_name, known_rivals
from expedition.host.table import Table
from expedition.storage import saves
from expedition.storage.envelope import DamagedSave, NewerSave, SaveError
from expedition.storage.folder import saves_folder, scenario_folders
from expedition.storage.names import command_line
from expedition.storage.seen import load_seen
from expedition.storage.settings import load_settings

_MENUS = {
    Kind.CANVASS: questions.canvass,
    Kind.SHEET: questions.sheet,
    Kind.RETIRE: questions.retire,
}
_BUSINESS = {
    Step.TALK: questions.talk,
    Step.HEIR: questions.heir,
    Step.HUSTINGS: questions.ballot,
    Step.CLOSING: questions.last_page,
}


class _Muster(NamedTuple):
    """A commission that has been taken, while its party is being picked."""

    commission: Commission
    invited: tuple[str, ...] = ()


class Club:
    """Holds a career against other games until `close`.

    `flows.careers` calls `enter`, and answers each `question` until the member `is_away`. It plays
    the `expedition`, calls `come_home`, and answers each `question` until there is none. Each of
    these is saved as it returns, or else raises SaveError and changes nothing.
    """

    def __init__(self, folder: Path, kept: Store, career: Career) -> None:
        self.folder, self.career, self._store = folder, career, kept
        self.warnings = kept.warnings
        self._plan: Plan | None = None
        self._only_there = False
        self._scenarios: dict[str, Scenario | None] = {}  # None if it can't be played
        self._muster: _Muster | None = None
        self._menu: Kind | None = None
        self._setting_out: Campaign | None = None
        self._shown = len(career.told) if career.step is Step.HOME else career.scene

    @classmethod
    def open(cls, folder: Path, name: str) -> Self:
        kept = store.find(folder, name)
        kept.lock()
        try:
            club = cls(folder, kept, kept.read())
            club.come_home()
        except BaseException:
            kept.unlock()
            raise
        return club

    @classmethod
    def found(cls, folder: Path, name: str, member: Sheet, first: Campaign | None = None) -> Self:
        """Start a career, afresh or with a finished campaign as its `first` chapter."""
        name = checked_name(name)
        if first is not None and first.state.phase is not Phase.ENDED:
            raise Refused("Only a finished campaign can begin a career. Play it to its end first.")
        rivals = {id: Standing() for id in committee()}
        career = Career(id=str(uuid4()), name=name, member=member, rivals=rivals)
        chapters = [chapter_of(first, 1, ())] if first else []
        for chapter in chapters:
            reckoning.count(career, chapter)
        club = cls.open(folder, store.found(folder, name, career, chapters).name)
        club._shown = 0
        return club

    @classmethod
    def found_on(cls, folder: Path, name: str, path: Path) -> Self:
        campaign = load(path)
        return cls.found(folder, name, campaign.state.setup.sheets[0], campaign)

    def close(self) -> None:
        self._store.unlock()

    # What there is to show

    @property
    def id(self) -> str:
        return self._store.id

    @property
    def command(self) -> str:
        """What to type to go on with this career."""
        by_name = self._store.folder.parent.parent == self.folder and self.id[:1] != "-"
        words = ["expedition", "play", "--career", self.id if by_name else str(self._store.folder)]
        if self.folder != saves_folder():
            words += ["--saves", str(self.folder)]
        return clean(command_line(words))

    @property
    def is_over(self) -> bool:
        return self.career.step is Step.OVER

    @property
    def is_away(self) -> bool:
        """Whether an expedition is in hand."""
        return self._setting_out is not None or saves.is_taken(self._in_hand)

    @property
    def _in_hand(self) -> Path:
        return self._store.campaign(len(self.career.expeditions) + 1)

    def news(self) -> list[Passage]:
        """What has been told since this was last called."""
        news, self._shown = self.career.told[self._shown :], len(self.career.told)
        return [] if self.is_away else news

    def sections(self) -> list[Section]:
        return [*reports.sections(self.career), *gallery(self.folder)]

    @property
    def question(self) -> Prompt | None:
        career = self.career
        if self.is_away or career.step in (Step.HOME, Step.OVER):
            return None
        prompt = self._question()
        begun = career.draft and career.draft.question == prompt.question
        return replace(
            prompt,
            draft=Answer(career.draft.pick, career.draft.words) if career.draft and begun else None,
            keep=partial(self._keep, prompt.question),
            background=self.sections,
            facts={"career": reports.as_json(career), **prompt.facts},
        )

    def _question(self) -> Prompt:
        career = self.career
        if career.step is not Step.CLUB:
            return _BUSINESS[career.step](career)
        if (muster := self._muster) is not None:
            plan = self._plan_for(muster)
            ids = [id for id in departure.invitable(career, plan) if self._can_come(id, plan)]
            return questions.invite(career, ids, not muster.invited, partial(self._invite, muster))
        if self._menu in _MENUS:
            return _MENUS[self._menu](career)
        asking = questions.strike if self._menu is Kind.STRIKE else questions.club
        camps = self._plan is None or self._plan.length is not Length.SHORT
        offers = commissions.on_offer(career, self._destinations(), camps=camps)
        return asking(career, offers, lambda commission: self._prepare(_Muster(commission)))

    def _destinations(self) -> list[Scenario]:
        if self._plan is not None and self._only_there:
            return [self._plan.scenario]
        ids = list(scenario_paths(scenario_folders(self.folder)))
        playable = filter(None, map(self._scenario, commissions.least_visited(self.career, ids)))
        if not (found := list(islice(playable, commissions.OFFERED))):
            raise SaveError("No scenario can be played. To see why: expedition scenarios")
        return found

    def _scenario(self, id: str) -> Scenario | None:
        if id not in self._scenarios:
            try:
                self._scenarios[id] = find_scenario(id, scenario_folders(self.folder))
            except ContentError as error:
                self._scenarios[id] = None
                self.warnings.append(clean(f"{id} can't be played: {error.problems[0]}"))
        return self._scenarios[id]

    def _can_come(self, rival: str, plan: Plan) -> bool:
        """An author's rival may no longer be installed."""
        return rival in known_rivals(
            with_guests(plan.scenario, [rival], scenario_folders(self.folder))
        )

    # Moves

    def prefer(self, plan: Plan, *, only_there: bool) -> None:
        """The length, seats, seed, skill and clock of the next expedition; perhaps its scenario."""
        self._plan, self._only_there = plan, only_there

    def enter(self) -> None:
        """Come in to the club, unless there is business or an expedition to finish first."""
        if self.career.step is Step.HOME and not self.is_away:
            self._transact(self._enter)

    def _enter(self) -> None:
        if not self.career.opponent:
            election.nominate(self.career)
        visit.tell(self.career)
        self.career.step = Step.CLUB

    def answer(self, pick: int, words: str | None = None) -> None:
        if (question := self.question) is None:
            raise Refused("There is nothing to answer.")
        pick, words = question.checked(pick, words)
        choice = question.choices[pick]
        if choice.act is not None:
            self._transact(partial(self._act, choice.act, words))
        self._menu = Kind(choice.kind) if choice.kind in (Kind.STRIKE, *_MENUS) else None
        if choice.kind == "pass" or self.is_away:
            self._muster = None

    def _act(self, act: Callable[[str], object], words: str) -> None:
        self.career.draft = None
        act(words)

    def _keep(self, question: str, begun: Answer) -> None:
        words = clean(begun.words)[: limits.DRAFT_LENGTH]
        self.career.draft = Unsaid(question, begun.pick, words) if words else None
        # If they can't be written now, the next answer will say why.
        with suppress(SaveError):
            self._store.write(self.career)

    def _plan_for(self, muster: _Muster) -> Plan:
        commission, invited = muster
        plan = self._plan or Plan(scenario=commission.scenario)
        rivals = (*plan.rivals, *invited)
        return replace(
            plan,
            scenario=with_guests(commission.scenario, rivals, scenario_folders(self.folder)),
            members=plan.seats,
            rivals=rivals,
            terms=(commission.as_played,),
        )

    def _invite(self, muster: _Muster, rival: str) -> None:
        self._prepare(muster._replace(invited=(*muster.invited, rival)))

    def _prepare(self, muster: _Muster) -> None:
        """Set out, unless there is somebody still to invite."""
        career, plan = self.career, self._plan_for(muster)
        if (career.presides or not plan.rivals) and departure.invitations(career, plan):
            self._muster = muster
            return
        career.companion = "".join(plan.rivals[:1])
        if muster.commission.struck:
            career.struck = career.season
        lessons = load_settings(self.folder)[0].lessons
        self._setting_out = departure.set_out(career, plan, load_seen(self.folder), lessons)
        # Words are quoted back once, while they are fresh.
        del career.sayings[-departure.QUOTATIONS :]

    def _transact(self, act: Callable[[], object]) -> None:
        before, scene = msgspec.msgpack.encode(self.career), len(self.career.told)
        try:
            act()
            if len(self.career.told) > scene:
                self.career.scene = scene
            self._store.write(self.career)
        except BaseException:
            self.career, self._setting_out = msgspec.msgpack.decode(before, type=Career), None
            raise

    def expedition(self) -> Table:
        """The one in hand, not yet begun. Close it before `come_home`."""
        new = None if saves.is_taken(self._in_hand) else self._setting_out
        campaign, self._setting_out = new or self._load(), None
        if self._plan is not None:
            self.prefer(replace(self._plan, seed=None, rivals=()), only_there=False)
        autosave = Autosave(self.folder, saves.Lock(self._in_hand))
        autosave.command = self.command
        return Table(campaign, autosave)

    def _load(self) -> Campaign:
        path = self._in_hand
        try:
            return load(path)
        except DamagedSave as damage:
            if isinstance(damage, NewerSave) or not sound_backup(path):
                where = clean(str(path.parent))
                onward = f"To give that expedition up, move it and its backup out of {where}."
                raise SaveError(f"{damage} It has been left as it is. {onward}") from damage
            self._store.restore(path)
            self.warnings.append(f"{damage} It is set aside, and play goes on from its backup.")
            return load(path)

    def come_home(self) -> None:
        """Count whatever has been finished.

        A chapter is written first, then the career that counts it, and only then does the
        campaign leave the folder. Each file is named by its number, so a kill between any two
        steps leaves work that can be taken up again, and none that can be done twice.
        """
        while chapter := self._next_chapter():
            self._transact(partial(reckoning.count, self.career, chapter))
            self._shown = 0

    def _next_chapter(self) -> Chapter | None:
        kept, number = self._store, len(self.career.expeditions) + 1
        kept.release(number - 1, self.folder)
        campaign = self._load() if saves.is_taken(self._in_hand) else None
        if campaign is not None and campaign.state.phase is Phase.ENDED:
            chapter = chapter_of(campaign, number, self.career.told)
            kept.add_chapter(self.career, chapter)
            return chapter
        if not (kept.chapter(number).exists() and kept.is_as_it_was_left()):
            return None
        chapter = kept.read_chapter(number)
        if not kept.damage:
            title = chapter.expedition.title
            self.warnings.append(f"Expedition {number}, {title}, was played elsewhere, and counts.")
        return chapter


def up_to_date(folder: Path, kept: Store) -> Career:
    """A career to look at. It is opened only if a killed game left an expedition uncounted."""
    career = kept.read()
    number = len(career.expeditions) + 1
    in_hand = saves.listing(kept.campaign(number), "").summary
    if kept.chapter(number).exists() or (in_hand and in_hand.finished):
        with suppress(SaveError):
            club = Club.open(folder, str(kept.folder))
            club.close()
            return club.career
    return career
