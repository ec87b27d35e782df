"""The JSON-lines front end: one object a line, so that any program can take a seat."""

import json

import msgspec

from expedition.engine.events import Ended
from expedition.engine.phases import Phase
from expedition.host.host import Host
from expedition.host.news import Beat, News
from expedition.host.seating import Refused
from expedition.lines import console, protocol
from expedition.narration.paper.text import as_paragraphs
from expedition.narration.paragraph import Paragraph, Style

_ANSWER = 'An answer is {"pick": I} or {"pick": I, "words": TEXT}, on one line.'


def play(host: Host) -> None:
    """Play until the last toast or the end of input."""
    _send({"event": "hello", "protocol": protocol.PROTOCOL})
    host.seat_a_program()
    resumed, watch = not host.is_new, console.TroubleWatch()
    news = host.begin()
    if resumed:
        _recap(host)
    while True:
        _report(host, news)
        if trouble := watch.news(host.trouble):
            _send({"event": "warning", "text": trouble})
            console.warn(trouble)
        if host.prompt is None:
            return
        try:
            news = _ask(host)
        except EOFError:
            return


def _ask(host: Host) -> News:
    prompt = host.prompt
    assert prompt is not None
    # A program leaves by closing its input, at any question, so it is not asked at a recess.
    if prompt.kind is Phase.RECESS:
        return host.answer(prompt.default)
    while True:
        _send(protocol.question_line(prompt))
        try:
            return host.answer(*_parse(console.read()))
        except Refused as refusal:
            _send({"event": "refused", "why": str(refusal)})


def _parse(line: str) -> tuple[int, str | None]:
    try:
        # The standard decoder lets a lone surrogate through, for the host to strip.
        answer = json.loads(line)
    except (ValueError, RecursionError):
        raise Refused(_ANSWER) from None
    if not isinstance(answer, dict) or type(answer.get("pick")) is not int:
        raise Refused(_ANSWER)
    if not isinstance(answer.get("words"), str | None):
        raise Refused(_ANSWER)
    return answer["pick"], answer.get("words")


def _recap(host: Host) -> None:
    _send_text(host.records.recap() + host.records.last_scene())
    if host.prompt is None:
        members = host.view.members
        _report(host, [Ended(tuple(member.acclaim for member in members), host.records.winners)])


def _report(host: Host, news: News) -> None:
    view = host.view
    for item in news:
        if isinstance(item, Beat):
            _send_text([item.paragraph])
            continue
        if isinstance(item, Ended):
            page = as_paragraphs(host.records.front_page())
            _send_text([Paragraph(Style.CHAIR, text) for text in page], paper=True)
        for line in protocol.event_lines(item, view):
            _send(line)


def _send_text(paragraphs: list[Paragraph], *, paper: bool = False) -> None:
    for paragraph in paragraphs:
        for line in protocol.text_lines(paragraph):
            _send(line | {"paper": True} if paper else line)


def _send(line: protocol.Json) -> None:
    # Escaped to ASCII, so that no reader's idea of a line break can split an object.
    console.write(json.dumps(msgspec.to_builtins(line)))
