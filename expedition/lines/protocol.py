"""The JSON lines contract: what is published of events and decisions. See docs/json-lines.md.

Everything is named one by one, with the protocol that brought it in, so that nothing that the
engine adds is published by accident.
"""

import zlib
from typing import Any, NamedTuple

from expedition.content.terms import STATS, Pool
from expedition.engine import events as e
from expedition.engine import moves as m
from expedition.engine.phases import Phase as P
from expedition.engine.view import View
from expedition.host.prompts import Choice, Prompt
from expedition.narration import wording
from expedition.narration.paragraph import Paragraph

Json = dict[str, Any]


class Published(NamedTuple):
    name: str
    fields: str = ""
    since: int = 1


# The first protocol to ask each. A program leaves by closing its input, so none asks a recess.
DECISIONS: dict[P, int | None] = {
    **dict.fromkeys((P.ELECTION, P.DRINK, P.QUIRK, P.LEGEND, P.SITE_NAME, P.ROUTE), 1),
    **dict.fromkeys((P.RESEARCH, P.FIRST_TOAST, P.BACKING, P.BURDEN, P.BOAST, P.CLAIM), 1),
    **dict.fromkeys((P.CAMP, P.DETAIL, P.RENEWAL, P.SICKNESS, P.HUNT, P.SPOILS, P.STAT), 1),
    **dict.fromkeys((P.OBJECTION, P.TELLING, P.INTERRUPTION, P.QUESTION, P.AID, P.LOSS), 1),
    **dict.fromkeys((P.EULOGY, P.WAGER, P.ESCAPE, P.PRESS, P.LAST_TOAST), 1),
    P.RECESS: None,
    P.POINT_OF_ORDER: 2,
    P.DILEMMA: 2,
    P.TALK: 2,
}
MOVES: dict[type[m.Move], Published] = {
    m.Pass: Published("pass"),
    m.Say: Published("say"),
    m.GoOn: Published("go_on"),
    m.Adjourn: Published("adjourn"),
    m.ChooseLegend: Published("choose_legend"),
    m.ChooseLeg: Published("choose_leg"),
    m.Research: Published("research"),
    m.Invent: Published("invent", "stat theme"),
    m.Back: Published("back", "leader"),
    m.Drop: Published("drop"),
    m.Claim: Published("claim", "slot"),
    m.TakeBoast: Published("take_boast"),
    m.Duck: Published("duck"),
    m.Rest: Published("rest", "target pool action"),
    m.NameStat: Published("name_stat", "stat descriptor"),
    m.Object: Published("object"),
    m.Tell: Published("tell", "face tone taste target"),
    m.TellFree: Published("tell_free", "face"),
    m.BringKit: Published("bring_kit", "descriptor pool"),
    m.Flashback: Published("flashback"),
    m.GiveUp: Published("give_up"),
    m.RunOut: Published("run_out"),
    m.Interrupt: Published("interrupt"),
    m.Gift: Published("gift"),
    m.Aid: Published("aid"),
    m.Boast: Published("boast", "theme"),
    m.LoseDie: Published("lose_die", "pool"),
    m.Stake: Published("stake", "stake"),
    m.Renew: Published("renew", "supply"),
    m.Hunt: Published("hunt"),
    m.TakeCurio: Published("take_curio"),
    m.TakeDesire: Published("take_desire"),
    m.Stress: Published("stress", "target angle"),
    m.Retort: Published("retort"),
    m.Gesture: Published("gesture", "approving"),
    m.CallScene: Published("call_scene", "target praise"),
    m.AskChair: Published("ask_chair"),
    m.Embellish: Published("embellish", since=2),
    m.Produce: Published("produce", "thing honest", 2),
    m.Challenge: Published("challenge", since=2),
    m.Answer: Published("answer", "option target", 2),
    m.Choose: Published("choose", "option", 2),
}
EVENTS: dict[type[e.Event], Published] = {
    e.SessionOpened: Published("session", "number"),
    e.CliffhangerLeft: Published("cliffhanger"),
    e.AcclaimChanged: Published("acclaim", "seat change total reason"),
    e.Vetoed: Published("vetoed", "seat objectors"),
    e.Interrupted: Published("interrupted", "seat"),
    e.FlashedBack: Published("flashback", "seat"),
    e.Aided: Published("aid", "seat"),
    e.GiftGiven: Published("gift", "seat"),
    e.DieLost: Published("die_lost", "seat pool left"),
    e.Died: Published("died", "seat"),
    e.HazardClosed: Published(
        "hazard_closed", "hazard narrator teller d10s added dice free outcome award"
    ),
    e.WagerSettled: Published("wager_settled", "stakes rolls winner"),
    e.Delved: Published("delve", "roll omen result seat trigger"),
    e.Checked: Published("check", "kind rolls result seat against"),
    e.Ended: Published("ended", "acclaim winners"),
    e.Embellished: Published("embellished", "seat roll kitty", 2),
    e.ThingMoved: Published("thing", "thing name seat", 2),
    e.Produced: Published("produced", "seat thing", 2),
    e.Challenged: Published("challenged", "seat target thing upheld", 2),
    e.DilemmaSettled: Published("dilemma_settled", "dilemma seat option", 2),
    e.BeatTold: Published("beat", "thread number outcome", 2),
}


