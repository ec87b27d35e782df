"""Makes the stored saves of the present format, and the example campaign, by playing real games.

A format's stored saves are made once and kept for good, to show that later releases open them.
So this overwrites nothing: it makes only the files that are missing.
"""

import gzip
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from expedition.content.catalog import find_scenario
from expedition.content.loading import load_scenario
from expedition.content.model import Scenario
from expedition.engine.phases import Phase
from expedition.host.campaign import Draft
from expedition.host.host import Host
from expedition.host.opening import Keeping, open_new
from expedition.host.seating import Plan
from expedition.storage.saves import EXAMPLES, FORMAT

ROOT = Path(__file__).resolve().parent.parent
STORED = ROOT / "tests" / "saves" / f"format-{FORMAT}"
EXAMPLE = ROOT / "saves" / EXAMPLES / "at-the-cliffhanger.json"
SEEDS = range(1, 100)

Moment = Callable[[Host], object]


def at(phase: Phase) -> Moment:
    return lambda host: host.game.state.phase is phase


def mid_hazard(host: Host) -> object:
    tale = host.game.state.tale
    return at(Phase.TELLING)(host) and tale and tale.told


def mid_wager(host: Host) -> object:
    return at(Phase.WAGER)(host) and host.game.state.stakes


def cliffhanger(host: Host) -> object:
    return at(Phase.RECESS)(host) and host.game.state.session == 2


MOMENTS: dict[str, Moment] = {
    "research": at(Phase.RESEARCH),
    "mid-hazard": mid_hazard,
    "wager": mid_wager,
    "cliffhanger": cliffhanger,
    "camp": at(Phase.CAMP),
    "finished": at(Phase.ENDED),
}


def save_at(moment: Moment, scenario: Scenario) -> bytes:
    """From the first seed whose game, played on the Secretary's advice, comes to that moment."""
    with TemporaryDirectory() as folder:
        for seed in SEEDS:
            host = open_new(Plan(scenario=scenario, seed=seed), Keeping(Path(folder), str(seed)))
            host.begin()
            while host.prompt and not moment(host):
                host.answer(host.prompt.advice[0])
            if mid_hazard(host) and host.prompt:
                pick = next(i for i, choice in enumerate(host.prompt.choices) if choice.limit)
                host.campaign.draft = Draft(seconds=12.5, words="Whereupon the ro", choice=pick)
                host.save()
            host.close()
            if moment(host):
                return (Path(folder) / f"{seed}.json").read_bytes()
    raise SystemExit("No game came to one of the moments.")


def make(path: Path, moment: Moment, scenario: Scenario) -> None:
    if path.exists():
        print(f"Kept {path.relative_to(ROOT)}: delete it first to make it again.")
        return
    data = save_at(moment, scenario)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(gzip.compress(data, mtime=0) if path.suffix == ".gz" else data)
    print(f"Made {path.relative_to(ROOT)}")


def main() -> None:
    jungle = find_scenario("jungle")
    # A save holds its scenario, so all but one are of the small one that `new-scenario` writes.
    small = load_scenario(ROOT / "expedition" / "content" / "template.toml")
    for name, moment in MOMENTS.items():
        make(STORED / f"{name}.json.gz", moment, jungle if moment is cliffhanger else small)
    make(EXAMPLE, cliffhanger, jungle)


if __name__ == "__main__":
    main()
