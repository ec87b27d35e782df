"""Whether a line's conditions are known at the place where it stands, and can ever hold."""

from collections.abc import Collection, Iterator, Mapping

from expedition.content import facts
from expedition.content.checking.settings import Setting
from expedition.content.lines import Line
from expedition.content.problems import quoted, unknown

Ids = Mapping[str, Collection[str]]  # what may follow `legend:`, `theme:` and `other:`

# Each fact, with whom the setting must provide.
_ABOUT: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(facts.SCENE_FACTS, ()),
    **dict.fromkeys(facts.WHO_FACTS, ("who",)),
    **dict.fromkeys(facts.OTHER_FACTS, ("other",)),
    **dict.fromkeys(("likes", "dislikes", "other_absent"), ("who", "other")),
}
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


def misplaced_conditions(line: Line, setting: Setting) -> Iterator[str]:
    for condition in sorted((line.needs | line.forbids) - {*setting.cases}):
        kind, colon, _ = condition.partition(":")
        if colon and kind in facts.NAMED_FACTS:
            about: tuple[str, ...] = ("other",) if kind == "other" else ()
        elif condition in _ABOUT:
            about = _ABOUT[condition]
        else:
            yield _unknown(condition, setting)
            continue
        if lacking := [person for person in about if person not in setting.slots]:
            yield f"the condition {quoted(condition)} asks about `{lacking[0]}`, {_none(setting)}"


def unknown_ids(line: Line, ids: Ids) -> Iterator[str]:
    for condition in sorted(line.needs | line.forbids):
        kind, colon, name = condition.partition(":")
        if colon and kind in ids and name not in ids[kind]:
            yield unknown("rival" if kind == "other" else kind, name, ids[kind])


def contradictions(line: Line, setting: Setting) -> Iterator[str]:
    named = (
        [fact for fact in sorted(line.needs) if fact.startswith(f"{kind}:")]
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


def _unknown(condition: str, setting: Setting) -> str:
    kind, colon, _ = condition.partition(":")
    if colon:
        return unknown("kind of condition", kind, facts.NAMED_FACTS)
    if condition in setting.slots:
        return f"[{condition}] is no condition: a slot needs braces, as in {{{condition}}}"
    here = [fact for fact, about in _ABOUT.items() if {*about} <= {*setting.slots}]
    known = [*setting.cases, *here]
    return unknown("condition", condition, known, f"use one of {', '.join(known)}")


def _none(setting: Setting) -> str:
    if setting.telling:
        return "and a telling is chosen before its barb has a target: remove it"
    return "and there is none here: remove it"


def _never(clash: list[str]) -> str:
    return f"the conditions {' and '.join(map(quoted, clash))} can never hold together: drop one"
