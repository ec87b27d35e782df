"""After a demo: thanks, the roll, the paper once more, and another game."""

from expedition.flows.booth import checked_initials, honour
from expedition.flows.sitting import Sitting
from expedition.host.asking import Label
from expedition.tui.kiosk.honours import RollOfHonour
from expedition.tui.kiosk.venue import Venue
from expedition.tui.screens.ask import Choose, Write
from expedition.tui.screens.paper import paper_screen

THANKS = "Thank you for playing"
SIGN = Label("Sign the roll of honour", about="Your initials, among today's explorers.")
READ = Label("Read the paper again")
AGAIN = Label("Play again", about="New hazards, and perhaps another country.")
LEAVE = Label("Leave the table")


class Afterwards:
    def __init__(self, app: Venue, sitting: Sitting) -> None:
        self.app, self.sitting = app, sitting
        self.you, self.won = sitting.view.me, 0 in sitting.records.winners
        verdict = "takes the laurels" if self.won else "retires"
        self.verdict = f"{self.you.name} {verdict} with {self.you.acclaim} Acclaim."

    async def run(self) -> bool:
        """True for another game. Enter alone never gets there, so it can't lose the paper."""
        app, note = self.app, self.verdict
        options = [SIGN, READ, AGAIN, LEAVE]
        while True:
            index = await app.show(Choose(THANKS, options, note=note))
            chosen = READ if index is None else options[index]
            if chosen is READ:
                await app.show(paper_screen(self.sitting.records.front_page()))
            elif chosen is SIGN:
                if await self._sign():
                    options.remove(SIGN)
            else:
                return chosen is AGAIN

    async def _sign(self) -> bool:
        note = f"{self.verdict} Type up to three initials. The roll keeps nothing else of yours."
        typed = await self.app.show(Write("Your initials", checked_initials, note=note))
        if typed is None:
            return False
        signed = honour(self.sitting, typed)
        self.app.roll.sign(signed)
        await self.app.show(RollOfHonour(self.app.roll.of(signed.day), signed))
        return True
