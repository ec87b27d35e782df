"""Each rival's arc: three talks, and an ending that comes by post."""

from expedition.career.model import Career, Passage, Standing
from expedition.career.pen import Pen, lot
from expedition.career.writing import ALONE, Answer, Talk, part_of
from expedition.narration.paragraph import Style

TALKS_AN_EXPEDITION = 2
TRUST_TO_BE_HEEDED = 1


def next_talk(career: Career, rival: str) -> Talk | None:
    talks = part_of(rival).talk[len(career.rivals[rival].answers) :]
    return talks[0] if talks else None


def on_offer(career: Career, talk: Talk) -> list[Answer]:
    """Shuffled, since the wisest is written first; but Enter's stays last."""
    return [*sorted(talk.answers[:-1], key=lambda each: lot(career, each.id)), talk.answers[-1]]


def reply(career: Career, rival: str, answer: Answer) -> list[Passage]:
    done = Passage(Style.CHAIR, f"You {answer.label[0].lower()}{answer.label[1:]}.")
    return [done, *Pen(career).scene(rival, answer.reply)]


def confidants(career: Career, party: list[str]) -> list[str]:
    """Those of the party with something still to say, the furthest on first."""
    talking = [id for id in party if not career.rivals[id].dead and next_talk(career, id)]
    return sorted(talking, key=lambda id: -len(career.rivals[id].answers))


def _answers(rival: str, standing: Standing) -> list[Answer]:
    given = zip(part_of(rival).talk, standing.answers, strict=False)
    return [answer for talk, id in given for answer in talk.answers if answer.id == id]


def trust(rival: str, standing: Standing) -> int:
    return sum(answer.trust for answer in _answers(rival, standing))


def ending_due(career: Career, rival: str) -> str:
    """How the arc ends, once its talks are over and until its letter has come."""
    standing = career.rivals[rival]
    if not standing.answers or standing.ending or standing.dead or next_talk(career, rival):
        return ""
    urged = [answer.ending for answer in _answers(rival, standing) if answer.ending]
    return urged[-1] if urged and trust(rival, standing) >= TRUST_TO_BE_HEEDED else ALONE
