"""The plain front end: sentences, numbered choices, and nothing that a screen reader trips on."""

from expedition.engine.events import Adjourned
from expedition.host.host import Host
from expedition.host.news import Beat, News
from expedition.host.seating import Refused
from expedition.lines import commands, console
from expedition.lines.asking import Answered, Asking
from expedition.lines.leaving import Leaving, Quit
from expedition.lines.listener import Listener
from expedition.narration.paper.text import as_paragraphs
from expedition.storage.settings import Settings

_WELCOME = "Type a number, or just Enter for the default. Type help at any time."
_SMALL_CHOICES = " Small choices are made for you, unless you type ask."


def play(host: Host, settings: Settings) -> None:
    """Play until the last toast, the end of input, or the player's leaving."""
    listener = Listener(host, settings)
    try:
        _play(host, listener, _begin(host, listener))
    except (EOFError, Leaving):
        # A signal may have caught the player in the middle of a sentence.
        if words := commands.words_in(console.half_typed()):
            host.keep(words)
        console.write()


def _begin(host: Host, listener: Listener) -> News:
    resumed = not host.is_new
    news = host.begin()
    if resumed:
        listener.tell(host.records.recap() + host.records.last_scene())
        if host.draft.words:
            console.write(f"You had begun to write: {host.draft.words}\n")
    elif host.persons:
        console.write(f"{_WELCOME}{'' if host.is_demo else _SMALL_CHOICES}\n")
    return news


def _play(host: Host, listener: Listener, news: News) -> None:
    typed, warned = "", ""
    while True:
        while host.prompt is not None and host.prompt.routine:
            news += host.let_pass()
        listener.tell([item.paragraph for item in news if isinstance(item, Beat)], typed)
        if host.trouble:
            console.warn("Still not saved." if host.trouble == warned else host.trouble)
        warned = host.trouble
        if host.prompt is None:
            scores = " ".join(score.sentence for score in host.records.scores())
            paper = as_paragraphs(host.records.front_page())
            console.write("\n\n".join([f"The Acclaim, by source. {scores}", *paper]))
        over = host.prompt is None or any(isinstance(item, Adjourned) for item in news)
        if over and _may_leave(host):
            return
        if (answered := _ask(host, listener)) is None:
            return
        news, typed = answered


def _ask(host: Host, listener: Listener) -> Answered | None:
    """None if the player leaves instead."""
    while host.prompt is not None:
        try:
            return Asking(listener, host.prompt).ask()
        except Quit:
            console.write()
            if _may_leave(host):
                break
    return None


def _may_leave(host: Host) -> bool:
    """While play is unsaved, the player must say that they mean to lose it."""
    ways = {"": "retry", "retry": "retry", "leave": "leave"}
    ways |= {"play": "play"} if host.prompt is not None else {}
    onward = ", or play to go on" if host.prompt is not None else ""
    asked = f"Press Enter to try saving again, or type leave to lose what is unsaved{onward}."
    while host.trouble:
        host.save()
        if not host.trouble:
            console.write("The campaign is now saved.")
            break
        console.write(f"The campaign is not saved. {asked}")
        try:
            way = ways.get(console.ask().lower())
        except Refused:
            continue
        if way in ("leave", "play"):
            return way == "leave"
    return True
