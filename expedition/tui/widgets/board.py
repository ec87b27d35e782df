"""The table during a hazard: the hand, the pips against the total, and the sand."""

from collections import Counter
from collections.abc import Iterable

from textual.content import Content

from expedition.content.terms import Fee
from expedition.engine.phases import Phase
from expedition.engine.tale import HOURGLASS, Tale
from expedition.engine.view import View
from expedition.host import reports
from expedition.host.picker import Aim
from expedition.narration.grammar import capital
from expedition.tui.look import member_name
from expedition.tui.typesetting import NARROW, clickable, rule, side_by_side, wrapped
from expedition.tui.widgets import art
from expedition.tui.widgets.canvas import Canvas

LARGE_HEIGHT = 34  # of a window with room for pips on the dice
FRAMES = 9
BAR, NARROW_BAR = 14, 6
GAUGES, GLASS = 36, 7


class Board(Canvas):
    def __init__(self) -> None:
        super().__init__()
        self.view: View | None = None
        self.aim = Aim()
        self.spent: float | None = None  # real seconds, while they are being counted
        self.frames = 0  # left of the present animation
        self._settled: Counter[int] = Counter()  # the dice that are not tumbling
        self._sliding = False

    def show(self, view: View, *, animate: bool = False) -> None:
        old, tale = self.view.tale if self.view else None, view.tale
        self.view, self.frames = view, 0
        if animate and tale and old:
            self._settled = Counter(old.hand)
            self._sliding = len(tale.told) > len(old.told)
            self.frames = FRAMES * (self._sliding or len(tale.hand) > len(old.hand))
        self.styles.height = rows = self.rows_for(view)
        if rows:
            self.refresh()

    def take_aim(self, aim: Aim) -> None:
        if aim != self.aim:
            self.aim = aim
            self.refresh()

    def run_sand(self, spent: float | None) -> None:
        if spent != self.spent:
            self.spent = spent
            self.refresh()

    @staticmethod
    def shows(view: View) -> bool:
        """From the rolling of a hand, until the outcome has been told."""
        tale, just_closed = view.tale, view.phase in (Phase.WEIGHING, Phase.TIME_OUT)
        return bool(tale and (tale.hand or tale.told) and (tale.outcome is None or just_closed))

    @property
    def _narrow(self) -> bool:
        return self.app.size.width < NARROW

    @property
    def _large(self) -> bool:
        return self.app.size.height >= LARGE_HEIGHT and not self._narrow

    def rows_for(self, view: View) -> int:
        if not self.shows(view):
            return 0
        return (6 if self._large or self._narrow else 4) + len(self._kitty(view))

    def _kitty(self, view: View) -> list[Content]:
        note = reports.kitty_note(view)
        at_stake = view.tale is not None and view.tale.kitty > 0
        width = min(NARROW, self.app.size.width) - 2
        return wrapped(note, width, "bold $primary" if at_stake else "$quiet") if note else []

    def draw(self, width: int, height: int) -> Iterable[Content]:
        # A click can ask for a line before the board has been shrunk away.
        if self.view is None or (tale := self.view.tale) is None or not self.shows(self.view):
            return []
        teller = self.view.members[tale.teller]
        how = " + ".join(pool.title() for pool in (tale.stat, tale.kit) if pool)
        title = Content.assemble(
            (capital(tale.hazard.title), "bold"),
            "  ",
            member_name(teller.seat, teller.short),
            (f", {how}" if how else "", "$quiet"),
            (f"  purse {tale.purse}" * bool(tale.purse), "$primary"),
        )
        if self._narrow:
            title = member_name(teller.seat, capital(tale.hazard.title))
            *gauges, told = self._gauges(tale, NARROW_BAR)
            hand = [*self._hand(tale, width, large=False), Content()][:3]
            table = [*hand, gauges[0] + told, *gauges[1:], Content()][:5]
        else:
            large, room = self._large, width - GAUGES - GLASS
            gauges = [Content()] * large + self._gauges(tale, BAR)
            glass = self._glass(tale, large=large) if self.view.session else []
            hand = self._hand(tale, room, large=large)
            table = side_by_side(hand, side_by_side(glass, gauges, GLASS), room)
            table += [Content()] * ((5 if large else 3) - len(table))
        return [rule(width, title), *table, *self._kitty(self.view)]

    def _hand(self, tale: Tale, room: int, *, large: bool) -> list[Content]:
        if not tale.hand and not tale.free_hand:
            return [Content(), Content.styled("  No dice left in hand.", "$quiet")]
        count = len(tale.hand) + len(tale.free_hand)
        large = large and (len(set(tale.hand)) + len(tale.free_hand)) * 9 <= room
        crowded = count * (9 if large else 5) > room
        groups = Counter(tale.hand).items() if crowded else [(face, 1) for face in tale.hand]
        settled, chosen, dice = Counter(self._settled), self.aim.face, []
        for index, (face, copies) in enumerate(groups):
            tumbling = self.frames and not self._sliding and settled[face] < copies
            settled[face] -= copies
            shown = (face + index + self.frames // 2 * 5) % 6 + 1 if tumbling else face
            over, under = f"×{copies}" * (copies > 1), self.aim.awards.get(face, "")
            drawn = art.die(shown, large=large, chosen=face == chosen, over=over, under=under)
            dice.append([clickable(row, str(face)) for row in drawn])
            chosen = None if face == chosen else chosen
        for face in tale.free_hand:
            drawn = art.die(face, large=large, chosen=False, under="free" if large else "fr.")
            dice.append([clickable(row, "e") for row in drawn])
        return [Content().join(rows) for rows in zip(*dice, strict=True)]

    def _sand(self, tale: Tale) -> float:
        return max(0, tale.sand - tale.elapsed - (self.spent or 0))

    def _glass(self, tale: Tale, *, large: bool) -> list[Content]:
        falling = None if self.spent is None else int(self.spent * 2)
        return art.hourglass(self._sand(tale) / HOURGLASS, falling, large=large)

    def _gauges(self, tale: Tale, bar: int) -> list[Content]:
        face, total = self.aim.face or 0, tale.total
        pips = art.bar(
            bar, (tale.pips / total, "█", "$success"), ((tale.pips + face) / total, "▒", "$success")
        )
        lines = [Content.assemble((" Pips ", "$quiet"), pips, (f" {tale.pips} of {total}", "bold"))]
        if self.view is not None and self.view.session:
            sand = self._sand(tale)
            after = max(0, min(sand, tale.sand - self.aim.price))
            colour = "$error" if sand < 60 else "$primary"
            glass = art.bar(bar, (after / HOURGLASS, "█", colour), (sand / HOURGLASS, "▒", colour))
            then = f", then {after:.0f}s" if self.aim.price else ""
            lines.append(
                Content.assemble(
                    (" Sand ", "$quiet"), glass, (f" {sand:.0f}s", "bold"), (then, "$quiet")
                )
            )
        return [*lines, self._told(tale)]

    def _told(self, tale: Tale) -> Content:
        told = [Content.styled(f" {face} ", "bold $pip on $die") for face in tale.told]
        free = Content.styled("".join(f" +{face} free" for face in tale.free_told), "$quiet")
        if self.frames and self._sliding:
            # The die just told comes in from the hand's side of the table.
            return told[-1].pad_left((2 + 4 * len(told)) * (FRAMES - self.frames) // FRAMES)
        if self._narrow:
            return Content(" ") + Content("").join(told) + free
        pays = self.view.ruleset.pays if self.view else {}
        usual = Fee.TWO not in pays and Fee.FOUR not in pays
        hint = Content.styled(
            "  three dice pay best" * (usual and len(told) < 3 and not tale.free_told), "$quiet"
        )
        return Content.styled(" Told ", "$quiet") + Content(" ").join(told) + free + hint
