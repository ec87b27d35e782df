"""The plain front end: sentences, numbered choices, and nothing that a screen reader trips on."""

from itertools import groupby

from expedition.engine.events import Adjourned
from expedition.host.host import Host
from expedition.host.news import Beat, News
from expedition.lines import console
from expedition.lines.asking import Asking
from expedition.lines.leaving import Leaving
from expedition.narration.paper.text import as_paragraphs
from expedition.narration.paragraph import Paragraph, Style


def play(host: Host) -> None:
    """Play until the last toast, the end of input, or the player's leaving."""
    resumed, watch = not host.is_new, console.TroubleWatch()
    news = host.begin()
    if resumed:
        for paragraph in host.records.recap() + host.records.last_scene():
            _show(host, paragraph)
        if host.draft.words:
            console.write(f"You had begun to write: {host.draft.words}\n")
    elif host.persons:
        console.write("Type a number, or just Enter for the default. Type help at any time.\n")
    typed = ""
    while not _report(host, news, typed):
        if trouble := watch.news(host.trouble):
            console.warn(trouble)
        if host.prompt is None:
            console.write("\n\n".join(as_paragraphs(host.records.front_page())))
            return
        try:
            news, typed = Asking(host, host.prompt).ask()
        except (EOFError, Leaving):
            console.write()
            return


def _report(host: Host, news: News, typed: str) -> bool:
    """Returns whether the player has adjourned."""
    paragraphs = [item.paragraph for item in news if isinstance(item, Beat)]
    for reader, run in groupby(paragraphs, key=lambda paragraph: paragraph.to):
        if reader is not None and host.shared:
            name = host.names[reader]
            console.write(f"{name} learns something private, and may type secrets to read it.\n")
            continue
        for paragraph in run:
            _show(host, paragraph, typed)
    return any(isinstance(item, Adjourned) for item in news)


def _show(host: Host, paragraph: Paragraph, typed: str = "") -> None:
    text, aside = paragraph.text, paragraph.aside
    if paragraph.speaker is not None:
        name = host.names[paragraph.speaker]
        # What was just typed has been heard once already.
        text = f"{name} says so." if text == typed else f"{name}: {text}"
    elif paragraph.is_story:
        text = f"The Chair: {text}"
    elif paragraph.style in (Style.SESSION, Style.STAGE):
        text = f"{text}."
    spoken = aside.replace("[", "die ").replace("]", ":")
    console.write(f"{text} ({spoken})\n" if aside else f"{text}\n")
