"""Who is at the table and where the party is: a strip in a small window, a column in a large."""

from collections.abc import Iterable

from textual.content import Content

from expedition.content.terms import Pool
from expedition.engine import tuning
from expedition.engine.member import Member
from expedition.engine.view import View
from expedition.host import reports
from expedition.narration import wording
from expedition.narration.grammar import capital
from expedition.tui.look import member_name
from expedition.tui.typesetting import NARROW, WIDE, apart, clickable, fit, rule, wrapped
from expedition.tui.widgets.canvas import Canvas
from expedition.tui.widgets.route import route_bar, route_chart, stage_chart

_POOLS = ("Da", "Ge", "In", "Ch", "Gr", "As")
LEAST_FOR_A_NAME = 12  # columns; in fewer, a name is cut with no room wasted on saying so


class Onlooking(Canvas):
    """Draws from a view. `you` is the seat at the keyboard, if there is one."""

    view: View | None = None
    you: int | None = None
    _gist: object = None

    def show(self, view: View, you: int | None) -> None:
        self.view, self.you = view, you
        if (gist := (self.gist(view), you)) != self._gist:
            self._gist = gist
            self.refresh()

    def gist(self, view: View) -> object:
        """What it draws, as values. While that stays the same, it is not drawn again."""
        return view.at, view.site, view.stages

    def draw(self, width: int, height: int) -> Iterable[Content]:
        return [] if self.view is None else self.draw_view(self.view, width, height)

    def draw_view(self, view: View, width: int, height: int) -> Iterable[Content]:
        raise NotImplementedError


def _score(view: View, member: Member) -> Content:
    ahead = all(member.acclaim > other.acclaim for other in view.members if other is not member)
    return Content.assemble(
        " ", (str(member.acclaim), "bold underline $primary" if ahead else "bold")
    )


def _feeling(member: Member, you: int | None) -> Content:
    if you is None or member.seat == you:
        return Content.styled("" if you is None else "you", "$quiet")
    regard, cause = member.regard[you], member.causes[you]
    colour = "$success" if regard > 0 else "$error" if regard < 0 else "$quiet"
    why = ""
    if cause is not None:
        # The latest cause may have pulled against the feeling, so it shows which way.
        named = wording.CAUSES[cause].removeprefix("an ").removeprefix("a ")
        pull = tuning.FEELINGS.get(cause, 0)  # some go either way
        why = f" {'↑' if pull > 0 else '↓' if pull < 0 else '·'}{named}"
    return Content.assemble((wording.REGARD[regard], colour), (why, "$quiet"))


def _standing(view: View) -> object:
    members = [
        (m.acclaim, m.regard, m.causes, m.pools, wording.conditions(m)) for m in view.members
    ]
    return members, reports.party_conditions(view)


class Masthead(Onlooking):
    def gist(self, view: View) -> object:
        return view.session, view.at, [(stage.name, stage.short) for stage in view.stages]

    def draw_view(self, view: View, width: int, height: int) -> Iterable[Content]:
        session = f"Session {view.session}" if view.session else ""
        title = Content.assemble(("EXPEDITION", "bold $primary"), "  " * bool(session), session)
        if width < NARROW - 2 and session:
            title = Content.styled(session, "bold $primary")
        route = clickable(route_bar(view, width - title.cell_length - 2), "m")
        return [apart(title, route, width)]


