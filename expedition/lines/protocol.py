"""The JSON lines contract: what is published of events and decisions. See docs/json-lines.md."""

import re
from typing import Any

from msgspec import structs

from expedition.content.terms import STATS, Pool
from expedition.engine import events as e
from expedition.engine.moves import Move
from expedition.engine.view import View
from expedition.host.prompts import Choice, Prompt
from expedition.narration import wording
from expedition.narration.paragraph import Paragraph

Json = dict[str, Any]

PROTOCOL = 1
# Named one by one, so that nothing the engine adds is published by accident.
EVENTS: dict[type[e.Event], tuple[str, str]] = {
    e.SessionOpened: ("session", "number"),
    e.CliffhangerLeft: ("cliffhanger", ""),
    e.AcclaimChanged: ("acclaim", "seat change total reason"),
    e.Vetoed: ("vetoed", "seat objectors"),
    e.Interrupted: ("interrupted", "seat"),
    e.FlashedBack: ("flashback", "seat"),
    e.Aided: ("aid", "seat"),
    e.GiftGiven: ("gift", "seat"),
    e.DieLost: ("die_lost", "seat pool left"),
    e.Died: ("died", "seat"),
    e.HazardClosed: ("hazard_closed", "hazard narrator teller d10s added dice free outcome award"),
    e.WagerSettled: ("wager_settled", "stakes rolls winner"),
    e.Delved: ("delve", "roll omen result seat trigger"),
    e.Checked: ("check", "kind rolls result seat against"),
    e.Ended: ("ended", "acclaim winners"),
}
MOVE_FIELDS = (
    *("face", "tone", "taste", "target", "stat", "descriptor", "pool", "stake"),
    *("leader", "slot", "action", "theme", "supply", "angle", "approving", "praise"),
)


def event_lines(event: e.Event, view: View) -> list[Json]:
    match event:
        case e.Toasted(last):
            return [*([] if last else _members(view)), {"event": "toast"}]
        case e.PassageRolled(table, leader, roll):
            rows = [
                {"ability": r.ability, "score": r.score, "encumbered": r.encumbered}
                for r in event.rows
            ]
            applied = [mishap.ability for mishap in event.mishaps]
            return [
                {
                    "event": "passage",
                    "table": table,
                    "leader": leader,
                    "roll": roll,
                    "rows": rows,
                    "applied": applied,
                }
            ]
    if type(event) not in EVENTS:
        return []
    name, fields = EVENTS[type(event)]
    return [{"event": name} | {field: getattr(event, field) for field in fields.split()}]


def _members(view: View) -> list[Json]:
    # The pools as they were at the start, which is what `full_uses` records.
    return [
        {
            "event": "member",
            "seat": member.seat,
            "name": member.name,
            "stats": {stat: member.full_uses[stat] for stat in STATS},
            "gear": member.full_uses[Pool.GEAR],
            "associations": member.full_uses[Pool.ASSOCIATIONS],
        }
        for member in view.members
    ]


def text_lines(paragraph: Paragraph) -> list[Json]:
    kind = "story" if paragraph.is_story else "rules"
    lines = [{"event": "text", "text": paragraph.text, "kind": kind, "speaker": paragraph.speaker}]
    if paragraph.aside:
        lines.append({"event": "text", "text": paragraph.aside, "kind": "rules", "speaker": None})
    return lines if paragraph.to is None else [line | {"to": paragraph.to} for line in lines]


def question_line(prompt: Prompt) -> Json:
    hint, because = prompt.advice
    return {
        "decision": prompt.kind,
        "seat": prompt.seat,
        "question": prompt.question,
        "moves": [_move(choice) for choice in prompt.choices],
        "default": prompt.default,
        "hint": hint,
        "because": because,
        "view": _summary(prompt.view),
    }


def move_kind(kind: type[Move]) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", kind.__name__).lower()


def _move(choice: Choice) -> Json:
    label, fields = choice.label, structs.asdict(choice.move)
    text = f"{label.text} ({label.detail})" if label.detail else label.text
    line = {"label": text, "words": choice.limit > 0, "kind": move_kind(type(choice.move))}
    return line | {name: fields[name] for name in MOVE_FIELDS if fields.get(name) is not None}


def _summary(view: View) -> Json:
    tale = view.tale
    members = [
        {
            "seat": member.seat,
            "name": member.name,
            "acclaim": member.acclaim,
            "alive": member.alive,
            "pools": member.pools,
            "regard": member.regard,
            "conditions": [name.replace(" ", "_") for name in wording.conditions(member)],
        }
        for member in view.members
    ]
    hazard: Json | None = None
    if tale is not None and tale.total and tale.outcome is None:
        hazard = {"title": tale.hazard.title, "narrator": tale.narrator, "teller": tale.teller}
        hazard |= {"total": tale.total, "pips": tale.pips, "sand": tale.sand, "told": tale.told}
        hazard |= {"hand": tale.hand, "free": tale.free_hand}
    stage = view.stage.name if view.at >= 0 else None
    return {"session": view.session, "stage": stage, "members": members, "hazard": hazard}
