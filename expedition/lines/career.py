"""A career's business in the club, in plain text and in JSON lines."""

import zlib
from collections.abc import Callable, Iterable

from expedition.career.club import Club
from expedition.career.model import Passage
from expedition.career.questions import Question
from expedition.career.reports import as_json
from expedition.flows.protocol import Json
from expedition.host.affairs import Section
from expedition.host.seating import Refused
from expedition.lines import commands, console, jsonl
from expedition.lines.commands import Back
from expedition.narration.paragraph import Style
from expedition.storage.envelope import SaveError

_HELP = (
    "Type a choice's number, or just Enter for the default. Type status for your member, your "
    "expeditions and the canvass; or rules, help or quit."
)


def as_sentences(sections: Iterable[Section]) -> list[str]:
    return [line for each in sections for line in (f"{each.heading}.", *each.lines, "")][:-1]


def plain(club: Club, *, to_set_out: bool) -> None:
    """Raises EOFError or Leaving if the player leaves."""
    _attend(club, _say, _ask_plainly, to_set_out=to_set_out)


def in_json(club: Club, *, to_set_out: bool) -> None:
    ballots = len(club.career.ballots)
    _attend(club, _send, _ask_a_program, to_set_out=to_set_out)
    for ballot in club.career.ballots[ballots:]:
        line = {"event": "elected", "president": ballot.president, "won": not ballot.rival}
        jsonl.send(line | {"votes": ballot.votes})


def _attend(
    club: Club,
    tell: Callable[[Passage], None],
    ask: Callable[[Club, Question], None],
    *,
    to_set_out: bool,
) -> None:
    while True:
        if to_set_out:
            club.enter()
        while club.warnings:
            console.warn(club.warnings.pop(0))
        for passage in club.news():
            tell(passage)
        if (question := club.question) is None:
            return
        try:
            ask(club, question)
        except Refused as refusal:
            console.warn(str(refusal))


def _say(passage: Passage) -> None:
    text = f"{passage.speaker}: {passage.text}" if passage.speaker else passage.text
    console.write(f"{text}.\n" if passage.style is Style.STAGE else f"{text}\n")


def _ask_plainly(club: Club, question: Question) -> None:
    console.write(f"{question.note} {question.text}".strip())
    for at, option in enumerate(question.options):
        text = f"{option.text} ({option.detail})" if option.detail else option.text
        about = f". {option.about}" if option.about and option.kind != "go" else ""
        console.write(f"{at + 1}. {text}{about}{' (default)' * (at == question.default)}")
    if asks := question.options[0].asks:
        console.write(f"{asks} may be typed after the number.")

    def take(line: str) -> None:
        try:
            club.answer(*commands.numbered(line, len(question.options), question.default))
        except SaveError as error:
            raise Refused(f"{error} Nothing has changed. Answer again, or type quit.") from error
        except Refused as refusal:
            if len(club.question.options if club.question else ()) == len(question.options):
                raise
            # A scenario that can't be played has left the list, which must be read out again.
            console.write(str(refusal))

    lookups = dict.fromkeys(("status", "sheet"), lambda: as_sentences(club.sections()))
    try:
        commands.answer(take, lookups | dict.fromkeys(("help", "hint"), lambda: [_HELP]))
    except Back:
        if question.options[question.default].kind == "pass":
            club.answer(question.default)
    console.write()


def _send(passage: Passage) -> None:
    kind = "rules" if passage.style in (Style.DICE, Style.STAGE) else "story"
    text = f"{passage.speaker}: {passage.text}" if passage.speaker else passage.text
    jsonl.send({"event": "text", "text": text, "kind": kind, "speaker": None})


def _ask_a_program(club: Club, question: Question) -> None:
    line = _question_line(club, question)
    jsonl.send(line)
    try:
        answer = jsonl.read_answer()
        if answer.get("id") not in (None, line["id"]):
            raise Refused(f"That id is stale. The question in hand is {line['id']}.")
        if answer.get("undo") is True:
            raise Refused("What is said in the club can't be taken back.")
        club.answer(*jsonl.pick_in(answer))
    except (Refused, SaveError) as refusal:
        jsonl.send({"event": "refused", "why": str(refusal)})


def _question_line(club: Club, question: Question) -> Json:
    career = club.career
    moves = [
        {
            "label": f"{option.text} ({option.detail})" if option.detail else option.text,
            "words": option.limit > 0,
            "kind": option.kind,
        }
        | ({"option": option.id} if option.id else {})
        for option in question.options
    ]
    situation = repr((len(career.expeditions), len(career.told), question.kind, moves))
    return {
        # Above any id of a question in an expedition
        "id": 1 << 48 | zlib.crc32(situation.encode()),
        "decision": question.kind,
        "seat": 0,
        "question": question.text,
        "moves": moves,
        "default": question.default,
        "hint": question.default,
        "because": question.note or "It commits you to nothing.",
        "view": {"session": 0, "stage": None, "members": [], "hazard": None},
        "career": as_json(career),
    } | ({"rival": question.rival} if question.rival else {})
