"""How the operator has set the kiosk up."""

from dataclasses import dataclass

from expedition.content.model import Scenario
from expedition.engine.terms import Rules


@dataclass(frozen=True, kw_only=True)
class Booth:
    scenario: Scenario | None = None  # otherwise those that come with the game, in turn
    seed: int | None = None
    rules: Rules = Rules.HOUSE
    passphrase: str = ""
    # In seconds
    ask_after: float = 60
    clear_after: float = 20
    watch_for: float = 90
    roll_for: float = 20
    explain_for: float = 15  # that a game has been cleared
    apologise_for: float = 4


class Passphrase:
    """Listens to every key, but remembers no more than the start of the phrase itself."""

    def __init__(self, phrase: str) -> None:
        self._phrase, self._begun = phrase, ""

    def is_completed_by(self, character: str) -> bool:
        self._begun += character
        while not self._phrase.startswith(self._begun):
            self._begun = self._begun[1:]
        return bool(self._phrase) and self._begun == self._phrase
