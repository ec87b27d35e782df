"""Telling the table's own plot: Desires, favourites, the pact and the vote of thanks."""

from expedition.engine import events as e
from expedition.narration.narrator import Narrator
from expedition.narration.scenes.dispatch import tell


@tell.register
def _(event: e.DesiresDeclared, n: Narrator) -> None:
    for seat, sheet in enumerate(n.state.setup.sheets):
        if sheet.desire:
            n.note(f"{n.name(seat)} wants {sheet.desire}.")


@tell.register
def _(event: e.FindsChanged, n: Narrator) -> None:
    n.log(f"{n.name(event.seat)}'s finds: {event.finds}.")


@tell.register
def _(event: e.FavouriteChanged, n: Narrator) -> None:
    favourite = "nobody" if event.favourite is None else n.name(event.favourite)
    n.log(f"{n.name(event.seat)} now favours {favourite}.")


@tell.register
def _(event: e.PactChanged, n: Narrator) -> None:
    n.note(f"{n.name(event.bargain.rival)}'s pact is {event.bargain.state}.")


@tell.register
def _(event: e.PactTested, n: Narrator) -> None:
    manner = "avoids" if event.sign else "catches"
    n.chair(f"{n.name(event.bargain.rival)} {manner} {n.name(event.bargain.person)}'s eye.")


@tell.register
def _(event: e.Thanked, n: Narrator) -> None:
    n.note(f"{n.name(event.seat)} moves a vote of thanks to {n.name(event.favourite)}.")
