"""`expedition export`, read back by an HTML parser and a Markdown one."""

import re
import shlex
from html.parser import HTMLParser

import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from benchmarks.prose_games import play_out, typist
from expedition.cli import expedition
from expedition.content.text import clean
from expedition.engine.terms import Length
from expedition.host.loading import load
from expedition.host.opening import Keeping, open_new
from expedition.host.seating import Plan, ready_made, renamed
from expedition.narration.paper.markdown import escaped
from expedition.narration.paper.memoir import UNFINISHED
from expedition.narration.paper.page import MASTHEAD
from expedition.narration.paragraph import Paragraph, Style
from tests.support.hosting import Keyboard

NAME = '[/] {x} <b> *a* | `"c"`'
TYPED = [
    *("[/", "<b>", "<script>alert(1)</script>", "{name}", "{{x}}", "{% raw %}", "*a*", "_a_"),
    *("# h", "| a |", "`a`", "```", "![x](y)", "[x]: y", "~~a~~", "&amp;", "\\", "---", "==="),
    *("- a", "+ a", "1. a", "2) a", "> a", "http://example.com/a", "www.example.com"),
    *("a@example.com", ":smile:", "🎩", "探险家"),
]
MARKDOWN = MarkdownIt("gfm-like")
FORMS = ["md", "html"]


class Page(HTMLParser):
    def __init__(self, document, form="html"):
        super().__init__()
        self.tags, self.attributes, self.text = [], set(), ""
        self.feed(MARKDOWN.render(document) if form == "md" else document)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.attributes |= {name for name, _ in attributes}

    def handle_data(self, data):
        self.text += data


def export(folder, *arguments):
    return CliRunner().invoke(expedition, ["export", "--saves", str(folder), *map(str, arguments)])


def opened(scenario, folder, save, name=NAME):
    sheet = renamed(next(iter(ready_made(scenario).values())), name)
    plan = Plan(scenario=scenario, seed=3, length=Length.SHORT, sheets=(sheet,))
    return Keyboard.at(open_new(plan, Keeping(folder, save)))


@pytest.fixture(scope="module")
def folder(jungle, tmp_path_factory):
    """Two campaigns that differ only in what was typed."""
    folder = tmp_path_factory.mktemp("saves")
    for save, name, words in (("wild", NAME, " ".join(TYPED)), ("tame", "Ash", "plain")):
        host = opened(jungle, folder, save, name)
        answer = typist(words)

        def within_limits(prompt, answer=answer):
            pick, words = answer(prompt)
            return pick, words and words[-prompt.choices[pick].limit :]

        play_out(host, within_limits)
        host.close()
    return folder


@pytest.mark.parametrize("form", FORMS)
def test_a_players_text_stays_text(folder, form):
    wild, tame = (
        Page(export(folder, save, "--format", form).stdout, form) for save in ("wild", "tame")
    )
    assert NAME in wild.text
    assert " ".join(TYPED) in wild.text
    assert (set(wild.tags), wild.attributes) == (set(tame.tags), tame.attributes)


def stays_text(text):
    page = Page(escaped(text), "md")
    return (page.tags, page.text.strip()) == (["p"], clean(text))


@pytest.mark.parametrize("text", TYPED)
def test_markup_at_the_head_of_a_paragraph_stays_text(text):
    assert stays_text(text)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.sampled_from([*TYPED, *"!()-.:=+1 a/"]), min_size=1).map("".join).filter(clean))
def test_any_mixture_of_markup_stays_text(text):
    assert stays_text(text)


def test_the_html_needs_nothing_from_anywhere_else(folder):
    document = export(folder, "tame", "--format", "html").stdout
    page = Page(document)
    assert {"svg", "polyline", "style"} <= set(page.tags)
    assert {"script", "link", "img", "iframe"}.isdisjoint(page.tags)
    assert "src" not in page.attributes
    links = re.findall(r'href="(.*?)"', document)
    assert links
    assert all(f'id="{link.removeprefix("#")}"' in document for link in links)
    assert not any(sign in document for sign in ("url(", "@import", "//"))


@pytest.mark.parametrize("form", FORMS)
def test_a_campaign_in_play_gives_the_public_story_so_far_and_is_untouched(jungle, tmp_path, form):
    host = opened(jungle, tmp_path, "open")
    host.begin()
    host.campaign.story.append(Paragraph(Style.DICE, "For your ears only", to=0))
    host.save()
    files = {path: path.read_bytes() for path in tmp_path.iterdir()}
    text = Page(export(tmp_path, "--format", form).stdout, form).text
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == files
    host.close()
    assert all(paragraph.text in text for paragraph in host.campaign.story[:-1])
    assert UNFINISHED in text
    assert MASTHEAD not in text
    assert "ears only" not in text


@pytest.mark.parametrize(("file", "start"), [("a.html", "<!DOCTYPE"), ("a.md", f"# {MASTHEAD}")])
def test_a_files_name_chooses_the_format(folder, tmp_path, file, start):
    result = export(folder, "wild", "-o", tmp_path / file)
    assert (result.exit_code, result.stdout) == (0, "")
    assert (tmp_path / file).read_text(encoding="utf-8").startswith(start)


def test_it_will_not_write_over_the_campaign(folder):
    before = (folder / "tame.json").read_bytes()
    result = export(folder, "tame", "-o", folder / "tame.json")
    assert result.exit_code == 1
    assert "the campaign itself" in result.stderr
    assert (folder / "tame.json").read_bytes() == before


def test_failures_are_plain(folder, tmp_path):
    (tmp_path / "torn.json").write_text("{")
    for arguments, code, words in [
        (["nothing"], 1, "There is no campaign 'nothing'"),
        ([tmp_path / "torn.json"], 1, "torn.json"),
        (["tame", "-o", tmp_path / "absent" / "a.md"], 1, "could not be written"),
        (["tame", "--format", "pdf"], 2, "'pdf' is not one of"),
    ]:
        result = export(folder, *arguments)
        assert (result.exit_code, result.stdout) == (code, "")
        assert words in result.stderr


@pytest.mark.parametrize("name", ["Ash", NAME])
def test_the_command_at_the_foot_plays_the_same_game(jungle, tmp_path, name):
    host = opened(jungle, tmp_path, "first", name)
    play_out(host)
    host.close()
    command = shlex.split(export(tmp_path, "first").stdout.splitlines()[-1])
    again = [*command[1:], "--plain", "--saves", str(tmp_path), "--save", "second"]
    assert CliRunner().invoke(expedition, again, input="\n" * 500).exit_code == 0
    first, second = (load(tmp_path / f"{save}.json") for save in ("first", "second"))
    assert first.state.setup == second.state.setup
    assert first.memory.ledger == second.memory.ledger
