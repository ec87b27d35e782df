"""Write the manual's screenshots from the real game: python -m tools.screenshots"""

import asyncio
import os
import re
import tempfile
from pathlib import Path

from tests.support.pictures import posed

IMAGES = Path(__file__).parents[1] / "docs" / "images"
SHOWN = ("telling", "wide", "narrow", "map", "paper")


async def shoot(name: str) -> str:
    with tempfile.TemporaryDirectory() as folder:
        app, size, pose = posed(name, Path(folder))
        async with app.run_test(size=size) as pilot:
            await pose(pilot)
            svg: str = app.export_screenshot()
    # The reader's own monospaced font will do, so the picture asks no other host for one.
    svg = re.sub(r"@font-face \{.*?\}\s*", "", svg, flags=re.DOTALL)
    return svg.replace("Fira Code, monospace", "'DejaVu Sans Mono', Menlo, Consolas, monospace")


if __name__ == "__main__":
    os.environ["COLORTERM"] = "truecolor"
    IMAGES.mkdir(exist_ok=True)
    for name in SHOWN:
        (IMAGES / f"{name}.svg").write_text(asyncio.run(shoot(name)), encoding="utf-8")
