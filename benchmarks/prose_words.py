"""How much a standard game in plain mode has its player read and answer, on Enter alone.

Run: python -m benchmarks.prose_words [GAMES_A_SCENARIO]

Words are whatever white space parts, as `wc -w` counts them. Bookkeeping is every paragraph that
neither the Chair nor a member speaks, and the arithmetic beside a speech. The titles of sessions,
stages, scenes and hazards are story. Menus are what is left of the output: the questions, the
scores by source and the morning paper.
"""

import sys
import tempfile
from pathlib import Path
from statistics import mean
from typing import NamedTuple

from click.testing import CliRunner

from expedition.cli import expedition
from expedition.content.catalog import scenario_paths
from expedition.host.loading import load
from expedition.narration.paragraph import Mark, Style

MOST_WORDS, MOST_BOOKKEEPING, MOST_QUESTIONS = 9_500, 700, 50


class Count(NamedTuple):
    words: int
    bookkeeping: int
    story: int
    questions: int

    @property
    def menus(self) -> int:
        return self.words - self.bookkeeping - self.story


def one_game(scenario: str, seed: int) -> Count:
    with tempfile.TemporaryDirectory() as folder:
        command = f"play --plain --scenario {scenario} --seed {seed} --save it --saves".split()
        played = CliRunner().invoke(expedition, [*command, folder], input="\n" * 500)
        assert played.exit_code == 0, played.output[-500:]
        told = [p for p in load(Path(folder) / "it.json").story if not p.logged]
    story = bookkeeping = 0
    for paragraph in told:
        words = len(paragraph.text.split())
        bookkeeping += len(paragraph.spoken_aside.split())
        if paragraph.is_story or paragraph.style in (Style.SESSION, Style.STAGE):
            story += words
        else:
            title = len(paragraph.marked(Mark.TITLE).split())
            story, bookkeeping = story + title, bookkeeping + words - title
    return Count(len(played.output.split()), bookkeeping, story, played.output.count("\n> "))


def main(games: int) -> None:
    print(f"Mean (most) of {games} games. The aims are {MOST_WORDS:,} words,")
    print(f"{MOST_BOOKKEEPING} of them bookkeeping, and {MOST_QUESTIONS} questions.")
    print(" " * 10 + "".join(f"{name:>16}" for name in (*Count._fields, "menus", "games over")))
    for scenario in scenario_paths():
        counts = [one_game(scenario, seed) for seed in range(games)]
        columns = [[getattr(each, name) for each in counts] for name in (*Count._fields, "menus")]
        figures = "".join(f"{f'{mean(each):,.0f} ({max(each):,})':>16}" for each in columns)
        over = sum(
            c.words > MOST_WORDS or c.bookkeeping > MOST_BOOKKEEPING or c.questions > MOST_QUESTIONS
            for c in counts
        )
        print(f"{scenario:10}{figures}{over:16}", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 20)
