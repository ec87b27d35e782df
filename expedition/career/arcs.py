"""Each rival's arc: three talks, and an ending that comes by post."""

from expedition.career.model import Career, Passage, Standing
from expedition.career.pen import Pen, lot
from expedition.career.writing import ALONE, Answer, Talk, part_of
from expedition.narration.paragraph import Style

TALKS_AN_EXPEDITION, TALKS_AT_CAMP = 3, 2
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
    """Those of the party with something still to say, the companion and the furthest on first."""
    talking = [id for id in party if not career.rivals[id].dead and next_talk(career, id)]
    return sorted(talking, key=lambda id: (id != career.companion, -len(career.rivals[id].answers)))


def talks_left(career: Career, rival: str) -> int:
    return max(0, len(part_of(rival).talk) - len(career.rivals[rival].answers))


def still_to_hear(career: Career, party: list[str], heard: list[str]) -> list[str]:
    """Who talks after the last toast. A companion has a second turn before a third has a first."""
    talking, talks = confidants(career, party), list[str]()
    unheard = [id for id in talking if id not in heard]
    for id in (*(id for id in talking if id == career.companion), *unheard, *talking):
        if talks.count(id) < talks_left(career, id):
            talks.append(id)
    return talks[: max(0, TALKS_AN_EXPEDITION - len(heard))]


def _answers(rival: str, standing: Standing) -> list[Answer]:
    given = zip(part_of(rival).talk, standing.answers, strict=False)
    return [answer for talk, id in given for answer in talk.answers if answer.id == id]


def trust(rival: str, standing: Standing) -> int:
    return sum(answer.trust for answer in _answers(rival, standing))


def advice(rival: str, standing: Standing) -> str:
    """The ending that the member urged, if any."""
    return "".join([each.ending for each in _answers(rival, standing) if each.ending][-1:])


def ending_due(career: Career, rival: str) -> str:
    """How the arc ends, once its talks are over and until its letter has come."""
    standing = career.rivals[rival]
    if not standing.answers or standing.ending or standing.dead or next_talk(career, rival):
        return ""
    heeded = trust(rival, standing) >= TRUST_TO_BE_HEEDED
    return advice(rival, standing) * heeded or ALONE
