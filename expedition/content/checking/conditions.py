"""Whether a line's conditions are known at the place where it stands, and can ever hold."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress

from expedition.content import facts
from expedition.content.checking.names import Names, never_set
from expedition.content.checking.settings import Setting
from expedition.content.conditions import ASKS, Ask, Condition, parse_condition
from expedition.content.lines import OR, Line
from expedition.content.problems import nearest, quoted, unknown

Ids = Mapping[str, Collection[str]]  # what may follow `legend:`, `theme:` and `other:`

# Each fact, with whom the setting must provide.
_ABOUT: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(facts.SCENE_FACTS, ()),
    **dict.fromkeys(facts.WHO_FACTS, ("who",)),
    **dict.fromkeys(facts.OTHER_FACTS, ("other",)),
    **dict.fromkeys(("likes", "dislikes", "other_absent"), ("who", "other")),
}
_KINDS = sorted({*facts.NAMED_FACTS, *ASKS})
_EXCLUSIVE = (
    ("route", "site"),
    ("route", "dark"),
    ("route", "finale"),
    ("leading", "trailing"),
    ("leading", "other_leading"),
    ("trailing", "other_trailing"),
    ("other_leading", "other_trailing"),
    ("likes", "dislikes"),
    ("other_dead", "other_absent"),
)
_IMPLIED = (("dark", "site"), ("finale", "site"), ("dead", "bereaved"), ("other_dead", "bereaved"))


def is_built_in(condition: str, setting: Setting) -> bool:
    """Whether narration answers it, and not the story."""
    kind, colon, _ = condition.partition(":")
    if colon:
        return kind in facts.NAMED_FACTS
    return condition in _ABOUT or condition in setting.cases


def story_conditions(line: Line, setting: Setting) -> Iterator[Condition]:
    """Each single thing that the line asks of the story, so far as it can be read."""
    for written in line.asked():
        if not is_built_in(written, setting):
            with suppress(ValueError):
                yield parse_condition(written)


def required_conditions(line: Line, setting: Setting) -> Iterator[Condition]:
    """What must be so in the story for the line to be told."""
    for written in sorted(line.needs | line.forbids):
        if not any(is_built_in(side.lstrip("!"), setting) for side in written.split(OR)):
            with suppress(ValueError):
                yield parse_condition(f"!{written}" if written in line.forbids else written)


def unknown_in_story(line: Line, setting: Setting, names: Names) -> Iterator[str]:
    for condition in story_conditions(line, setting):
        yield from names.unknown_in_condition(condition)
        if condition.ask is Ask.FACT and condition.id not in names.facts:
            yield _never_set(condition.id, setting, names)


def misplaced_conditions(line: Line, setting: Setting) -> Iterator[str]:
    for condition in sorted({*line.asked()} - {*setting.cases}):
        kind, colon, _ = condition.partition(":")
        if colon and kind in facts.NAMED_FACTS:
            about: tuple[str, ...] = ("other",) if kind == "other" else ()
        elif condition in _ABOUT:
            about = _ABOUT[condition]
        else:
            yield from _unreadable(condition)
            about = ("who",) if kind == Ask.HOLDS else ()
        if lacking := [person for person in about if person not in setting.slots]:
            yield f"the condition {quoted(condition)} asks about `{lacking[0]}`, {_none(setting)}"


def unknown_ids(line: Line, ids: Ids) -> Iterator[str]:
    for condition in line.asked():
        kind, colon, name = condition.partition(":")
        if colon and kind in ids and name not in ids[kind]:
            yield unknown("rival" if kind == "other" else kind, name, ids[kind])


def contradictions(line: Line, setting: Setting) -> Iterator[str]:
    named = (
        [fact for fact in sorted(line.needs) if fact.startswith(f"{kind}:") and OR not in fact]
        for kind in facts.NAMED_FACTS
    )
    for group in (*_EXCLUSIVE, setting.cases, *named):
        if len(clash := [fact for fact in group if fact in line.needs]) > 1:
            yield _never(clash)
    for fact in sorted(line.needs & line.forbids):
        yield _never([fact, f"!{fact}"])
    for fact, implied in _IMPLIED:
        if fact in line.needs and implied in line.forbids:
            yield _never([fact, f"!{implied}"])
    if setting.cases and line.forbids.issuperset(setting.cases):
        yield _never([f"!{case}" for case in setting.cases])


def _unreadable(condition: str) -> Iterator[str]:
    try:
        parse_condition(condition)
    except ValueError as error:
        kind, colon, _ = condition.partition(":")
        yield (
            unknown("kind of condition", kind, _KINDS)
            if colon and kind not in _KINDS
            else str(error)
        )


def _never_set(condition: str, setting: Setting, names: Names) -> str:
    if condition in setting.slots:
        return f"[{condition}] is no condition: a slot needs braces, as in {{{condition}}}"
    here = [fact for fact, about in _ABOUT.items() if {*about} <= {*setting.slots}]
    known = [*setting.cases, *here]
    if names.facts and not nearest(condition, known):
        return never_set(condition, names)
    return unknown("condition", condition, known, f"use one of {', '.join(known)}")


def _none(setting: Setting) -> str:
    if setting.telling:
        return "and a telling is chosen before its barb has a target: remove it"
    return "and there is none here: remove it"


def _never(clash: list[str]) -> str:
    return f"the conditions {' and '.join(map(quoted, clash))} can never hold together: drop one"
