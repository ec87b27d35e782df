"""Slots, conditions, tellings and phrases, each checked for the place where it stands."""

import pytest

from tests.support.authoring import SMALLEST

ROW = '[[table]]\nid = "bog"\n[[table.row]]\nability = "CON"\n'


@pytest.mark.parametrize(
    "written",
    [
        'frame = "{who} met {hazard} at {place}, in {who.their} {{best}} hat."',
        'complications = "[tired, !dark] So | I did. | luxury: in style. | {other} at {theft}."',
        'lacked = "[theme:water] {who.object}"',
        f'frame = "{"x" * 1500} {{or else}} {"y" * 1500}"',
        ROW + 'text = "[even] {who} left {names}."',
        '[lines]\nback = "[friend, likes, other:thrale] {other.they} saved me at {rescue}."',
        '[lines]\nomen = "[!route, !site] {fallen} stirred."',
        '[lines]\nfeat = "I said | this. | plainly: that."',
        '[phrases]\na = ["{b}", ""]\nb = "{site}"',
    ],
)
def test_what_is_allowed(author, written):
    assert author.errors(SMALLEST + written) == []


@pytest.mark.parametrize(
    ("written", "mend"),
    [
        ('frame = "{who.thier}"', "did you mean 'who.their'?"),
        ('frame = "{their}"', "did you mean 'who.their'?"),
        ('frame = "{who.__class__}"', "after the dot use one of"),
        ('frame = "{zzz}"', "add it to [phrases]"),
        ('frame = "{who"', "brace without its pair"),
        ('frame = "{other}"', "there is no `other`"),
        ('frame = "{who.triumph}"', "is a memory"),
        ('frame = "[dark] Night."', "can't begin with conditions"),
        ('frame = ""', "is empty"),
        ('frame = "One. {or else}"', "nothing on one side"),
        ('frame = "One. {or else} {zzz}"', "add it to [phrases]"),
        ('won = "One. {or else} [tired] Two."', "hold for every wording"),
        ('complications = "One. {or else} Two."', "an entry of the list"),
        ('look = "a door {or else} a gate"', "only one wording"),
        (f'frame = "{"x" * 2001}"', "2,000 characters"),
        ('look = "a door in {site}"', "takes no slots"),
        ('complications = "So | {other} ran."', "only in its barb"),
        ('complications = "[likes] So | I ran."', "before its barb has a target"),
        ('complications = "a | b | c | d | e"', "too many bars"),
        ('complications = "a | | c"', "no plain ending"),
        ('complications = "a | b | heroic: c"', "did you mean 'heroics'?"),
        (ROW + 'text = "{hazard}"', "there is no `hazard`"),
        ('[lines]\nomen = "{who} shivered."', "there is no `who`"),
        ('[lines]\nomen = "[tired] x"', "asks about `who`"),
        ('[lines]\nomen = "[drak] x"', "did you mean 'dark'?"),
        ('[lines]\nomen = "[dark x"', "no closing bracket"),
        ('[lines]\nomen = "[dark] [site] x"', "two sets of brackets"),
        ('[lines]\nomen = "[theme:watr] x"', "did you mean 'water'?"),
        ('[lines]\nomen = "[legend:zzz] x"', "unknown legend 'zzz'"),
        ('[lines]\nbarb = "[other:thrail] x"', "did you mean 'thrale'?"),
        ('[lines]\nready_boast = "I never fall."', "needs a theme"),
        ('[phrases]\nsite = "x"', "the game's own slots"),
        ('[phrases]\na = "[dark] x"', "may have nothing to say"),
        ("[phrases]\nvillain = []", "empty list"),
        ('[phrases]\na = "{a}"', "calls itself"),
        ('[phrases]\na = "{b}"\nb = ["x", "{a}"]', "calls itself by way of 'a'"),
    ],
    ids=lambda value: value[-40:],
)
def test_what_is_refused(author, written, mend):
    error = author.error(SMALLEST + written)
    assert mend in error.message
    assert error.line == (SMALLEST + written).count("\n") + 1


@pytest.mark.parametrize(
    "conditions",
    [
        "tired, !tired",
        "friend, odds",
        "!friend, !odds",
        "route, site",
        "route, dark",
        "route, finale",
        "finale, !site",
        "leading, trailing",
        "leading, other_leading",
        "likes, dislikes",
        "other_dead, other_absent",
        "theme:water, theme:lore",
        "other:thrale, other:coker",
    ],
)
def test_conditions_that_can_never_hold(author, conditions):
    error = author.error(f'{SMALLEST}[lines]\nback = "[{conditions}] x"')
    assert "can never hold" in error.message


@pytest.mark.parametrize(
    ("written", "warning"),
    [
        ('[voice.thrale]\nomen = "Hark."', "move it to [lines]"),
        ('frame = "Left | right."', "bars will be shown"),
        ('look = "a door marked {x}"', "exactly as written"),
    ],
)
def test_what_is_harmless_but_unlikely_to_be_meant(author, written, warning):
    first = author.problems(SMALLEST + written)[0]
    assert first.severity == "warning"
    assert warning in first.message


def _chain(depth, uses=1):
    links = "".join(f'p{n} = "{f"{{p{n + 1}}}" * uses}"\n' for n in range(1, depth))
    return f'{SMALLEST}[phrases]\n{links}p{depth} = ""\n'


def test_phrases_nest_twenty_deep_and_no_deeper(author):
    assert author.errors(_chain(20)) == []
    assert "nested 20 deep" in author.error(_chain(21)).message
    assert "nested 20 deep" in author.error(_chain(3000)).message


def test_a_file_nested_too_deep_is_refused_before_it_is_read(author):
    error = author.error(_chain(21) + 'unread = "{no_such_slot}"\n')
    assert "'p1' is over the limit" in error.message


def test_phrases_nested_too_deep_across_files_are_refused(author):
    author.write('[phrases]\np0 = "{p1}"\n', "more.toml")
    assert "nested 20 deep" in author.error(_chain(20)).message


def test_phrases_that_multiply_are_refused_even_if_they_come_to_nothing(author):
    assert "can grow past the limit" in author.errors(_chain(15, uses=10))[0].message


def test_a_line_is_measured_with_its_phrases_filled_in(author):
    written = f'frame = "{{a}}{{a}}"\n[phrases]\na = "{"x" * 1500}"'
    assert author.error(SMALLEST + written).line == 6
