"""Every moment at which a written line is wanted. `[lines]` and `[voice.ID]` are keyed by these."""

from typing import NamedTuple

from expedition.content.terms import STATS, Taste


class Cue(NamedTuple):
    speaker: str  # "chair", "member" (who, in the first person), "paper" or "ready"
    about: str
    slots: tuple[str, ...] = ()  # of who, other, hazard, words and names
    cases: tuple[str, ...] = ()  # extra conditions, of which exactly one holds
    telling: bool = False  # written in parts, with `other` in the barb only


def _chair(about: str, slots: str = "", cases: str = "") -> Cue:
    return Cue("chair", about, tuple(slots.split()), tuple(cases.split()))


def _member(about: str, slots: str = "", cases: str = "", *, telling: bool = False) -> Cue:
    return Cue("member", about, ("who", *slots.split()), tuple(cases.split()), telling)


def _paper(about: str, slots: str = "", cases: str = "") -> Cue:
    return Cue("paper", about, tuple(slots.split()), tuple(cases.split()))


def _ready(about: str, cases: str = "") -> Cue:
    """Words offered in place of typing: a noun phrase as it stands mid-sentence, unless told."""
    return Cue("ready", about, (), tuple(cases.split()))


_STATS, _TASTES = " ".join(STATS), " ".join(Taste)

