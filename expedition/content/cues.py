"""Every moment at which a written line is wanted. `[lines]` and `[voice.ID]` are keyed by these."""

from typing import NamedTuple

from expedition.content.terms import STATS, Taste


class Cue(NamedTuple):
    speaker: str  # "chair", "member" (who, in the first person), "paper" or "ready"
    about: str
    slots: tuple[str, ...] = ()  # of who, other, hazard, words and names
    cases: tuple[str, ...] = ()  # extra conditions, of which exactly one holds
    telling: bool = False  # written in parts, with `other` in the barb only
    personal: bool = False  # the Chair's line about who, which a rival may have their own of

    @property
    def voiced(self) -> bool:
        """Whether it may stand in a `[voice.ID]`."""
        return self.speaker == "member" or self.personal


def _chair(about: str, slots: str = "", cases: str = "") -> Cue:
    return Cue("chair", about, tuple(slots.split()), tuple(cases.split()))


def _about_member(about: str, slots: str = "", cases: str = "") -> Cue:
    return _chair(about, f"who {slots}", cases)._replace(personal=True)


def _member(about: str, slots: str = "", cases: str = "", *, telling: bool = False) -> Cue:
    return Cue("member", about, ("who", *slots.split()), tuple(cases.split()), telling)


def _paper(about: str, slots: str = "", cases: str = "") -> Cue:
    return Cue("paper", about, tuple(slots.split()), tuple(cases.split()))


def _ready(about: str, cases: str = "") -> Cue:
    """Words offered in place of typing: a noun phrase as it stands mid-sentence, unless told."""
    return Cue("ready", about, (), tuple(cases.split()))


# Released scenarios may have lines for these. They are read, and never told.
RETIRED = frozenset(
    {"argue", "casting", "climax", "finish", "free_die", "named", "opening", "rejoin", "setback"}
)

