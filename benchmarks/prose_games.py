"""Whole games played through the host, and what a reader would notice in them."""

import re
from collections import Counter
from collections.abc import Callable
from random import Random

from expedition.engine import moves as m
from expedition.engine.events import Event, Framed, Told
from expedition.host.prompts import TablePrompt
from expedition.host.seating import Plan, new_campaign
from expedition.narration.scenes.hazard import NO_CONSEQUENCE, STYMIED
from expedition.rivals.advice import advise
from tests.support.hosting import Keyboard

Player = Callable[[TablePrompt], tuple[int, str | None]]

LONG_SENTENCE = 6
RITUALS = (NO_CONSEQUENCE, STYMIED)
_SENTENCE_END = re.compile(r"""(?:(?<=[.!?])|(?<=[.!?]["']))\s+(?=["']?[A-Z])""")
_QUOTATION = re.compile(r'"[^"]*"')


def by_default(prompt: TablePrompt) -> tuple[int, None]:
    return prompt.default, None


def typist(words: str = "zork") -> Player:
    """Takes the defaults, and types something new wherever words are taken."""
    count = 0

    def answer(prompt: TablePrompt) -> tuple[int, str | None]:
        nonlocal count
        count += 1
        choice = prompt.choices[prompt.default]
        typed = f"{choice.offer.opening} {words} no{count}x".strip()
        return prompt.default, typed if choice.limit else None

    return answer


def at_random(seed: int, whim: float = 1) -> Player:
    """Takes advice, except for a share of moves in which any kind is as likely as another."""
    random = Random(seed)

    def answer(prompt: TablePrompt) -> tuple[int, None]:
        if random.random() >= whim:
            return prompt.index(advise(prompt.decision, prompt.view)[0]), None
        moves = [choice.move for choice in prompt.choices]
        kinds = [kind for kind in dict.fromkeys(map(type, moves)) if kind is not m.Adjourn]
        kind = random.choice(kinds)
        return random.choice([i for i, move in enumerate(moves) if type(move) is kind]), None

    return answer


def play_out(host: Keyboard, player: Player = by_default) -> list[Event]:
    news = host.begin()
    while host.prompt:
        news += host.answer(*player(host.prompt))
    return [each for each in news if isinstance(each, Event)]


def seated(plan: Plan) -> Keyboard:
    return Keyboard.at(new_campaign(plan))


def played(plan: Plan, player: Player = by_default) -> Keyboard:
    host = seated(plan)
    play_out(host, player)
    return host


def story(host: Keyboard) -> list[str]:
    return [paragraph.text for paragraph in host.records.story() if paragraph.is_story]


def sentences(paragraphs: list[str]) -> list[str]:
    return [sentence for text in paragraphs for sentence in _SENTENCE_END.split(text)]


def is_long(sentence: str) -> bool:
    return len(sentence.split()) >= LONG_SENTENCE


def repeats(host: Keyboard) -> list[str]:
    """Long sentences told twice, ritual phrases and quotations from the Minutes aside."""
    unquoted = [_QUOTATION.sub("Quote.", text) for text in story(host) if text not in RITUALS]
    told = Counter(filter(is_long, sentences(unquoted)))
    return [sentence for sentence, times in told.items() if times > 1]


def hazards_met(events: list[Event]) -> list[str]:
    """Those that are dealt. The plot brings on its own, as often as it is played that way."""
    hazards = [event.hazard for event in events if isinstance(event, Framed)]
    return [hazard.id for hazard in hazards if not (hazard.guarded or hazard.always)]


def returned(host: Keyboard) -> list[str]:
    """Typed entries of the Minutes that are in the story again after they were first said."""
    paragraphs = story(host)
    typed = {entry.words for entry in host.table.game.state.minutes if entry.typed}
    return [words for words in typed if sum(words in text for text in paragraphs) > 1]


def rivals_tellings(events: list[Event], persons: int = 1) -> list[str]:
    return [event.words for event in events if isinstance(event, Told) and event.seat >= persons]
