"""The command that sets out again from a campaign's seed."""

from expedition.content.commissions import terms_for
from expedition.content.terms import STATS
from expedition.engine.terms import Length, Rules
from expedition.host.campaign import Campaign
from expedition.host.seating import ready_made
from expedition.rivals.skill import Skill
from expedition.storage.names import command_line


def replay_command(campaign: Campaign) -> str:
    """It replays a seeded game exactly. Any other was also steered by what had been seen before."""
    setup, skill = campaign.state.setup, campaign.manner.skill
    rivals = [sheet.id for sheet in setup.sheets[setup.persons :]]
    options: dict[str, object] = {"scenario": campaign.scenario.id, "seed": setup.seed}
    if setup.ruleset.demo:
        return _command("demo", options)
    chosen = {"length": setup.length, "rules": setup.rules, "skill": skill, "humans": setup.persons}
    usual = (Length.STANDARD, Rules.HOUSE, Skill.SEASONED, 1)
    options |= {name: value for name, value in chosen.items() if value not in usual}
    options["members"] = len(setup.sheets)
    if rivals:
        options["rivals"] = ",".join(rivals)
    if terms := [term.id for term in setup.terms if term in terms_for(campaign.scenario).values()]:
        options["term"] = ",".join(terms)
    return _command("play", options | (_member(campaign) if setup.persons else {}))


def _member(campaign: Campaign) -> dict[str, object]:
    sheet = campaign.state.setup.sheets[0]
    ready = ready_made(campaign.scenario).get(sheet.id)
    options: dict[str, object] = {"member": sheet.id} if ready else {}
    if ready is None or ready.name != sheet.name:
        options |= {"name": sheet.name, "pronouns": sheet.pronouns}
    if ready is None or ready.stats != sheet.stats:
        options["stats"] = "/".join(str(sheet.stats[stat]) for stat in STATS)
    return options


def _command(verb: str, options: dict[str, object]) -> str:
    flags = (word for name, value in options.items() for word in (f"--{name}", str(value)))
    return command_line(["expedition", verb, *flags])
