"""The ways from the title screen that are one screen each."""

from expedition.tui import pages
from expedition.tui.app import ExpeditionApp
from expedition.tui.screens.settings import SettingsScreen


async def rules(app: ExpeditionApp) -> None:
    await app.show(pages.rules_screen())


async def settings(app: ExpeditionApp) -> None:
    await app.show(SettingsScreen(app.settings))


async def credits(app: ExpeditionApp) -> None:
    await app.show(pages.credits_screen())
