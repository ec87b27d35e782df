"""The paper and the memoir as one page that needs nothing from anywhere else."""

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined

from expedition.narration.paper import chart, route
from expedition.narration.paper.memoir import CHAIR, UNFINISHED, Memoir
from expedition.narration.paper.text import describe_course


def printing_house(*loaders: PackageLoader) -> Environment:
    """With the newsprint's templates, and any others that build on them."""
    environment = Environment(
        loader=ChoiceLoader([*loaders, PackageLoader(__package__)]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters |= {"described": describe_course, "longest": _longest_word}
    environment.globals |= {"chair": CHAIR, "as_map": route.as_map, "as_gauge": chart.as_gauge}
    return environment


def _longest_word(text: str) -> int:
    """Display type is sized by it, so that no word has to be broken."""
    return max(map(len, text.split()), default=1)


def as_html(memoir: Memoir) -> str:
    template = printing_house().get_template("export.html")
    return template.render(
        memoir=memoir,
        paper=memoir.paper,
        drawing=memoir.paper and chart.as_drawing(memoir.paper),
        marks=chart.MARKS,
        unfinished=UNFINISHED,
    )
