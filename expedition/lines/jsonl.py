"""The JSON-lines front end: one object a line, so that any program can take a seat."""

import json
from collections.abc import Iterable
from typing import Any

import msgspec

from expedition.engine.events import Ended
from expedition.engine.phases import Phase
from expedition.flows import protocol
from expedition.flows.dialogue import AtTable, Dialogue, Notice, Page, Scene
from expedition.flows.lookups import LOOKUPS, as_sentences, passage_line
from expedition.flows.protocol import Json
from expedition.flows.sitting import Sitting
from expedition.host.asking import Prompt, Refused
from expedition.host.news import Beat, News
from expedition.host.prompts import TablePrompt
from expedition.lines import console
from expedition.narration.paper.text import as_paragraphs
from expedition.narration.paragraph import Paragraph, Style

_ANSWER = 'An answer is {"pick": I} or {"pick": I, "words": TEXT}, on one line.'


def run(dialogue: Dialogue[Any], seed: int | None = None) -> None:
    """Raises EOFError or Leaving if the program leaves before it ends."""
    seed = dialogue.step.table.seed if isinstance(dialogue.step, AtTable) else seed
    _send({"event": "hello", "protocol": protocol.VERSION, "seed": seed})
    while (step := dialogue.step) is not None:
        match step:
            case Prompt():
                _ask(dialogue, step)
                continue
            case AtTable(table):
                _play(Sitting.for_a_program(table))
            case Scene(passages, events=events):
                for passage in passages:
                    story = passage.style not in (Style.DICE, Style.STAGE)
                    _say([passage_line(passage)], "story" if story else "rules")
                for event in events:
                    _send(dict(event))
            case Page(title, sections, markdown):
                _say([markdown or title, *as_sentences(sections)])
            case Notice(heading, text, trouble):
                _warn(f"{heading}. {text}") if trouble else _say([heading, text])
        dialogue.go_on()


def _ask(dialogue: Dialogue[Any], prompt: Prompt) -> None:
    _send(protocol.question_line(prompt))
    try:
        answer = _read_answer()
        if answer.get("back") is True:
            dialogue.back()
        elif answer.get("undo") is True:
            raise Refused("Only a choice in an expedition can be taken back.")
        else:
            dialogue.answer(*_pick_in(answer), id=answer.get("id"))
    except Refused as refusal:
        _send({"event": "refused", "why": str(refusal)})


def _play(sitting: Sitting) -> None:
    table, warned = sitting.table, ""
    resumed, news = not table.is_new, sitting.begin()
    if resumed:
        _tell(sitting.catch_up())
        if table.is_over:
            acclaim = tuple(member.acclaim for member in sitting.view.members)
            news = [
                Ended(acclaim, sitting.records.winners, sitting.view.ending, sitting.view.failed)
            ]
    while True:
        for warning in table.take_warnings():
            _warn(warning)
        if table.trouble not in ("", warned):
            _warn(table.trouble)
        warned = table.trouble
        _report(sitting, news)
        if (prompt := sitting.prompt) is None:
            return
        news = _decide(sitting, prompt) if _is_worth_sending(prompt) else sitting.let_pass()


def _is_worth_sending(prompt: TablePrompt) -> bool:
    """A program leaves by closing its input, so it is offered no recess."""
    real = sum(not choice.free for choice in prompt.choices) > 1
    return real and not prompt.routine and prompt.kind is not Phase.RECESS


def _decide(sitting: Sitting, prompt: TablePrompt) -> News:
    question = protocol.question_line(prompt, sitting.hint())
    while True:
        _send(question | {"unsaved": True} if sitting.table.trouble else question)
        try:
            answer = _read_answer()
            if "look" in answer:
                _look_up(sitting, answer["look"])
            elif answer.get("undo") is not True:
                return sitting.answer(*_pick_in(answer), id=answer.get("id"))
            elif "pick" in answer:
                raise Refused("Give a pick or an undo, but not both.")
            else:
                prompt.checked(prompt.default, id=answer.get("id"))
                sitting.undo()
                _send({"event": "undone"})
                return []
        except Refused as refusal:
            _send({"event": "refused", "why": str(refusal)})


def _look_up(sitting: Sitting, what: object) -> None:
    if not isinstance(what, str) or what not in LOOKUPS:
        raise Refused(f"What can be looked up is {', '.join(LOOKUPS)}.")
    _send({"event": "looked", "look": what, "lines": LOOKUPS[what](sitting)})


def _read_answer() -> Json:
    line = console.read()
    try:
        # The standard decoder lets a lone surrogate through, for the prompt to strip.
        answer = json.loads(line)
    except (ValueError, RecursionError):
        raise Refused(_ANSWER) from None
    if not isinstance(answer, dict):
        raise Refused(_ANSWER)
    return answer


def _pick_in(answer: Json) -> tuple[int, str | None]:
    if type(answer.get("pick")) is not int or not isinstance(answer.get("words"), str | None):
        raise Refused(_ANSWER)
    return answer["pick"], answer.get("words")


def _report(sitting: Sitting, news: News) -> None:
    view = sitting.view
    # The end is promised to be the last line of a game.
    for item in sorted(news, key=lambda item: isinstance(item, Ended)):
        if isinstance(item, Beat):
            _tell([item.paragraph])
            continue
        if isinstance(item, Ended):
            _say(as_paragraphs(sitting.records.front_page()), "story", paper=True)
        for line in protocol.event_lines(item, view):
            _send(line)


def _tell(paragraphs: list[Paragraph]) -> None:
    for paragraph in paragraphs:
        for line in protocol.text_lines(paragraph):
            _send(line)


def _say(texts: Iterable[str], kind: str = "rules", **more: object) -> None:
    for text in filter(None, texts):
        _send({"event": "text", "text": text, "kind": kind, "speaker": None, **more})


def _warn(text: str) -> None:
    _send({"event": "warning", "text": text})
    console.warn(text)


def _send(line: Json) -> None:
    # Escaped to ASCII, so that no reader's idea of a line break can split an object.
    console.write(json.dumps(msgspec.to_builtins(line)))
