"""What takes each kind of stored file, as plain JSON, from one format to the next.

A migration describes two formats that never change, so it uses nothing from the rest of the game.
"""

import re
import unicodedata
from collections.abc import Iterator
from typing import Any

_DIE = re.compile(r"(free )?\[(\d+)\] (\d+) of (\d+)")
_FIND = re.compile(r"(?i)^(\[[^]]*\])?\s*(?=find(\s*\+|\s+[-\u2212\u2013\u2014]))")
_CONDITIONS = ("tired", "hindered", "separated", "soaked", "disgraced", "across", "sickness")
_AMENDMENTS = (
    "The house rules have changed since you last sat. Most rivals' tales are now taken as read. "
    "A hard hazard pays a purse, and the finale is paid twice. Every condition has become "
    "hindered, and tokens are finds: Hunt at camp, and two gain your Desire. At the last toast, "
    "each rival thanks their favourite with 3 Acclaim."
)
_SLOT = re.compile(r"\{[^{}]*\}")


def save_1_to_2(save: Any) -> Any:
    """Format 1 kept a telling's die and the two halves of a session's title only as English."""
    for paragraph in save["campaign"].get("story", ()):
        if die := _DIE.fullmatch(paragraph.get("aside", "")):
            paragraph.setdefault("die", [int(die[2]), int(die[3]), int(die[4]), bool(die[1])])
        text = paragraph["text"]
        if paragraph["style"] == "session" and (colon := text.find(": ")) > 0:
            paragraph.setdefault("spans", [[0, colon, "kicker"], [colon + 2, len(text), "title"]])
    return save


def save_2_to_3(save: Any) -> Any:
    """Each step changes the campaign in place. One that began in format 1 lacks later fields."""
    _fold_in_the_changes(save)
    campaign = save["campaign"]
    save["summary"]["seed"] = campaign["state"]["setup"]["seed"]
    _number_the_story(campaign)
    _drop(campaign["memory"], "longings")
    _respell_effects(campaign["scenario"])
    _find_the_exploits(campaign)
    _drop(campaign["memory"], "in_brief", "free_die", "argued")
    _drop(campaign["manner"], "brisk")
    _drop(campaign["memory"].get("past", {}), "stops_for")
    for paragraph in campaign.get("story", ()):
        _drop(paragraph, "procedural")
        paragraph.get("die", []).append(False)  # whether a person chose it was not kept
    _amend_the_house_rules(campaign)
    return save


def career_1_to_2(file: Any) -> Any:
    """A promise of format 1 rested on rules that have gone, and so counts as kept."""
    career = file["holds"]
    # A career's own discoveries were always in `found`, and this one stayed empty.
    career.get("seen", {}).pop("found", None)
    if promised := career.pop("promised", ""):
        career["rivals"][promised]["promise_kept"] = True
    return file


def chapter_1_to_2(file: Any) -> Any:
    _drop(file["holds"], "deeds")
    return file


SAVES = {1: save_1_to_2, 2: save_2_to_3}
CAREERS = {1: career_1_to_2}
CHAPTERS = {1: chapter_1_to_2}


def format_1_name(name: str) -> str:
    """Format 1 named a file by breaking each word at its combining marks."""
    letters = unicodedata.normalize("NFKC", name).lower()
    return "".join(letter if letter.isalnum() else " " for letter in letters)


def _drop(holder: Any, *fields: str) -> None:
    """For what nothing reads any longer."""
    for field in fields:
        holder.pop(field, None)


def _fold_in_the_changes(save: Any) -> None:
    """A save in play ended with each decision's edits: a place in the campaign, and its value."""
    for change in save.pop("changes", ()):
        save["summary"] = change["summary"]
        for place, value in change["edits"]:
            way: list[Any] = ["campaign", *place]
            holder, last = save, way.pop()
            for step in way:
                holder = holder[step]
            if isinstance(holder, list) and last == len(holder):
                holder.append(value)
            else:
                holder[last] = value


def _number_the_story(campaign: Any) -> None:
    """The order of the story's mappings was kept beside the campaign's own fields."""
    order, story = campaign.pop("order", {}), campaign["state"].get("story", {})
    for name in ("things", "cast", "deeds"):
        by_id = story.get(name, {})
        for number, id in enumerate(dict.fromkeys([*order.get(name, ()), *by_id])):
            by_id[id]["number"] = number


def _find_the_exploits(campaign: Any) -> None:
    """Format 1 kept no note of which words went with which hazard, but its story shows."""
    state, memory = campaign["state"], campaign["memory"]
    if memory.get("exploits"):
        return
    frames = {each["id"]: each["frame"] for each in _hazards(campaign["scenario"])}
    typed = {entry["words"] for entry in state.get("minutes", ()) if entry.get("typed")}
    exploits = memory["exploits"] = []
    for plan in (plan for stage in state.get("stages", ()) for plan in stage.get("hazards", ())):
        if plan.get("narrator") == 0 and plan.get("outcome") == "overcome":
            hazard = plan["hazard"]
            frame = "".join(frames.get(hazard["id"], ())[:1])
            framing = max(_SLOT.split(frame), key=len) or hazard["title"]
            words = _first_telling_after(framing, campaign.get("story", []))
            exploit = {"title": hazard["title"], "words": words, "theme": hazard["themes"][0]}
            exploits.append(exploit | {"typed": words in typed})


def _respell_effects(part: Any) -> None:
    """Until format 3, "find +1" changed a fact of that name."""
    if isinstance(part, dict) and isinstance(part.get("effects"), list):
        part["effects"] = [_FIND.sub(r"\1fact ", each) for each in part["effects"]]
    if isinstance(part, dict | list):
        for each in part.values() if isinstance(part, dict) else part:
            _respell_effects(each)


def _amend_the_house_rules(campaign: Any) -> None:
    """A decision that they no longer have is left as it is, for the game takes it unasked."""
    state = campaign["state"]
    if state["setup"].get("rules") != "house" or state["phase"] == "ended":
        return
    for member in state["members"]:
        afflicted = [member.pop(name, False) for name in _CONDITIONS]
        member["hindered"] = member["alive"] and any(afflicted)
        member["finds"] = min(member.pop("tokens", 0), 2)
    state["supplies"] = dict.fromkeys(state["supplies"], 2)
    _drop(state, "area", "worsening", "hunters", "rests", "no_way_back", "hurried", "lost")
    if state["phase"] in ("backing", "burden"):
        state["phase"], state["queue"] = "argument", []
    elif state["phase"] in ("election", "sickness"):
        state["queue"] = []
    campaign["notice"] = _AMENDMENTS


def _hazards(scenario: Any) -> Iterator[Any]:
    pieces = [*scenario.get("cliffhangers", ()), *scenario.get("finales", ())]
    pieces += [version for piece in pieces for version in piece.get("versions", ())]
    parts = [part for piece in pieces for part in piece.get("parts", ())]
    return (each for each in (*scenario.get("hazards", ()), *parts) if "frame" in each)


def _first_telling_after(framing: str, story: list[Any]) -> Any:
    for at, paragraph in enumerate(story):
        if paragraph["style"] == "chair" and framing in paragraph["text"]:
            told = next((each for each in story[at:] if each.get("die")), None)
            if told is not None and told.get("speaker") == 0:
                return told["text"]
    return ""
