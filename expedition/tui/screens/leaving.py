"""The questions asked before leaving would lose something. Each hands back 1 to leave."""

from expedition.tui.screens.ask import Choose
from expedition.tui.widgets.menu import Option


class LeaveUnsaved(Choose):
    def __init__(self, trouble: str) -> None:
        options = [
            Option("Stay", about="Put it right, and leave again. The game will then be saved."),
            Option("Leave, and lose what is not saved", key="y"),
        ]
        super().__init__("The game is not saved", options, note=trouble)


class GiveUpSeat(Choose):
    def __init__(self) -> None:
        options = [Option("No, carry on"), Option("Yes, give up my seat", key="y")]
        super().__init__("Leave the table?", options, note="Nothing is saved.")
