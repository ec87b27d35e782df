"""The paper and the memoir as one page that needs nothing from anywhere else."""

from jinja2 import Environment, PackageLoader, StrictUndefined

from expedition.narration.grammar import capital
from expedition.narration.paper import chart
from expedition.narration.paper.memoir import UNFINISHED, Memoir
from expedition.narration.paper.text import describe_course


def as_html(memoir: Memoir) -> str:
    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters |= {"capital": capital, "described": describe_course}
    return environment.get_template("export.html").render(
        memoir=memoir,
        paper=memoir.paper,
        drawing=memoir.paper and chart.as_drawing(memoir.paper),
        marks=chart.MARKS,
        unfinished=UNFINISHED,
    )
