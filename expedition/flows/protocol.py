"""The JSON lines contract: what is published of events and decisions. See docs/json-lines.md.

Everything is named one by one, so that nothing that the engine adds is published by accident.
"""

from typing import Any, NamedTuple

from expedition.content.terms import STATS, Pool
from expedition.engine import events as e
from expedition.engine import moves as m
from expedition.engine.phases import Phase as P
from expedition.engine.view import View
from expedition.host.asking import Choice, Prompt
from expedition.host.prompts import TableChoice, TablePrompt
from expedition.narration import wording
from expedition.narration.paragraph import Paragraph

Json = dict[str, Any]
VERSION = 2


class Published(NamedTuple):
    name: str
    fields: str = ""


DECISIONS = {
    *(P.ELECTION, P.DRINK, P.QUIRK, P.LEGEND, P.SITE_NAME, P.ROUTE, P.RESEARCH, P.FIRST_TOAST),
    *(P.BACKING, P.BURDEN, P.BOAST, P.CLAIM, P.CAMP, P.DETAIL, P.RENEWAL, P.SICKNESS, P.HUNT),
    *(P.SPOILS, P.STAT, P.OBJECTION, P.TELLING, P.INTERRUPTION, P.QUESTION, P.AID, P.LOSS),
    *(P.EULOGY, P.WAGER, P.ESCAPE, P.PRESS, P.LAST_TOAST, P.RECESS),
    *(P.POINT_OF_ORDER, P.DILEMMA, P.TALK, P.PACKING, P.PACT),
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
    m.Embellish: Published("embellish"),
    m.Produce: Published("produce", "thing honest"),
    m.Challenge: Published("challenge"),
    m.Answer: Published("answer", "option target"),
    m.Choose: Published("choose", "option"),
    m.Pack: Published("pack", "thing theme"),
    m.Accept: Published("accept"),
    m.Draw: Published("draw"),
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
        "hazard_closed", "hazard narrator teller d10s added dice free outcome award heard"
    ),
    e.WagerSettled: Published("wager_settled", "stakes rolls winner"),
    e.Delved: Published("delve", "roll omen result seat trigger"),
    e.Checked: Published("check", "kind rolls result seat against"),
    e.Ended: Published("ended", "acclaim winners ending failed"),
    e.Embellished: Published("embellished", "seat roll kitty"),
    e.ThingMoved: Published("thing", "thing name seat"),
    e.Produced: Published("produced", "seat thing"),
    e.Challenged: Published("challenged", "seat target thing upheld"),
    e.DilemmaSettled: Published("dilemma_settled", "dilemma seat option"),
    e.BeatTold: Published("beat", "thread number outcome"),
    e.TrackMoved: Published("track", "track change value seat"),
}


def event_lines(event: e.Event, view: View) -> list[Json]:
    match event:
        case e.Toasted(last):
            return [*([] if last else _members(view)), {"event": "toast"}]
        case e.PassageRolled():
            return [_passage(event)]
        case e.PactChanged(bargain):
            seats = [bargain.rival, bargain.person]
            return [{"event": "pact", "seats": seats, "state": bargain.state}]
        case e.Consequence(cause):
            return [{"event": "consequence", "cause": cause.id}]
    if (published := EVENTS.get(type(event))) is None:
        return []
    line = {"event": published.name} | _fields(event, published)
    if isinstance(event, e.Ended):
        line["ending"] = event.ending or None
    return [line]


def question_line(prompt: Prompt, hint: tuple[int, str] | None = None) -> Json:
    """The JSON form of any prompt. Outside a game the hint is the default, and the view empty."""
    pick, because = hint or (prompt.default, prompt.note or "It commits you to nothing.")
    line: Json = {
        "id": prompt.id,
        "decision": prompt.kind,
        "seat": prompt.seat,
        "question": prompt.question,
        "moves": [_move(choice) for choice in prompt.choices],
        "default": prompt.default,
        "hint": pick,
        "because": because,
        "view": {"session": 0, "stage": None, "members": [], "hazard": None},
    }
    line |= _unless_empty(note=prompt.note, notice=prompt.notice, rule=prompt.explanation)
    if isinstance(prompt, TablePrompt):
        view = prompt.view
        line["view"] = _summary(view)
        if prompt.kind is P.POINT_OF_ORDER and view.tale and view.tale.produced:
            line["thing"] = view.tale.produced.thing
        if prompt.kind is P.DILEMMA and view.dilemma is not None:
            line["dilemma"] = view.dilemma.id
    return line | dict(prompt.facts)


def _unless_empty(**fields: object) -> Json:
    return {name: value for name, value in fields.items() if value}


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
    label = choice.label
    text = f"{label.text} ({label.detail})" if label.detail else label.text
    line = {"label": text, "words": choice.limit > 0, "kind": choice.kind}
    line |= _unless_empty(option=choice.id, text=label.text, detail=label.detail, about=label.about)
    line |= _unless_empty(warning=label.warning, group=label.group, limit=choice.limit)
    line |= _unless_empty(opening=choice.opening, ready=choice.ready) | dict(choice.facts)
    if isinstance(choice, TableChoice):
        published = MOVES[type(choice.move)]
        fields = _fields(choice.move, published) | {"kind": published.name}
        line |= {name: value for name, value in fields.items() if value is not None}
    return line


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
            "favourite": member.favourite,
            "conditions": [name.replace(" ", "_") for name in wording.conditions(member)],
        }
        for member in view.members
    ]
    hazard: Json | None = None
    if tale is not None and tale.total and tale.outcome is None:
        hazard = {"title": tale.hazard.title, "narrator": tale.narrator, "teller": tale.teller}
        hazard |= {"total": tale.total, "pips": tale.pips, "sand": tale.sand, "told": tale.told}
        hazard |= {
            "hand": tale.hand,
            "free": tale.free_hand,
            "kitty": tale.kitty,
            "purse": tale.purse,
        }
    stage = view.stage.name if view.at >= 0 else None
    tracks = [{"id": t.id, "name": t.name, "value": t.value, "limit": t.limit} for t in view.tracks]
    summary = {"session": view.session, "stage": stage, "members": members, "hazard": hazard}
    return summary | {"tracks": tracks, "rules": [rule.name for rule in view.rules]}
