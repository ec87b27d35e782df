"""A game in plain text: the story as it comes, each decision, and what may be typed instead."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from msgspec import structs

from expedition.engine.events import Adjourned
from expedition.engine.phases import Phase
from expedition.flows.lookups import LOOKUPS, spoken
from expedition.flows.sitting import Sitting
from expedition.host.asking import Answer, Refused
from expedition.host.news import Beat, News
from expedition.host.prompts import TablePrompt
from expedition.host.table import Table
from expedition.lines import console
from expedition.lines.asking import Asking, Back, Changed, Commands
from expedition.lines.leaving import Leaving, Quit
from expedition.narration.paper.text import as_paragraphs
from expedition.narration.paragraph import Paragraph
from expedition.storage.settings import Settings

_WELCOME = "Type a number, or just Enter for the default. Type help at any time."
_SMALL_CHOICES = " Small choices are made for you, unless you type ask."
_HELP = [
    "Type a choice's number, or just Enter for the default. For your own words, type them after "
    "the number, as in: 1 I ran for it.",
    "To look something up, type status, sheet, map, affairs, minutes, dice, story or rules.",
    "You may also type hint, undo, back, look (the last scene again), interrupt (to be stopped "
    "when you next can), settings or quit. For this sitting only, ask, verdicts and reminders "
    "have you asked everything, shown expected scores, or told who holds what.",
]
_SECRETS = "Type secrets, at your own decision, for your things, knowledge and a private hint."
# What can be turned on and off at a prompt: the setting, and what each way means.
_SWITCHES = {
    "ask": ("ask_everything", "You will be asked everything.", "You will be asked what matters."),
    "verdicts": ("verdicts", "Choices will show expected scores.", "Choices will show facts."),
    "reminders": ("reminders", "Affairs will list who holds what.", "You will have to remember."),
}


class Playing:
    """No real time is kept here, so the hourglass is never run."""

    def __init__(self, table: Table, change_settings: Callable[[], Settings]) -> None:
        self.table, self.sitting = table, Sitting.at_one_keyboard(table)
        self._change_settings = change_settings
        self._heard: list[Paragraph] = []

    def play(self) -> bool:
        """True at the last toast, and False if the player leaves before it."""
        table, news, typed, warned = self.table, self._begin(), "", ""
        while True:
            news += self.sitting.pass_routine()
            self._tell([item.paragraph for item in news if isinstance(item, Beat)], typed)
            for warning in table.take_warnings():
                console.warn(warning)
            if table.trouble:
                console.warn("Still not saved." if table.trouble == warned else table.trouble)
            warned = table.trouble
            if table.is_over:
                self._read_the_paper()
            over = table.is_over or any(isinstance(item, Adjourned) for item in news)
            if (over and self._may_leave()) or (answered := self._ask()) is None:
                return table.is_over
            news, typed = answered

    def _begin(self) -> News:
        resumed = not self.table.is_new
        news = self.sitting.begin()
        if resumed:
            self._tell(self.sitting.catch_up())
        elif self.table.seats:
            console.write(f"{_WELCOME}{'' if self.table.is_demo else _SMALL_CHOICES}\n")
        return news

    def _tell(self, paragraphs: list[Paragraph], typed: str = "") -> None:
        self._heard = paragraphs or self._heard
        for line in spoken(self.sitting, paragraphs, typed):
            console.write(f"{line}\n")

    def _read_the_paper(self) -> None:
        records = self.sitting.records
        people = [member.seat for member in self.sitting.view.members if member.person]
        wanted = [score for score in records.scores() if score.seat in people or not people]
        scores = " ".join(score.sentence for score in wanted)
        paper = as_paragraphs(records.front_page())
        console.write("\n\n".join([f"The Acclaim, by source. {scores}", *paper]))

    def _ask(self) -> tuple[News, str] | None:
        """What came of an answer, and any words typed for it. None if the player leaves."""
        while (prompt := self.sitting.prompt) is not None:
            draft, name = self.sitting.draft, self.table.names[prompt.seat]
            asking = Asking(
                replace(prompt, draft=Answer(draft.choice or 0, draft.words)),
                self._commands(prompt, lambda: asking),  # noqa: B023
                whose=f"{name}, it is your decision." * self.sitting.shared,
            )
            try:
                return self._answer(asking)
            except Back:
                continue
            except Changed:
                return [], ""
            except Quit:
                console.write()
                if self._may_leave():
                    break
            except (EOFError, Leaving):
                # A signal may have caught the player in the middle of a sentence.
                if begun := asking.half_typed():
                    self.sitting.keep(begun.words, begun.pick)
                raise
        return None

    def _answer(self, asking: Asking) -> tuple[News, str]:
        while True:
            pick, words = asking.answer()
            try:
                news = self.sitting.answer(pick, words)
            except Refused as refusal:
                console.write(str(refusal))
            else:
                console.write()
                return news, words

    def _may_leave(self) -> bool:
        """While play is unsaved, the player must say that they mean to lose it."""
        table = self.table
        ways = ["leave"] if table.is_over else ["leave", "play"]
        onward = "" if table.is_over else ", or play to go on"
        asked = f"Press Enter to try saving again, or type leave to lose what is unsaved{onward}."
        while table.trouble:
            table.save()
            if not table.trouble:
                console.write("The campaign is now saved.")
                break
            console.write(f"The campaign is not saved. {asked}")
            with suppress(Refused):
                if (way := console.ask().lower()) in ways:
                    return way == "leave"
        return True

    # Commands

    def _commands(self, prompt: TablePrompt, asking: Callable[[], Asking]) -> Commands:
        sitting = self.sitting
        return {
            **{word: partial(look_up, sitting) for word, look_up in LOOKUPS.items()},
            **{word: partial(self._switch, word) for word in _SWITCHES},
            "help": lambda: [prompt.explanation, *_HELP, *[_SECRETS] * sitting.shared],
            "status": lambda: [*LOOKUPS["status"](sitting), sitting.records.seed_note],
            "save": self._save,
            "hint": lambda: self._hint(asking()),
            "again": lambda: spoken(sitting, self._heard),
            "secrets": partial(self._secrets, self.table.names[prompt.seat]),
            "interrupt": self._await_interruption,
            "settings": lambda: self.table.prefer(self._change_settings()),
            "undo": self._undo,
        }

    def _save(self) -> list[str]:
        if not self.table.is_kept:
            return ["This game is not being saved."]
        self.table.save()
        return [self.table.trouble or "Saved, as it is after every decision."]

    def _hint(self, asking: Asking) -> list[str]:
        pick, because = self.sitting.hint()
        if asking.prompt.kind is Phase.POINT_OF_ORDER and pick == asking.prompt.default:
            return [because]
        return [f"The Secretary suggests {asking.way_to(pick)}. {because}"]

    def _secrets(self, name: str) -> list[str]:
        if self.sitting.shared:
            console.write(f"This is for {name} alone. Press Enter when the others look away.")
            console.ask()
        return self.sitting.secrets

    def _await_interruption(self) -> list[str]:
        self.sitting.await_chance("i")
        return ["You will be stopped when you can interrupt."]

    def _undo(self) -> None:
        self.sitting.undo()
        self._heard = self.sitting.records.last_scene()
        console.write("Your last choice is taken back.\n")

    def _switch(self, word: str) -> None:
        """For this sitting only: the settings file is left as it is."""
        name, on, off = _SWITCHES[word]
        wanted = not getattr(self.table.settings, name)
        self.table.prefer(structs.replace(self.table.settings, **{name: wanted}))
        console.write(f"{on if wanted else off}\n")
