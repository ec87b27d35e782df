"""What takes a campaign, as plain JSON, from each format to the next.

A migration describes two formats that never change, so it uses nothing from the rest of the game.
"""

import re
from typing import Any

_DIE = re.compile(r"(free )?\[(\d+)\] (\d+) of (\d+)")


def from_format_1(campaign: Any) -> Any:
    """Format 1 kept a telling's die and the two halves of a session's title only as English."""
    for paragraph in campaign.get("story", ()):
        if die := _DIE.fullmatch(paragraph.get("aside", "")):
            paragraph.setdefault("die", [int(die[2]), int(die[3]), int(die[4]), bool(die[1])])
        text = paragraph["text"]
        if paragraph["style"] == "session" and (colon := text.find(": ")) > 0:
            paragraph.setdefault("spans", [[0, colon, "kicker"], [colon + 2, len(text), "title"]])
    return campaign
