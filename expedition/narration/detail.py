"""How much is told. The demo, the `talk` setting and the memoir share this scale."""

from enum import IntEnum


class Detail(IntEnum):
    """Each level tells all that the one before it does."""

    SKETCH = 0  # the demo: the player's own tales, the plot and the score
    BRIEF = 1  # the story without its small talk, as in the memoir
    USUAL = 2
    FULL = 3
    LOG = 4  # no table is told this much: it is for the dice log

    @classmethod
    def named(cls, setting: str) -> "Detail":
        return cls[setting.upper()]
