"""Every command, and every flow through each front end, on a usual input and on ten times as much.

The inputs are a scenario, a folder of saves and a career. Times are processor time in this process,
the least of a few tries, so they leave out starting Python: `screen_speed` has that. `serve` and
the kiosk run until they are stopped, and have benchmarks of their own.

Run: python -m benchmarks.every_command
"""

import asyncio
import json
import re
import shutil
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from expedition.cli import COMMANDS
from expedition.content.catalog import scenario_paths
from expedition.flows.dialogue import Dialogue
from expedition.flows.title import title
from expedition.host.asking import Prompt
from tests.support import careers
from tests.support.commands import ENTERS, defaults, run
from tests.support.hosting import begun, jungle, play
from tests.support.screen import sitting

SAVES, EXPEDITIONS = 5, 2  # in the usual input
TRIES, WORTH_REPEATING = 3, 0.15  # seconds
LINES = {
    "play --plain": "play --plain --scenario own --seed 1 --no-save",
    "play --jsonl": "play --jsonl --scenario own --seed 1 --no-save",
    "play --career": "play --career ada --jsonl",
    "resume": "resume trip-0 --plain",
    "watch": "watch --plain --scenario own --seed 1",
    "demo": "demo --plain --scenario own --seed 1",
    "saves": "saves",
    "scenarios": "scenarios",
    "career list": "career list",
    "career show": "career show ada",
    "career gallery": "career gallery",
    "export": "export trip-0 --format html",
    "export --career": "export --career ada --format html",
    "check": "check own",
    "rehearse": "rehearse own demo",
    "simulate": "simulate --scenario own -n 4 --jobs 1",
    "report": "report own -n 8",
    "pack": "pack own -o {out}/own.zip",
    "install": "install {out}/own.zip --replace",
    "uninstall": "uninstall own",
    "new-scenario": "new-scenario {out}/new",
    "manual": "manual",
    "schema": "schema",
}
# The ids of the choices that lead there from the title
FLOWS = {
    "the title": (),
    "planning": ("new", "scenario", "own", "rivals"),
    "making a member": ("new", "begin", "build"),
    "past expeditions": ("campaigns",),
    "resuming": ("continue",),
    "the club": ("career", "ada", "resume"),
    "the gallery": ("gallery",),
    "the rules": ("rules",),
    "the settings": ("settings",),
}


def lay_in(folder: Path, times: int) -> None:
    own = shutil.copytree(scenario_paths()["jungle"], folder / "scenarios" / "own")
    main = own / "scenario.toml"
    main.write_text(re.sub(r'(?m)\A((?:.*\n)*?)id = "jungle"', r'\1id = "own"', main.read_text()))
    hazards = [
        entry
        for file in own.glob("route/*.toml")
        for entry in re.split(r"(?m)^(?=\[\[\w+\]\])", file.read_text())
        if entry.startswith("[[hazard]]")
    ]
    # Enough copies of the route's hazards to make the whole so many times the size
    whole = sum(file.stat().st_size for file in own.rglob("*.toml"))
    for copy in range((times - 1) * whole // len("".join(hazards))):
        text = re.sub(r'(?m)^(id|title) = "(.*)"', rf'\1 = "\2-{copy}"', "".join(hazards))
        (own / f"more-{copy}.toml").write_text(text)
    club = careers.founded(folder)
    for number in range(EXPEDITIONS * times):
        careers.expedition(club, number)
    # So that both careers open at the commissions, which load scenarios
    careers.settle(club)
    club.close()
    for finished in folder.glob("ada-*"):
        finished.unlink()
    host = begun(folder, "trip-0", scenario=jungle())
    play(host, until=lambda prompt: prompt.view.session == 3)
    host.close()
    for copy in range(1, SAVES * times):
        shutil.copy(folder / "trip-0.json", folder / f"trip-{copy}.json")


def command(line: str, folder: Path) -> None:
    out = folder.parent / "out"
    out.mkdir(exist_ok=True)
    shutil.rmtree(out / "new", ignore_errors=True)
    words = line.format(out=out).split()
    if line.startswith("play --jsonl"):
        how = {"reply": lambda said: json.dumps(defaults(json.loads(said.splitlines()[-1])))}
    else:
        how = {"typed": ENTERS * (words[0] in ("play", "demo") and "--plain" in words)}
    result = run(*words, "--saves", folder, **how)
    assert result.code == 0, (line, result.err, result.out[-500:])


def picks_for(ids: tuple[str, ...], folder: Path) -> list[int]:
    dialogue, picks = Dialogue(title(folder)), []
    for id in ids:
        assert isinstance(dialogue.step, Prompt)
        picks.append([choice.id for choice in dialogue.step.choices].index(id))
        dialogue.answer(picks[-1])
    dialogue.close()
    return picks


def in_plain_text(picks: list[int], folder: Path) -> None:
    typed = "".join(f"{pick + 1}\n" for pick in picks)
    assert run("--plain", "--saves", folder, typed=typed).code == 0


def in_json_lines(picks: list[int], folder: Path) -> None:
    typed = "".join(json.dumps({"pick": pick}) + "\n" for pick in picks)
    assert run("--jsonl", "--saves", folder, typed=typed).code == 0


def on_the_screen(picks: list[int], folder: Path) -> None:
    async def choose() -> None:
        async with sitting(folder) as player:
            for pick in picks:
                player.app.screen.menu.highlighted = pick
                await player.press("enter")
            await player.text()

    asyncio.run(choose())


def seconds(act: Callable[[], None], *, once: bool = False) -> float:
    times: list[float] = []
    while not times or (len(times) < TRIES and times[-1] < WORTH_REPEATING and not once):
        began = time.process_time()
        act()
        times.append(time.process_time() - began)
    return min(times)


def measures(folder: Path) -> Iterator[tuple[str, float]]:
    for name, ids in FLOWS.items():
        picks = picks_for(ids, folder)
        for front_end in (on_the_screen, in_plain_text, in_json_lines):
            how = front_end.__name__.replace("_", " ")
            yield f"{name}, {how}", seconds(partial(front_end, picks, folder))
    for name, line in LINES.items():
        yield f"`{name}`", seconds(partial(command, line, folder), once=name == "uninstall")


def main() -> None:
    untimed = set(COMMANDS) - {line.split()[0] for line in LINES.values()} - {"serve"}
    assert not untimed, f"Add {untimed} to LINES."
    with tempfile.TemporaryDirectory() as one, tempfile.TemporaryDirectory() as other:
        folders = Path(one, "saves"), Path(other, "saves")
        for folder, times in zip(folders, (1, 10), strict=True):
            lay_in(folder, times)
        print("| | Usual | Tenfold | Ratio |\n|---|--:|--:|--:|")
        for (name, usual), (_, tenfold) in zip(*map(measures, folders), strict=True):
            cells = f"{usual * 1000:.0f} ms | {tenfold * 1000:.0f} ms | {tenfold / usual:.1f}×"
            print(f"| {name} | {cells} |", flush=True)


if __name__ == "__main__":
    main()
