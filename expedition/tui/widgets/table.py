"""Who is at the table and where the party is: a strip in a small window, a column in a large."""

from collections.abc import Iterable
from math import ceil

from msgspec import structs
from textual.content import Content

from expedition.content.terms import Pool
from expedition.engine import tuning
from expedition.engine.member import Member
from expedition.engine.terms import PactState
from expedition.engine.view import TrackView, View
from expedition.host import affairs, reports
from expedition.narration import wording
from expedition.narration.grammar import capital
from expedition.tui.look import MARKS, member_name
from expedition.tui.typesetting import NARROW, WIDE, apart, clickable, fit, rule, wrapped
from expedition.tui.widgets.canvas import Canvas
from expedition.tui.widgets.route import route_bar, route_chart, stage_chart

_POOLS = ("Da", "Ge", "In", "Ch", "Gr", "As")
BAR, LOW_TRACK = 14, 3  # the most cells for a track, and the steps left at which it is drawn in red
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


def _notes(view: View, member: Member, you: int | None) -> list[Content]:
    """What is said under a member's name, the most needed first."""
    notes = [Content.styled(name, "bold $error") for name in wording.conditions(member)]
    # A newcomer hears of the vote of thanks at the first camp.
    if member.favourite is not None and (view.camped or not view.ruleset.gentle):
        mine = member.favourite == you
        whom = "you" if mine else view.members[member.favourite].short
        notes.append(Content.styled(f"vote: {whom}", "$success" if mine else "$quiet"))
    if member.finds or (member.has_desire and view.desires):
        finds = tuning.FINDS if member.has_desire else member.finds
        notes.append(Content.styled(f"Desire {finds}/{tuning.FINDS}", "$primary"))
    return notes


def _gauge(track: TrackView, most: int) -> Content:
    """Its bar follows its value: a store empties toward the limit, and a danger fills."""
    cells, colour = min(track.length, most), "$error" if track.left <= LOW_TRACK else "$primary"
    filled = ceil(cells * (track.value - min(track.start, track.limit)) / track.length)
    return Content.assemble(
        (f"{capital(track.name)} ", "bold"),
        ("■" * filled, colour),
        ("·" * (cells - filled) + " " * bool(cells), "$quiet"),
        (affairs.gauge(track).replace(" of ", "/"), f"bold {colour}"),
    )


