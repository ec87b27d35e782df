"""The JSON-lines front end: one object a line, so that any program can take a seat."""

import json

import msgspec

from expedition.engine.events import Ended
from expedition.engine.moves import FreeAct
from expedition.engine.phases import Phase
from expedition.flows import protocol
from expedition.flows.protocol import Json, text_lines
from expedition.host.host import Host
from expedition.host.news import Beat, News
from expedition.host.prompts import Prompt
from expedition.host.seating import Refused
from expedition.lines import console
from expedition.narration.paper.text import as_paragraphs
from expedition.narration.paragraph import Paragraph, Style

_ANSWER = 'An answer is {"pick": I} or {"pick": I, "words": TEXT}, on one line.'


def hello(seed: int | None) -> None:
    send({"event": "hello", "protocol": protocol.VERSION, "seed": seed})


def play(host: Host, *, greeted: bool = False) -> None:
    """Play until the last toast or the end of input."""
    if not greeted:
        hello(host.seed)
    host.seat_a_program()
    resumed, warned = not host.is_new, ""
    news = host.begin()
    if resumed:
        _send_text(host.records.recap() + host.records.last_scene())
        if host.prompt is None:
            acclaim = tuple(member.acclaim for member in host.view.members)
            news = [Ended(acclaim, host.records.winners, host.view.ending)]
    while True:
        if host.trouble not in ("", warned):
            send({"event": "warning", "text": host.trouble})
            console.warn(host.trouble)
        warned = host.trouble
        _report(host, news)
        if host.prompt is None:
            return
        try:
            news = _ask(host, host.prompt)
        except EOFError:
            return


def _ask(host: Host, prompt: Prompt) -> News:
    choices = [move for move in prompt.decision.moves if not isinstance(move, FreeAct)]
    # A program leaves by closing its input, so it is offered no recess.
    if prompt.kind is Phase.RECESS or len(choices) == 1:
        return host.let_pass()
    question = protocol.question_line(prompt, host.hint(), unsaved=bool(host.trouble))
    while True:
        send(question)
        try:
            return _obey(host, question, read_answer())
        except Refused as refusal:
            send({"event": "refused", "why": str(refusal)})


def read_answer() -> Json:
    line = console.read()
    try:
        # The standard decoder lets a lone surrogate through, for the host to strip.
        answer = json.loads(line)
    except (ValueError, RecursionError):
        raise Refused(_ANSWER) from None
    if not isinstance(answer, dict):
        raise Refused(_ANSWER)
    return answer


def _obey(host: Host, question: Json, answer: Json) -> News:
    if answer.get("id") not in (None, question["id"]):
        raise Refused(f"That id is stale. The question in hand is {question['id']}.")
    if answer.get("undo") is True:
        if "pick" in answer:
            raise Refused("Give a pick or an undo, but not both.")
        host.undo()
        send({"event": "undone"})
        return []
    return host.answer(*pick_in(answer))


def pick_in(answer: Json) -> tuple[int, str | None]:
    if type(answer.get("pick")) is not int or not isinstance(answer.get("words"), str | None):
        raise Refused(_ANSWER)
    return answer["pick"], answer.get("words")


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
            send(line)


def _send_text(paragraphs: list[Paragraph], *, paper: bool = False) -> None:
    for paragraph in paragraphs:
        for line in text_lines(paragraph):
            send(line | {"paper": True} if paper else line)


def send(line: Json) -> None:
    # Escaped to ASCII, so that no reader's idea of a line break can split an object.
    console.write(json.dumps(msgspec.to_builtins(line)))
