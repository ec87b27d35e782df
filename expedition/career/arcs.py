"""Each rival's arc: three talks, and an ending that comes by post."""

from expedition.career.model import Career, Standing
from expedition.career.writing import ALONE, Answer, Talk, part_of

TALKS_AN_EXPEDITION = 2
TRUST_TO_BE_HEEDED = 1


def next_talk(career: Career, rival: str) -> Talk | None:
    talks = part_of(rival).talk[len(career.rivals[rival].answers) :]
    return talks[0] if talks else None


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