def _peril_line(view: View, you: int | None, troubles: list[str], width: int) -> Content:
    """The peril and who would be censured for it, and then whatever else there is room for."""
    blame = affairs.blame(structs.replace(view, seat=you))
    censure = [Content.styled(f"censure: {blame}", "$error" if you in view.to_blame else "$quiet")]
    rest = [_gauge(track, 0) for track in view.tracks[1:]]
    rest += [Content.styled(name, "$error") for name in (*(r.name for r in view.rules), *troubles)]
    rest += [
        Content.styled(f"pact with {view.members[pact.rival].short}", "$primary")
        for pact in view.pacts
        if pact.state is PactState.MADE
    ]
    if view.peril is None:
        return _as_many_as_fit(rest, width)
    for most in (BAR, BAR // 2, 0):
        line = Content("  ").join([_gauge(view.peril, most), *censure * bool(blame)])
        if line.cell_length <= width:
            break
    else:
        # The name gives way to the figures.
        cut = line.cell_length - width + 1
        name = len(view.peril.name)
        return line[: max(3, name - cut)] + Content("…") + line[name:]
    more = _as_many_as_fit(rest, width - line.cell_length - 2)
    return line + more.pad_left(2 * bool(more))


def _standing(view: View) -> object:
    members = [
        (m.acclaim, m.regard, m.causes, m.pools, m.favourite, m.finds, wording.conditions(m))
        for m in view.members
    ]
    table = view.tracks, view.rules, view.pacts, view.to_blame
    return members, table, reports.party_conditions(view)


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
    """In a narrow window it has no row for notes. The peril is set into its edge."""

    stands_for = "s"

    def gist(self, view: View) -> object:
        return _standing(view)

    @property
    def rows(self) -> int:
        width = self.app.size.width
        return 0 if width >= WIDE else 2 if width < NARROW else 3

    def draw_view(self, view: View, width: int, height: int) -> Iterable[Content]:
        cell = (width + 1) // len(view.members) - 1
        rows = [
            Content(" ").join(
                _scored(view, member, cell, narrow=height < 3) for member in view.members
            )
        ]
        troubles = list(reports.party_conditions(view))
        if height > 2:
            rows.append(Content(" ").join(self._note(view, each, cell) for each in view.members))
        elif self.you is not None:
            troubles[:0] = wording.conditions(view.members[self.you])
        title = clickable(_peril_line(view, self.you, troubles, width - 6), "y")
        return [*rows, rule(width, title if title.plain else None)]

    def _note(self, view: View, member: Member, cell: int) -> Content:
        notes, feeling = _notes(view, member, self.you), _feeling(member, self.you)
        if feeling and (self.you != member.favourite or member.favourite is None):
            room = cell - sum(note.cell_length + 2 for note in notes)
            feeling = feeling if feeling.cell_length <= room else feeling.split(" ")[0]
            notes += [feeling] * (feeling.cell_length <= room)
        while len(notes) > 1 and Content(", ").join(notes).cell_length > cell:
            notes.pop()
        note = Content(", ").join(notes)
        return fit(note.pad_left(2 * (note.cell_length <= cell - 2)), cell)


def _scored(view: View, member: Member, cell: int, *, narrow: bool) -> Content:
    name, score = member_name(member.seat, member.short), _score(view, member)
    if narrow and member.favourite is not None:
        score += Content.styled(f"→{MARKS[member.favourite]}", f"$seat{member.favourite}")
    room = cell - score.cell_length
    if name.cell_length > room and cell < LEAST_FOR_A_NAME:
        name = (name[:1] + name[2:]).truncate(room)
    return fit(fit(name, min(name.cell_length, room)) + score, cell)


def _as_many_as_fit(notes: list[Content], width: int) -> Content:
    """Whole notes only, and then a count of the rest."""
    ways = (
        Content(", ").join(notes[:count])
        + Content.styled(f" +{len(notes) - count} more" * (count < len(notes)), "$quiet")
        for count in range(len(notes), -1, -1)
    )
    return next((way for way in ways if way.cell_length <= width), Content())


class Company(Onlooking):
    """The members at length, beside the story."""

    stands_for = "s"

    def gist(self, view: View) -> object:
        return _standing(view), view.at, view.stages[view.at : view.at + 1]

    def draw_view(self, view: View, width: int, height: int) -> Iterable[Content]:
        lines = _peril_block(view, self.you, width)
        for member in view.members:
            score = _score(view, member) + Content.styled(" Acclaim", "$quiet")
            lines.append(apart(member_name(member.seat, member.short), score, width))
            pools = zip(_POOLS, [member.pools[pool] for pool in Pool], strict=True)
            notes = _notes(view, member, self.you)[len(wording.conditions(member)) :]
            said = Content(", ").join(filter(None, [_feeling(member, self.you), *notes]))
            lines += [
                *(line.pad_left(2) for line in wrapped(said, width - 2)),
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


def _peril_block(view: View, you: int | None, width: int) -> list[Content]:
    lines = [line for track in view.tracks for line in wrapped(_gauge(track, BAR), width)]
    if blame := affairs.blame(structs.replace(view, seat=you)):
        colour = "$error" if you in view.to_blame else "$quiet"
        lines += wrapped(f"If it fails, censure: {blame}", width, colour)
    lines += _explained({rule.name: rule.says for rule in view.rules}, width)
    lines += [line for pact in affairs.pacts(view) for line in wrapped(pact, width, "$quiet")]
    return [clickable(line, "y") for line in (*lines, *[rule(width)] * bool(lines))]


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
