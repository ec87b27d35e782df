"""Small scenario files, written as an author would write them."""

from importlib.resources import files

from expedition.content.loading import check_scenario, load_scenario
from expedition.content.problems import errors_among

TEMPLATE = files("expedition.content").joinpath("template.toml").read_text(encoding="utf-8")

# Five lines, ending inside the hazard, so that a test can add keys or further entries.
SMALLEST = """\
format = 1
[[hazard]]
title = "the Bridge"
theme = "heights"
apt = "daring"
"""
RIVAL = """\
[[rival]]
name = "Miss Ada Okoro"
stats = { daring = 5, genius = 2, instinct = 3, charisma = 2 }
"""


class Author:
    def __init__(self, folder):
        self.folder = folder

    def write(self, content, name="scenario.toml"):
        file = self.folder / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        return file

    def load(self, content):
        self.write(content)
        return load_scenario(self.folder)

    def problems(self, content):
        self.write(content)
        return check_scenario(self.folder).problems

    def errors(self, content):
        return errors_among(self.problems(content))

    def error(self, content):
        """The one error that a single mistake should cause."""
        errors = self.errors(content)
        assert len(errors) == 1, [str(error) for error in errors]
        return errors[0]