class Seats(Onlooking):
    """In a narrow window it has no row for feelings, and conditions are set into its edge."""

    stands_for = "s"

    def gist(self, view: View) -> object:
        return _standing(view)

    @property
    def rows(self) -> int:
        width = self.app.size.width
        return 0 if width >= WIDE else 2 if width < NARROW else 3

    def draw_view(self, view: View, width: int, height: int) -> Iterable[Content]:
        cell = (width + 1) // len(view.members) - 1
        rows = [Content(" ").join(_scored(view, member, cell) for member in view.members)]
        troubles = list(reports.party_conditions(view))
        if height > 2:
            rows.append(Content(" ").join(self._note(member, cell) for member in view.members))
        elif self.you is not None:
            troubles[:0] = wording.conditions(view.members[self.you])
        title = Content.styled(capital(_as_many_as_fit(troubles, width - 6, ", ")), "$error")
        return [*rows, rule(width, title if troubles else None)]

    def _note(self, member: Member, cell: int) -> Content:
        note = _feeling(member, self.you)
        if conditions := list(wording.conditions(member)):
            # With no room for both, a condition matters more than a feeling or its cause.
            ailing = Content.styled(_as_many_as_fit(conditions, cell, ","), "bold $error")
            feeling = note.split(" ")[0]
            both = feeling + ailing.pad_left(bool(feeling))
            note = both if both.cell_length <= cell else ailing
        elif note.cell_length > cell:
            note = note.split(" ")[0]
        return fit(note.pad_left(2 * (note.cell_length <= cell - 2)), cell)


def _scored(view: View, member: Member, cell: int) -> Content:
    name, score = member_name(member.seat, member.short), _score(view, member)
    room = cell - score.cell_length
    if name.cell_length > room and cell < LEAST_FOR_A_NAME:
        name = (name[:1] + name[2:]).truncate(room)
    return fit(fit(name, min(name.cell_length, room)) + score, cell)


def _as_many_as_fit(names: list[str], width: int, joint: str) -> str:
    """Whole words only, and then a count of the rest."""
    ways = (
        joint.join(names[:count]) + f" +{len(names) - count}" * (count < len(names))
        for count in range(len(names), 0, -1)
    )
    return next((way for way in ways if len(way) <= width), f"{len(names)} ills")


class Company(Onlooking):
    """The members at length, beside the story."""

    stands_for = "s"

    def gist(self, view: View) -> object:
        return _standing(view), view.at, view.stages[view.at : view.at + 1]

    def draw_view(self, view: View, width: int, height: int) -> Iterable[Content]:
        lines = []
        for member in view.members:
            score = _score(view, member) + Content.styled(" Acclaim", "$quiet")
            lines.append(apart(member_name(member.seat, member.short), score, width))
            pools = zip(_POOLS, [member.pools[pool] for pool in Pool], strict=True)
            lines += [
                fit(_feeling(member, self.you).pad_left(2), width),
                Content.styled("".join(f"  {name}{dice}" for name, dice in pools), "$quiet"),
                Content.styled(f"  likes {member.taste}", "$quiet"),
            ]
            lines += _explained(wording.conditions(member), width)
            lines.append(Content())
        lines += _explained(reports.party_conditions(view), width)
        if len(lines) > height:
            lines = [line for line in lines if line.plain.strip()]
        here = stage_chart(view, view.at, width, notes=False) if view.at >= 0 else []
        fits = len(lines) + len(here) < height and not self.screen.has_class("-grand")
        below = [clickable(line, "m") for line in (rule(width), *here)] if fits and here else []
        return lines + below


def _explained(conditions: dict[str, str], width: int) -> list[Content]:
    notes = (
        Content.assemble((capital(name), "bold $error"), (f": {meaning}", "$quiet"))
        for name, meaning in conditions.items()
    )
    return [line.pad_left(2) for note in notes for line in wrapped(note, width - 2)]


class Itinerary(Onlooking):
    """The map, beside the story in a very large window."""

    stands_for = "m"

    def draw_view(self, view: View, width: int, height: int) -> Iterable[Content]:
        lines = route_chart(view, width, notes=False)
        here = next((row for row, line in enumerate(lines) if "▸" in line.plain), 0)
        first = max(0, min(here - height // 3, len(lines) - height))
        return lines[first:]


class Divider(Canvas):
    def draw(self, width: int, height: int) -> Iterable[Content]:
        return [Content.styled("│", "$rule")] * height