class Protocol(NamedTuple):
    version: int

    def asks(self, kind: P) -> bool:
        since = DECISIONS[kind]
        return since is not None and since <= self.version

    @property
    def unknown_moves(self) -> tuple[type[m.Move], ...]:
        return tuple(kind for kind, move in MOVES.items() if move.since > self.version)

    def event_lines(self, event: e.Event, view: View) -> list[Json]:
        match event:
            case e.Toasted(last):
                return [*([] if last else _members(view)), {"event": "toast"}]
            case e.PassageRolled():
                return [_passage(event)]
            case e.Consequence(cause) if self.version >= 2:
                return [{"event": "consequence", "cause": cause.id}]
        published = EVENTS.get(type(event))
        if published is None or published.since > self.version:
            return []
        line = {"event": published.name} | _fields(event, published)
        if isinstance(event, e.Ended) and self.version >= 2:
            line["ending"] = event.ending or None
        return [line]

    def question_line(self, prompt: Prompt, hint: tuple[int, str], *, unsaved: bool) -> Json:
        view = prompt.view
        line: Json = {
            "decision": prompt.kind,
            "seat": prompt.seat,
            "question": prompt.question,
            "moves": [_move(choice) for choice in prompt.choices],
            "default": prompt.default,
            "hint": hint[0],
            "because": hint[1],
            "view": _summary(view),
        }
        if self.version < 2:
            return line
        if view.tale is not None and line["view"]["hazard"] is not None:
            line["view"]["hazard"]["kitty"] = view.tale.kitty
            if prompt.kind is P.POINT_OF_ORDER and view.tale.produced is not None:
                line["thing"] = view.tale.produced.thing
        if prompt.kind is P.DILEMMA and view.dilemma is not None:
            line["dilemma"] = view.dilemma.id
        # An undo returns to the same id, but another choice from there leads to another.
        situation = repr((prompt.seat, prompt.question, line["moves"], line["view"]))
        id = prompt.number << 16 | zlib.crc32(situation.encode()) & 0xFFFF
        return {"id": id} | line | ({"unsaved": True} if unsaved else {})


def _fields(value: e.Event | m.Move, published: Published) -> Json:
    return {field: getattr(value, field) for field in published.fields.split()}


def _passage(event: e.PassageRolled) -> Json:
    return {
        "event": "passage",
        "table": event.table,
        "leader": event.leader,
        "roll": event.roll,
        "rows": [
            {"ability": row.ability, "score": row.score, "encumbered": row.encumbered}
            for row in event.rows
        ],
        "applied": [mishap.ability for mishap in event.mishaps],
    }


def _move(choice: Choice) -> Json:
    label, published = choice.label, MOVES[type(choice.move)]
    text = f"{label.text} ({label.detail})" if label.detail else label.text
    fields = _fields(choice.move, published)
    line = {"label": text, "words": choice.limit > 0, "kind": published.name}
    return line | {name: value for name, value in fields.items() if value is not None}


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
