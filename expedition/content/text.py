"""Making typed text safe to store and show, without changing what it says."""

import re

_BREAKS = re.compile("\r\n|[\t\n\r\u2028\u2029]")
# Controls, the overrides that reorder a terminal's line, and surrogates, which JSON can't hold.
UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def clean(text: str) -> str:
    """The text on one line, less its control characters."""
    return UNPRINTABLE.sub("", _BREAKS.sub(" ", text)).strip()
