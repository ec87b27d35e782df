"""Whoever is at the keyboard in plain mode: what they prefer, and what they last heard."""

from itertools import groupby

from msgspec import structs

from expedition.host.host import Host
from expedition.lines import console
from expedition.narration.paragraph import Paragraph, Style
from expedition.storage.settings import Settings

# What can be turned on and off at a prompt: the setting, and what each way means.
SWITCHES = {
    "ask": ("ask_everything", "You will be asked everything.", "You will be asked what matters."),
    "verdicts": ("verdicts", "Choices will show expected scores.", "Choices will show facts."),
    "reminders": ("reminders", "Affairs will list who holds what.", "You will have to remember."),
}


class Listener:
    def __init__(self, host: Host, settings: Settings) -> None:
        # No real time is kept here, so the hourglass is never run.
        self.host, self._settings = host, settings
        self._heard: list[Paragraph] = []
        host.prefer(settings)

    def switch(self, word: str) -> str:
        """For this sitting only: the settings file is left as it is."""
        name, on, off = SWITCHES[word]
        wanted = not getattr(self._settings, name)
        self._settings = structs.replace(self._settings, **{name: wanted})
        self.host.prefer(self._settings)
        return on if wanted else off

    def tell(self, paragraphs: list[Paragraph], typed: str = "") -> None:
        self._heard = paragraphs or self._heard
        for line in self._lines(paragraphs, typed):
            console.write(f"{line}\n")

    def again(self) -> list[str]:
        return self._lines(self._heard) or ["Nothing has been said yet."]

    def undo(self) -> None:
        self.host.undo()
        self._heard = self.host.records.last_scene()

    def dice_log(self, most: int = 20) -> list[str]:
        return self._lines(self.host.records.dice_log()[-most:]) or ["No die has been rolled yet."]

    def _lines(self, paragraphs: list[Paragraph], typed: str = "") -> list[str]:
        lines = []
        for reader, run in groupby(paragraphs, key=lambda paragraph: paragraph.to):
            if reader is not None and self.host.shared:
                name = self.host.names[reader]
                lines.append(f"{name} learns something private, and may type secrets to read it.")
            else:
                lines += [self._line(paragraph, typed) for paragraph in run]
        return lines

    def _line(self, paragraph: Paragraph, typed: str) -> str:
        text = paragraph.text
        if paragraph.speaker is not None:
            name = self.host.names[paragraph.speaker]
            # What was just typed has been heard once already.
            text = f"{name} says so." if text == typed else f"{name}: {text}"
        elif paragraph.is_story:
            text = f"The Chair: {text}"
        elif paragraph.style in (Style.SESSION, Style.STAGE):
            text = f"{text}."
        return f"{text} ({paragraph.spoken_aside})" if paragraph.spoken_aside else text
