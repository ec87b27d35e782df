"""Pins the present formats: their schemas, stored saves and career, and the example campaign.

A format's stored saves are made once and kept for good, to show that later releases open them. So
this makes only the files that are missing, and adds new fields to the schema. Until a format has
been released, `--again` makes everything of it afresh.
"""

import argparse
import gzip
import shutil
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from expedition.career import store
from expedition.career.club import Club
from expedition.career.model import SEASON, Career, Chapter
from expedition.content.catalog import find_scenario
from expedition.content.loading import load_scenario, lounge
from expedition.content.model import Scenario
from expedition.engine.phases import Phase
from expedition.engine.terms import Length
from expedition.flows.sitting import Sitting
from expedition.host.campaign import Campaign, Draft
from expedition.host.opening import Keeping, open_new
from expedition.host.seating import Plan
from expedition.storage.folder import CAREERS
from expedition.storage.saves import EXAMPLES, FORMAT, Summary
from tools import schema

ROOT = Path(__file__).resolve().parent.parent
STORED = ROOT / "tests" / "saves" / f"format-{FORMAT}"
EXAMPLE = ROOT / "saves" / EXAMPLES / "at-the-cliffhanger.json"
SCHEMAS = ROOT / "tests" / "saves" / "schemas"
CAREER = {"career": Career, "chapter": Chapter}
SAVE = {"summary": Summary, "campaign": Campaign}
SEEDS = range(1, 100)

Moment = Callable[[Sitting], object]


def at(phase: Phase) -> Moment:
    return lambda host: host.table.game.state.phase is phase


def mid_hazard(host: Sitting) -> object:
    tale = host.table.game.state.tale
    return at(Phase.TELLING)(host) and tale and tale.told


def mid_wager(host: Sitting) -> object:
    return at(Phase.WAGER)(host) and host.table.game.state.stakes


def cliffhanger(host: Sitting) -> object:
    return at(Phase.RECESS)(host) and host.table.game.state.session == 2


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
            host = Sitting.at_one_keyboard(
                open_new(Plan(scenario=scenario, seed=seed), Keeping(Path(folder), str(seed)))
            )
            host.begin()
            while host.prompt and not moment(host):
                host.answer(host.hint()[0])
            if mid_hazard(host) and host.prompt:
                pick = next(i for i, choice in enumerate(host.prompt.choices) if choice.limit)
                host.table.campaign.draft = Draft(
                    seconds=12.5, words="Whereupon the ro", choice=pick
                )
                host.table.save()
            host.table.close()
            if moment(host):
                return (Path(folder) / f"{seed}.json").read_bytes()
    raise SystemExit("No game came to one of the moments.")


def make(path: Path, moment: Moment, scenario: Scenario, *, again: bool) -> None:
    if path.exists() and not again:
        print(f"Kept {path.relative_to(ROOT)}")
        return
    data = save_at(moment, scenario)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(gzip.compress(data, mtime=0) if path.suffix == ".gz" else data)
    print(f"Made {path.relative_to(ROOT)}")


def make_career(scenario: Scenario, *, again: bool) -> None:
    """A season and its election, and the next expedition begun."""
    path = STORED.with_name(f"career-{store.FORMAT}.zip")
    if path.exists() and not again:
        print(f"Kept {path.relative_to(ROOT)}")
        return
    with TemporaryDirectory() as folder:
        club = Club.found(Path(folder), "stored", lounge().members[0])
        for seed in range(SEASON + 1):
            club.prefer(Plan(scenario=scenario, seed=seed, length=Length.SHORT), only_there=True)
            while not club.is_away:
                club.enter()
                club.answer(0)
            host = Sitting.at_one_keyboard(club.expedition())
            host.begin()
            while host.prompt and seed < SEASON:
                host.answer(host.hint()[0])
            host.table.close()
            club.come_home()
        club.close()
        shutil.make_archive(str(path.with_suffix("")), "zip", folder, CAREERS)
    print(f"Made {path.relative_to(ROOT)}")


def pin(name: str, roots: dict[str, object], *, again: bool) -> None:
    path, present = SCHEMAS / f"{name}.json", schema.schema_of(roots)
    if path.exists() and not again and (lost := schema.losses(schema.read(path), present)):
        raise SystemExit("\n".join([*lost, "That needs a new format: see docs/saves.md."]))
    schema.write(path, present)
    print(f"Pinned {path.relative_to(ROOT)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--again", action="store_true", help="only before the format's release")
    again = parser.parse_args().again
    pin(f"save-{FORMAT}", SAVE, again=again)
    pin(f"career-{store.FORMAT}", CAREER, again=again)
    jungle = find_scenario("jungle")
    # A save holds its scenario, so all but one are of the small one that `new-scenario` writes.
    small = load_scenario(ROOT / "expedition" / "content" / "template.toml")
    for name, moment in MOMENTS.items():
        scenario = jungle if moment is cliffhanger else small
        make(STORED / f"{name}.json.gz", moment, scenario, again=again)
    make_career(small, again=again)
    make(EXAMPLE, cliffhanger, jungle, again=again)


if __name__ == "__main__":
    main()
