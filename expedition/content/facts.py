"""What a line may ask about, and what it may mention. `who` and `other` are set by the cue."""

from expedition.content.terms import EntryKind

# Conditions, written `[tired, !dark]` in front of a line.
SCENE_FACTS = {
    "route": "the party is on the way to the site",
    "site": "the party is inside the site",
    "finale": "the finale is being told",
    "dark": "the area is dark and the lamp is out",
    "bereaved": "a member has died",
}
WHO_FACTS = {
    "tired": "who is tired",
    "soaked": "who is soaked",
    "alone": "who is separated, or has nobody on their side of a split",
    "sick": "who has radiation sickness",
    "dead": "who has died, and is talking anyway",
    "leading": "who is the sole front-runner",
    "trailing": "who is alone in last place",
    "lost_kit": "who has lost a die of kit",
}
OTHER_FACTS = {
    "other_dead": "other has died",
    "other_absent": "other is alive, but was not with who at the time",
    "other_leading": "other is the sole front-runner",
    "other_trailing": "other is alone in last place",
    "likes": "who's Regard for other is above 0",
    "dislikes": "who's Regard for other is below 0",
}
# These take an id: `legend:bell`, `theme:water` (the hazard's first), `other:thrale`. After
# `desire:` comes a word that is in who's Desire.
NAMED_FACTS = ("legend", "theme", "other", "desire")


def is_of_the_scene(condition: str) -> bool:
    """Whether it is one of the above. Any other, if it is no case of its cue, asks about the
    story, and is read by `content.conditions`."""
    kind, colon, _ = condition.partition(":")
    if colon:
        return kind in NAMED_FACTS
    return condition in SCENE_FACTS or condition in WHO_FACTS or condition in OTHER_FACTS


# Slots that are always filled, besides a scenario's phrases.
SCENE_SLOTS = {
    "site": "the site's name",
    "prize": "what the true legend says is there",
    "place": "the name of the stage",
}
# `{who}` is a name. These follow it, as in `{who.their}`; the verbs agree with `{who.they}`.
PRONOUN_SLOTS = ("they", "them", "their", "theirs", "themself", "is", "was", "has", "does")
SHEET_SLOTS = {
    "name": "the full name",
    "drink": "as in 'a pink gin'",
    "want": "the Desire, gained or not, as in 'a rock that proves the textbooks wrong'",
    "quirk": "as in 'a horror of moths'",
    "descriptor": "of the highest stat; shown in quotation marks",
    "gear": "the Gear descriptor; shown in quotation marks",
    "associations": "the Associations descriptor; shown in quotation marks",
}
# A line with one of these is used only when there is such a memory, and is then preferred.
MEMORY_SLOTS = {
    "triumph": "a hazard that this member overcame on three dice",
    "failure": "a hazard that this member failed to overcome",
    "desire": "this member's Desire, once it is gained",
    "curio": "a curio that this member carries",
    "adventure": "an earlier adventure from one of this member's flashbacks",
    "lack": "something that this member was said to lack",
    **{kind.value: f"this member's {kind} in the Minutes" for kind in EntryKind},
}
# Each of these is the title of the hazard at which it happened.
PAIR_SLOTS = {
    "rescue": "other came to who's aid, and was welcome",
    "theft": "other came to who's aid, and stole the glory",
    "slight": "other interrupted who, objected to them or made a barb at their expense",
}
FALLEN_SLOT = "fallen"  # the name of a dead member who is neither who nor other