_STATS, _TASTES = " ".join(STATS), " ".join(Taste)
_ANGLES = "triumph party prize blame"
_VERDICTS = "close runaway shared failure secret"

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
    "who_leads": _chair("brings up who should lead; a `back` or `volunteer` follows"),
    "back": _member("says why other should lead", "other", "friend odds"),
    "volunteer": _member("says why they should lead themself"),
    "passage_clean": _chair("who led and nothing went wrong", "who"),
    "passage_then": _chair("a few words that join one mishap to the next, ending in a comma"),
    "passage_stumble": _chair("every leader got lost, and the party blundered through"),
    "encounter": _chair("something unlooked-for meets who, out in front", "who"),
    "apart": _chair("who, separated from the party, is about to face a hazard", "who"),
    # A hazard
    "frame": _chair("frames a hazard that has no frame of its own", "who hazard"),
    "frame_grand": _chair(
        "one more sentence for four or five d10s, if the frame is short", "hazard"
    ),
    "total_belies": _chair("the total is far from what the d10s promised", "hazard", "low high"),
    "estimate_wrong": _chair("who's research misjudged it", "who hazard", "worse milder"),
    "way": _member("how the stat serves, as in 'by running at it'", "", _STATS),
    "object": _member("objects to other's stat", "other hazard", "absurd pedantry grudge envy"),
    "vetoed": _member("is vetoed, and must name another stat", "other hazard"),
    "feat": _member("a first die, in a hazard that has no feats", "hazard", _STATS, telling=True),
    "complication": _member(
        "a later die; the lounge's serve only a hazard that has none of its own",
        "hazard",
        telling=True,
    ),
    "approach": _member(
        "a first die that follows the way named: {words} is as in 'by running at it'",
        "hazard words",
        telling=True,
    ),
    "invention": _member(
        "a later die of a hazard that a player wrote; it names {hazard}", "hazard", telling=True
    ),
    "embellish": _member(
        "makes worse a hazard that has no embellishments of its own",
        "hazard",
        "tall taller tallest",
    ),
    "deflate": _member("about to aid, denies other's embellishments", "other hazard"),
    "flourish": _member("a second sentence, for a flourish that is not written", "", _TASTES),
    "barb": _member("a second sentence at other's expense; six words at most", "other"),
    "react": _member(
        "a few words on other's telling; `enjoyed` is a barb at somebody they dislike",
        "other",
        "plain pleased unmoved barbed enjoyed",
    ),
    "kit": _member("brings in {who.gear} or {who.associations}", "", "gear associations"),
    "flashback": _member("recalls {words}, an earlier adventure", "hazard words"),
    "formal": _member(
        "a bare formula, for a person's member, a grave scene, or where nothing else fits",
        "other",
        "object aid gift taken ducked give_up embellish",
    ),
    "interrupt": _member(
        "says that other lacked {words}", "other words", "grudge envy sport kitty"
    ),
    "retort": _member("answers other, who said that they lacked something", "other"),
    "gift": _member("dead, gives other a free die from beyond", "other"),
    "give_up": _member("cannot reach the total, and won't quite say so", "hazard"),
    "aid": _member("takes the tale over from other", "other hazard", "friend steal fear"),
    "aided": _member("other has finished who's hazard", "other hazard", "welcome robbed"),
    "overcome": _chair("who overcame it on so many dice", "who hazard", "three fewer more"),
    "ended": _chair("how a hazard that a player wrote ended", "who hazard", "won failed"),
    "out_of_time": _chair("who has run out of sand", "who hazard"),
    "unsettled": _chair("the same, in a thread, which has neither gained nor lost", "who hazard"),
    "wager_open": _chair("the table is stymied, and stakes are called for", "hazard"),
    "wager_won": _member("got the party past a hazard that has no escape of its own", "hazard"),
    "wager_lost": _member("lost a large stake to other", "other"),
    "muddled": _chair("nobody won the wager, and the party muddled through", "hazard"),
    "death": _chair("who dies heroically", "who hazard", "stymie sickness"),
    "death_too": _chair("who dies at a hazard that has just killed other", "who other"),
    "mourn": _chair("follows a hazard's own account of who's death", "who"),
    "eulogy": _member("speaks for other, who has died and is listening", "other"),
    "spared": _chair("who, the last alive, is spared: someone came home to tell it", "who"),
    # Things
    "packed": _chair("who begins with {words}; it must be plain who has it", "who words"),
    "gained": _chair("who now has {words}; it must be plain", "who words"),
    "lost": _chair("who no longer has {words}; it must be plain", "who words"),
    "passed": _chair("{words} has gone from other to who; it must be plain", "who other words"),
    "inherited": _chair("who has {words}, a list, from other, who is dead", "who other words"),
    "produce": _member(
        "uses up {words}, which has no line of its own; an `object` is one that a player named",
        "hazard words",
        "thing person place object creature technique",
    ),
    "tell": _member("a rival's tell, heard before they produce a thing; always one mannerism"),
    "tell_known": _about_member("describes who's tell, for the dossier"),
    "challenge": _member("raises a point of order about other's {words}", "other words"),
    "turn_back": _chair("has the Secretary read a minute, which follows in quotation marks"),
    "ruling": _chair("rules on other's point of order against who", "who other", "fib truth"),
    "caught": _member(
        "other has caught who fibbing about {words}, which is used up, gone or another's",
        "other words",
        "spent gone elsewhere",
    ),
    "vindicated": _member("did have {words}, though other said not", "other words"),
    # The plot
    "because": _chair(
        "names the cause of what comes next: {words} is as in 'we had lost the permit'",
        "words",
        "story harder easier",
    ),
    "averted": _chair(
        "{hazard} is never met, because {words}; told only in full talk", "hazard words"
    ),
    "longing": _chair(
        "tells who alone, as 'you', a scene of {words}, their Desire, or its ending",
        "who words",
        "wished glimpsed slipping gained missed",
    ),
    "epilogue": _about_member(
        "what became of who; `unsung` is after a failure or a secret",
        "",
        "won placed last fell unsung",
    ),
    # The peril, and the table's own plot
    "business": _chair("calls the next item", "", "desires pact unbroken thanks close"),
    "give_the_floor": _chair("lets who go on with a running joke", "who", "first second last"),
    "drinking": _chair("who, a person, is drinking {words}", "who words"),
    "want": _member("says in the lounge that they Desire {words}", "words"),
    "search": _chair(
        "who's night of hunting for {words}, their Desire; it begins with the name",
        "who words",
        "missed clue gained",
    ),
    "sat_up": _chair("who sat up with other in camp", "who other", "first again"),
    "found": _chair("opens the epilogue of who, a rival who gained {words}", "who words"),
    "unfound": _chair("opens the epilogue of who, a rival who did not gain {words}", "who words"),
    "taken_as_read": _chair(
        "passes over {words}, as in 'Coker on the Ford and Thrale on the Bees'",
        "words",
        "usual grave",
    ),
    "setback_met": _chair(
        "a setback befalls who, and no track has a line left", "who", "hunt delve"
    ),
    "blame": _member("reproaches other, who has lost a step of the peril", "other"),
    "pact_raised": _chair("who is about to speak to other of their pact", "who other"),
    "pact": _member(
        "each moment of the pact of a rival who has none: peace, for a vote of thanks",
        "other",
        "offer made refused test sign kept broken betrayed",
    ),
    "thanks": _member(
        "gives other the vote of thanks, and says why; an `ally` slighted somebody they dislike",
        "other",
        "rescue bond flourish pact conduct ally liking",
    ),
    "censure": _chair("{words}, a list of names, lost the most of the peril", "words"),
    "censured": _member("has been censured"),
    "paid_again": _chair("the prize is home, and the press pays the finale again"),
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
    "errand": _chair("who has gained {words}, their Desire", "who words", "seen unseen"),
    "desire": _member("has gained {words}, their Desire", "words"),
    "drop": _member("abandons {words}, a curio", "words"),
    # Between hazards
    "camp": _chair("how the night passed; in a `raid` nobody rests", "", "quiet danger raid"),
    "camp_lost": _chair("there was no way back to camp, and no rest"),
    "bond": _member("spent the evening in camp with other", "other"),
    "scene": _member("calls a colour scene about other", "other", "praise needle"),
    "scene_reply": _member("answers other's colour scene", "other", "praise needle"),
    "joke": _member(
        "a running joke, told between sessions in written order; each stands by itself"
    ),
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
    "press": _member("tells the press; other is blamed", "other", _ANGLES),
    "press_failure": _member("the same, after an ending that is a failure", "other", _ANGLES),
    "press_secret": _member("the same, after an ending that is a secret", "other", _ANGLES),
    "winner": _chair("names who as the winner", "who"),
    "winner_unsung": _chair("the same, after a failure or a secret", "who"),
    "toast_last": _member("a last toast; other won, or else came next", "other", "won lost shared"),
    # A career
    "recollect": _member("recalls {words}, a hazard really faced; what they said follows", "words"),
    # The newspaper
    "headline": _paper("who won; other came next", "who other", _VERDICTS),
    "lead": _paper("the opening paragraph, if the ending has no `lead`", "who other", _VERDICTS),
    "turning_point": _paper(
        "where who's fortune was made", "who hazard", "hazard wager aid desire"
    ),
    "stress": _paper("what who told the press", "who other", _ANGLES),
    "news": _paper(
        "what who did to other at {hazard}, or lost to them; `curio` and `society` have only who",
        "who other hazard",
        "feud rescue theft stake fib curio society",
    ),
    "correction": _paper(
        "who fibbed about {words} at {hazard}, and was not caught",
        "who hazard words",
        "spent gone elsewhere",
    ),
    "obituary": _paper("who died at {hazard}", "who hazard"),
    "advertisement": _paper("a small advertisement"),
    # Ready answers
    "ready_drink": _ready("a drink", "soft strong"),
    "ready_quirk": _ready("a quirk that anyone might have"),
    "ready_site": _ready("a name for the site, if the legend has too few of its own"),
    "ready_hazard": _ready(
        "a title for a hazard written in research; each needs a `theme:` condition"
    ),
    "ready_desire": _ready("something that a member might privately want from any site"),
    "ready_adventure": _ready("an earlier adventure, as in 'the night the Riga ferry sank'"),
    "ready_lack": _ready("something that a narrator lacked"),
    "ready_detail": _ready("a small detail of the site, humdrum or strange"),
    "ready_person": _ready("somebody that a member knows"),
    "ready_place": _ready("somewhere that a member has been"),
    "ready_object": _ready("something that a member carries"),
    "ready_creature": _ready("an animal that a member has had dealings with"),
    "ready_technique": _ready("a named method or manoeuvre"),
    "ready_boast": _ready("a whole sentence in the first person; each needs a `theme:` condition"),
}
