"""The route, drawn as a bar and as a map."""

from textual.content import Content

from expedition.content.terms import StageKind
from expedition.engine.terms import Outcome
from expedition.engine.view import HazardView, StageView, View
from expedition.host import reports
from expedition.tui.widgets.canvas import wrapped

_OUTCOMES = {
    Outcome.OVERCOME: ("+", "$success"),
    Outcome.NO_CONSEQUENCE: ("~", "$quiet"),
    Outcome.STYMIED: ("×", "$error"),
}
KEY = "+ overcome   ~ of no consequence   × stymied   ! being told   ? rumoured   · unknown"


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
            break
    return bar


def route_chart(view: View, width: int, *, notes: bool = True) -> list[Content]:
    lines = [Content.assemble(("▸ " if view.at < 0 else "  ", "bold $primary"), "◆ The lounge")]
    inside = False
    for index, stage in enumerate(view.stages):
        if stage.kind is not StageKind.LEG and not inside:
            inside = True
            lines += wrapped(f"═════ {view.site} ═════", width, "bold $primary")
        path = Content.styled("  ║ " if inside else "  │ " if index <= view.at else "  ┊ ", "$rule")
        lines.append(_stage(view, index, stage))
        for hazard in (h for h in stage.hazards if not h.dropped and (stage.name or stage.studied)):
            first, *rest = wrapped(_hazard(view, hazard, notes=notes), width - 6)
            lines += [path + first, *(path + line.pad_left(2) for line in rest)]
        lines.append(path)
    return lines


def _stage(view: View, index: int, stage: StageView) -> Content:
    name = reports.stage_name(stage)
    if index == view.at:
        return Content.assemble(
            (f"▸ ● {name}", "bold $primary"), ("  the party is here", "italic $quiet")
        )
    return Content.styled(f"  {'●' if index < view.at else '○'} {name}", "bold")


def _hazard(view: View, hazard: HazardView, *, notes: bool) -> Content:
    if hazard.outcome:
        mark = _OUTCOMES[hazard.outcome]
    else:
        mark = ("!" if hazard.narrator is not None else "?" if hazard.title else "·", "$primary")
    note = reports.hazard_note(view, hazard) if notes else ""
    title = (hazard.title, "") if hazard.title else ("something unknown", "$quiet")
    return Content.assemble(mark, " ", title, (f"  {note}", "$quiet"))
