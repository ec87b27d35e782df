"""One hazard's text, laid out for its author to read."""

from expedition.content.lines import parse_line, parse_telling
from expedition.content.loading import lounge
from expedition.content.model import Hazard, Scenario
from expedition.content.terms import STATS
from expedition.engine.game import Game
from expedition.engine.state import Setup
from expedition.engine.tale import Tale
from expedition.narration import wording
from expedition.narration.memory import Memory
from expedition.narration.narrator import Narrator


def preview(scenario: Scenario, hazard: Hazard) -> list[str]:
    """Lines to print, with two of the lounge's rivals standing in for `who` and `other`."""
    state = Game.new(scenario, Setup(seed=0, sheets=lounge().rivals[:3])).state
    state.tale = Tale(hazard=hazard, slot=None, narrator=0, teller=0)
    narrator = Narrator(scenario, lounge(), state, Memory())
    scene = narrator.scene(0, 1)

    def write(text: str) -> str:
        return narrator.book.write(text, scene)

    def endings(written: str) -> list[str]:
        telling = parse_telling(parse_line(written).text)
        tones = {"plain": telling.plain, telling.taste: telling.flourish, "barb": telling.barb}
        return [
            f"  {tone}: {write(f'{telling.opening} {ending}'.strip())}"
            for tone, ending in tones.items()
            if ending
        ]

    lines = [f"{hazard.title} ({', '.join(hazard.themes)})", ""]
    lines += [f"From {d10s}d10: {write(text)}" for d10s, text in enumerate(hazard.frame, 1)]
    for stat in STATS:
        rating = wording.RATINGS[hazard.rating(stat)]
        lines += ["", f"{stat.title()} ({rating}) {hazard.ways.get(stat, '')}".strip()]
        feats = [line for feat in hazard.feats.get(stat, ()) for line in endings(feat)]
        lines += feats or ["  (the lounge's lines for this theme)"]
    for number, complication in enumerate(hazard.complications, 1):
        lines += ["", f"Complication {number}", *endings(complication)]
    if hazard.clincher:
        lines += ["", "Clincher", *endings(hazard.clincher)]
    lines += ["", *(f"Lacked: {write(lack)}" for lack in hazard.lacked)]
    return [*lines, f"Escape: {write(hazard.escape)}"] if hazard.escape else lines
