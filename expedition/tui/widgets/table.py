"""Who is at the table and where the party is: a strip in a small window, a column in a large."""

from collections.abc import Iterable

from textual.content import Content

from expedition.engine import tuning
from expedition.engine.member import Member
from expedition.engine.view import View
from expedition.host import reports
from expedition.narration import wording
from expedition.narration.grammar import capital
from expedition.tui.look import member_name
from expedition.tui.widgets.canvas import Canvas, apart, clickable, fit, rule, wrapped
from expedition.tui.widgets.route import route_bar, route_chart, stage_chart


class Onlooking(Canvas):
    """Draws from a view. `you` is the seat at the keyboard, if there is one."""

    view: View | None = None
    you: int | None = None

    def show(self, view: View, you: int | None) -> None:
        self.view, self.you = view, you
        if self.display:
            self.refresh()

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
        why = f" {'↑' if tuning.FEELINGS[cause] > 0 else '↓'}{named}"
    return Content.assemble((wording.REGARD[regard], colour), (why, "$quiet"))


class Masthead(Onlooking):
    DEFAULT_CSS = "Masthead { dock: top; height: 1; padding: 0 1; background: $surface; }"

    def draw_view(self, view: View, width: int, height: int) -> Iterable[Content]:
        session = f"  Session {view.session}" if view.session else ""
        title = Content.assemble(("EXPEDITION", "bold $primary"), session)
        route = clickable(route_bar(view, width - title.cell_length - 2), "m")
        return [apart(title, route, width)]


class Seats(Onlooking):
    DEFAULT_CSS = "Seats { height: 3; padding: 0 1; }"

    def draw_view(self, view: View, width: int, height: int) -> Iterable[Content]:
        cell = (width + 1) // len(view.members) - 1
        names, notes = [], []
        for member in view.members:
            name, score = member_name(member.seat, member.short), _score(view, member)
            names.append(
                fit(fit(name, min(name.cell_length, cell - score.cell_length)) + score, cell)
            )
            note = _feeling(member, self.you)
            if conditions := ",".join(wording.conditions(member)):
                # With no room for both, a condition matters more than a feeling or its cause.
                ailing, feeling = Content.styled(conditions, "bold $error"), note.split(" ")[0]
                both = feeling + ailing.pad_left(bool(feeling))
                note = both if both.cell_length <= cell else ailing
            notes.append(fit(note.pad_left(2 * (note.cell_length <= cell - 2)), cell))
        party = ", ".join(reports.party_conditions(view))
        edge = rule(width, Content.styled(capital(party), "$error") if party else None)
        return [
            clickable(line, "s")
            for line in (Content(" ").join(names), Content(" ").join(notes), edge)
        ]


class Company(Onlooking):
    """The members at length, beside the story."""

    DEFAULT_CSS = "Company { width: 35; padding: 1 1 0 1; }"

    def draw_view(self, view: View, width: int, height: int) -> Iterable[Content]:
        lines = []
        for member in view.members:
            score = _score(view, member) + Content.styled(" Acclaim", "$quiet")
            lines.append(apart(member_name(member.seat, member.short), score, width))
            pools = "  ".join(
                f"{name}{dice}"
                for name, dice in zip(
                    ("Da", "Ge", "In", "Ch", "Gr", "As"), member.pools.values(), strict=True
                )
            )
            likes = Content.styled(f"likes {member.taste}", "$quiet")
            lines.append(fit(Content(" ").join([Content(" "), _feeling(member, self.you)]), width))
            lines += [Content.styled(f"  {pools}", "$quiet"), likes.pad_left(2)]
            lines += _explained(wording.conditions(member), width)
            lines.append(Content())
        lines += _explained(reports.party_conditions(view), width)
        if len(lines) > height:
            lines = [line for line in lines if line.plain.strip()]
        here = stage_chart(view, view.at, width, notes=False) if view.at >= 0 else []
        fits = len(lines) + len(here) < height and not self.screen.has_class("-grand")
        below = [clickable(line, "m") for line in (rule(width), *here)] if fits and here else []
        return [clickable(line, "s") for line in lines] + below


def _explained(conditions: dict[str, str], width: int) -> list[Content]:
    notes = (
        Content.assemble((capital(name), "bold $error"), (f": {meaning}", "$quiet"))
        for name, meaning in conditions.items()
    )
    return [line.pad_left(2) for note in notes for line in wrapped(note, width - 2)]


class Itinerary(Onlooking):
    """The map, beside the story in a very large window."""

    DEFAULT_CSS = "Itinerary { width: 49; padding: 1 1 0 1; }"

    def draw_view(self, view: View, width: int, height: int) -> Iterable[Content]:
        lines = route_chart(view, width, notes=False)
        here = next((row for row, line in enumerate(lines) if "▸" in line.plain), 0)
        first = max(0, min(here - height // 3, len(lines) - height))
        return [clickable(line, "m") for line in lines[first:]]


class Divider(Canvas):
    DEFAULT_CSS = "Divider { width: 1; height: 100%; }"

    def draw(self, width: int, height: int) -> Iterable[Content]:
        return [Content.styled("│", "$rule")] * height
