"""The route, drawn as a bar and as a map."""

from textual.content import Content

from expedition.content.terms import StageKind
from expedition.engine.terms import Outcome
from expedition.engine.view import HazardView, View
from expedition.host import reports
from expedition.narration.grammar import capital
from expedition.tui.typesetting import rule, wrapped

_OUTCOMES = {
    Outcome.OVERCOME: ("+", "$success"),
    Outcome.NO_CONSEQUENCE: ("~", "$quiet"),
    Outcome.STYMIED: ("×", "$error"),
}
KEY = (
    "+ overcome   ~ of no consequence\n× stymied    ! being told\n"
    "? rumoured   · unknown\n╌ the road not taken"
)


def route_bar(view: View, width: int) -> Content:
    """As many names as fit, with dots for the stages furthest from the party."""
    names = ["Lounge", *(stage.short if stage.name else "?" for stage in view.stages)]
    here = view.at + 1
    for reach in range(len(names), -1, -1):
        bar = Content.styled("─", "$rule").join(
            Content.styled(f"[{name}]", "bold $primary")
            if index == here
            else Content.styled(name if abs(index - here) <= reach else "·", "$quiet")
            for index, name in enumerate(names)
        )
        if bar.cell_length <= width:
            return bar
    return Content.styled(f"[{names[here]}]", "bold $primary")


def route_chart(view: View, width: int, *, notes: bool = True) -> list[Content]:
    lines = [Content.assemble(("▸ " if view.at < 0 else "  ", "bold $primary"), "◆ The lounge")]
    legs = sum(stage.kind is StageKind.LEG for stage in view.stages)
    for index in range(len(view.stages)):
        if index == legs:
            lines.append(rule(width, Content.styled(capital(view.site), "bold $primary"), "═"))
        lines += stage_chart(view, index, width, notes=notes)
    return lines


def stage_chart(view: View, index: int, width: int, *, notes: bool) -> list[Content]:
    stage = view.stages[index]
    trodden = "│" if index <= view.at else "┊"
    path = Content.styled(f"  {trodden if stage.kind is StageKind.LEG else '║'} ", "$rule")
    name = f"{'●' if index <= view.at else '○'} {reports.stage_name(stage)}"
    lines = [Content.styled(f"  {name}", "bold")]
    if index == view.at:
        here = Content.styled(
            "  the party is here" * (notes and len(name) + 21 <= width), "italic $quiet"
        )
        lines = [Content.styled(f"▸ {name}", "bold $primary") + here]
    if stage.not_taken:
        first, *rest = wrapped(f"not by {stage.not_taken}", width - 6, "italic $quiet")
        fork = Content.styled("╌ ", "$rule")
        lines += [path + fork + first, *(path + line.pad_left(2) for line in rest)]
    for hazard in (h for h in stage.hazards if not h.dropped and (stage.name or stage.studied)):
        first, *rest = wrapped(_hazard(view, hazard, notes=notes), width - 6)
        lines += [path + first, *(path + line.pad_left(2) for line in rest)]
    return [*lines, path]


def _hazard(view: View, hazard: HazardView, *, notes: bool) -> Content:
    if hazard.outcome:
        mark = _OUTCOMES[hazard.outcome]
    else:
        mark = ("!" if hazard.narrator is not None else "?" if hazard.title else "·", "$primary")
    note = reports.hazard_note(view, hazard) if notes else ""
    title = (hazard.title, "") if hazard.title else ("something unknown", "$quiet")
    return Content.assemble(mark, " ", title, (f"  {note}", "$quiet"))
