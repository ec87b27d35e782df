"""The morning paper: a front page composed from one game, and the memoir that goes with it."""

from expedition.narration.paper.compose import front_page
from expedition.narration.paper.page import FrontPage

__all__ = ["FrontPage", "front_page"]
