"""What every screen shares, and the little that it may know of the app."""

from typing import ClassVar, Protocol, TypeVar, cast

from textual import events
from textual.screen import Screen

from expedition.storage.settings import Settings
from expedition.tui.messages import Pressed
from expedition.tui.typesetting import GRAND, NARROW, WIDE

T = TypeVar("T")
_WIDTHS = [(0, "-narrow"), (NARROW, "-small"), (WIDE, "-wide"), (GRAND, "-grand")]


class InPlay(Protocol):
    """A game with a person at it."""

    @property
    def trouble(self) -> str: ...

    def keep(self) -> None: ...

    def redraw(self) -> None: ...


class Shell(Protocol):
    """The app, as far as its screens may know it."""

    settings: Settings
    may_leave: bool  # whether the player may quit, or reach the settings
    playing: InPlay | None

    @property
    def plainly(self) -> bool:
        """Whether to draw with ASCII only."""

    @property
    def attended(self) -> bool:
        """False while the program is suspended, or its window has lost the focus."""

    async def show(self, screen: Screen[T]) -> T: ...

    def keep(self) -> None: ...

    def change_settings(self, settings: Settings) -> None: ...

    def leave(self, *, for_plain: bool = False) -> None: ...

    def tap(self, key: str) -> None: ...


class BaseScreen(Screen[T]):
    HORIZONTAL_BREAKPOINTS: ClassVar = _WIDTHS  # type: ignore[misc]
    AUTO_FOCUS = ""
    reads_letters = False  # as they are typed, and not as hotkeys
    takes_words = False  # even those of a sentence that is typed unasked

    @property
    def shell(self) -> Shell:
        return cast(Shell, self.app)

    @property
    def narrow(self) -> bool:
        return self.app.size.width < NARROW

    @property
    def writing(self) -> bool:
        return False

    def chooses(self, event: events.Key) -> bool:
        """Whether this key would settle something, and so must not be a held key's repeat."""
        return event.key == "enter" or (event.is_printable and not self.writing)

    def overhear(self) -> bool:
        """A sentence has run on past Enter. True if an editor has been opened to take it."""
        return False

    def is_final(self, letter: str) -> bool:
        """Whether its effect could not be put away again, should it turn out to begin a word."""
        return False

    def take_words(self, words: str) -> None:
        """For a screen that `takes_words`."""

    def keep(self) -> None:
        """The app may be about to close, so hand on any words that have been typed."""

    def clicked(self) -> None:
        """A click on nothing in particular."""

    def press(self, key: str) -> None:
        """A key that no binding took: a character in lower case, or else Textual's name."""

    def on_compose(self) -> None:
        # Textual would do this only after the first frame, and style every widget again.
        self.add_class(max(each for each in _WIDTHS if each[0] <= self.app.size.width)[1])

    def on_key(self, event: events.Key) -> None:
        event.stop()
        event.prevent_default()
        # A key typed ahead of a screen that has since closed is meant for neither it nor the next.
        if self.is_active:
            character = event.character if event.is_printable else None
            self.press(character.lower() if character and character != " " else event.key)

    def on_pressed(self, message: Pressed) -> None:
        message.stop()
        if not self.is_active or (self.writing and message.key not in ("enter", "escape")):
            return
        if message.key:
            self.shell.tap(message.key)
        else:
            self.clicked()
