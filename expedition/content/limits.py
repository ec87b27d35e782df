"""Sizes past which input is refused."""

TELLING_LENGTH = 2_000
DRAFT_LENGTH = 20_000  # a telling that is still to be cut down
NAME_LENGTH = 60
FILE_BYTES = 5_000_000
SCENARIO_BYTES = 20_000_000
FILES = 20_000  # so that being given a whole disk is refused, not searched
FOLDER_DEPTH = 50
HEADINGS = 50_000  # in one file: ten for each hazard that a scenario may have
HAZARDS = 5_000
PHRASE_DEPTH = 20
SAVE_BYTES = 50_000_000


def over(size: int, what: str) -> str:
    return f"is over the limit of {size // 1_000_000} MB for {what}"
