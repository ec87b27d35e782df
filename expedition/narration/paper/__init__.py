"""The morning paper: a front page composed from one game."""

from expedition.narration.paper.compose import FrontPage, front_page

__all__ = ["FrontPage", "front_page"]