CUES: dict[str, Cue] = {
    # The lounge
    "election_open": _chair("asks who for the exploit that got them elected", "who"),
    "election_close": _chair("that tale is told", "who", "three fewer more"),
    "welcome": _chair("opens the first session and says what the expedition was"),
    "introduce": _member("introduces themself, raising {who.drink}"),
    "bestow": _member("tells the table of {other.quirk}", "other"),
    "research_open": _chair("recalls the weeks in the library"),
    "toast_first": _member("proposes the toast that closes the first session"),
    "journey_open": _chair("opens the second session: the party sets out"),
    "site_open": _chair("opens the third session, with the cliffhanger still hanging"),
    # Passage
    "back": _member("says why other should lead", "other", "friend odds"),
    "volunteer": _member("says why they should lead themself"),
    "passage_clean": _chair("who led and nothing went wrong", "who"),
    "passage_then": _chair("a few words that join one mishap to the next, ending in a comma"),
    "passage_stumble": _chair("every leader got lost, and the party blundered through"),
    "encounter": _chair("something unlooked-for meets who, out in front", "who"),
    # A hazard
    "frame": _chair("frames a hazard that has no frame of its own", "who hazard"),
    "frame_grand": _chair("one more sentence for a hazard of four or five d10s", "hazard"),
    "total_belies": _chair("the total is far from what the d10s promised", "hazard", "low high"),
    "estimate_wrong": _chair("who's research misjudged it", "who hazard", "worse milder"),
    "way": _member("how the stat serves, as in 'by running at it'", "", _STATS),
    "object": _member("objects to other's stat", "other hazard", "absurd pedantry grudge envy"),
    "vetoed": _member("is vetoed, and must name another stat", "other hazard"),
    "feat": _member("a first die with no feat of its own", "hazard", _STATS, telling=True),
    "complication": _member("a later die, when the hazard's own run out", "hazard", telling=True),
    "flourish": _member("a second sentence that makes a flourish; six words at most", "", _TASTES),
    "barb": _member("a second sentence at other's expense; six words at most", "other"),
    "react": _member(
        "a few words on other's telling; `enjoyed` is a barb at somebody they dislike",
        "other",
        "plain pleased unmoved barbed enjoyed",
    ),
    "kit": _member("brings in {who.gear} or {who.associations}", "", "gear associations"),
    "flashback": _member("recalls {words}, an earlier adventure", "hazard words"),
    "free_die": _member("puts forward a free die", "", "remembered gift"),
    "interrupt": _member("says that other lacked {words}", "other words", "grudge envy sport"),
    "retort": _member("answers other, who said that they lacked something", "other"),
    "gift": _member("dead, gives other a free die from beyond", "other"),
    "give_up": _member("cannot reach the total, and won't quite say so", "hazard"),
    "aid": _member("takes the tale over from other", "other hazard", "friend steal fear"),
    "aided": _member("other has finished who's hazard", "other hazard", "welcome robbed"),
    "overcome": _chair("who overcame it on so many dice", "who hazard", "three fewer more"),
    "out_of_time": _chair("who has run out of sand", "who hazard"),
    "wager_open": _chair("the table is stymied, and stakes are called for", "hazard"),
    "wager_won": _member("got the party past a hazard that has no escape of its own", "hazard"),
    "wager_lost": _member("lost a large stake to other", "other"),
    "muddled": _chair("nobody won the wager, and the party muddled through", "hazard"),
    "death": _chair("who dies heroically", "who hazard", "stymie sickness"),
    "eulogy": _member("speaks for other, who has died and is listening", "other"),
    "spared": _chair("who, the last alive, is spared: someone came home to tell it", "who"),
    # The site
    "omen": _chair("trouble emerges: a sign of something coming"),
    "quiet": _member("noticed {words}, a small detail of the place", "words"),
    "find": _chair("who makes a ghastly find", "who", "avoided struck"),
    "threat": _chair("something begins to close in on who", "who", "avoided struck"),
    "accident": _chair("a mishap that costs who some Gear", "who", "avoided struck"),
    "estrangement": _chair("a mishap that costs who a die of Associations", "who"),
    "lamp": _chair("the party's lamp", "", "dim out"),
    "filters": _chair("the party's breathing filters", "", "depleted failed"),
    "sickness": _chair("the party sickens in a radiant area", "", "light serious worse"),
    "renew": _member("gives up some Gear to renew the lamp or the filters", "", "lamp filters"),
    "hunt": _member("slipped off alone, and found a clue or trouble", "", "token trouble"),
    "desire": _member("has gained {words}, their Desire", "words"),
    "drop": _member("abandons {words}, a curio", "words"),
    # Between hazards
    "camp": _chair("how the night passed; in a `raid` nobody rests", "", "quiet danger raid"),
    "camp_lost": _chair("there was no way back to camp, and no rest"),
    "bond": _member("spent the evening in camp with other", "other"),
    "scene": _member("calls a colour scene about other", "other", "praise needle"),
    "scene_reply": _member("answers other's colour scene", "other", "praise needle"),
    "joke": _member("a running joke, told in written order; each stands by itself"),
    "trivia": _chair("a colour scene of Committee business or learning"),
    # The Minutes
    "ask": _member(
        "asks other, mid-tale, to name something; any noun phrase must do for an answer",
        "other",
        "person place object creature technique boast",
    ),
    "read_back": _chair("as a stage ends, recalls an entry of who's that was typed", "who"),
    "boast_call": _member("reminds other of {other.boast} before {hazard}", "other hazard"),
    "boast_answer": _member("is called on their boast", "other hazard", "taken ducked"),
    # Home
    "home": _chair("the journey home"),
    "press_open": _chair("the reporters are let in"),
    "press": _member("tells the press; other is blamed", "other", "triumph party prize blame"),
    "winner": _chair("names who as the winner", "who"),
    "toast_last": _member("a last toast; other won, or else came next", "other", "won lost"),
    # The newspaper
    "headline": _paper("who won; other came next", "who other", "close runaway shared"),
    "lead": _paper("the opening paragraph", "who other", "close runaway shared"),
    "turning_point": _paper(
        "where who's fortune was made", "who hazard", "hazard wager aid desire"
    ),
    "stress": _paper("what who told the press", "who other", "triumph party prize blame"),
    "news": _paper(
        "what who did to other at {hazard}, or lost to them; `curio` has only {who.curio}",
        "who other hazard",
        "feud rescue theft stake curio",
    ),
    "obituary": _paper("who died at {hazard}", "who hazard"),
    "advertisement": _paper("a small advertisement"),
    # Ready answers
    "ready_drink": _ready("a drink", "soft strong"),
    "ready_quirk": _ready("a quirk that anyone might have"),
    "ready_site": _ready("a name for the site, if the legend has too few of its own"),
    "ready_hazard": _ready("a title for a hazard written in research; each needs a theme:"),
    "ready_desire": _ready("something that a member might privately want from any site"),
    "ready_adventure": _ready("an earlier adventure, as in 'the night the Riga ferry sank'"),
    "ready_lack": _ready("something that a narrator lacked"),
    "ready_detail": _ready("a small detail of the site, humdrum or strange"),
    "ready_person": _ready("somebody that a member knows"),
    "ready_place": _ready("somewhere that a member has been"),
    "ready_object": _ready("something that a member carries"),
    "ready_creature": _ready("an animal that a member has had dealings with"),
    "ready_technique": _ready("a named method or manoeuvre"),
    "ready_boast": _ready("a whole sentence in the first person; each needs a theme: condition"),
}
