"""A member at the table. All of it is public, and its containers are replaced, never changed,
so that a view can hand out a shallow copy."""

from msgspec import Struct

from expedition.content.model import Curio
from expedition.content.sheets import Descriptor
from expedition.content.terms import KIT, STATS, Ability, Cause, Pool, Pronouns, Taste, Theme
from expedition.engine import tuning
from expedition.engine.terms import Habit, Sickness

ABILITY_CAP = 19


class Member(Struct, kw_only=True):
    seat: int
    id: str  # of their sheet
    name: str
    short: str
    pronouns: Pronouns
    person: bool  # not a scripted rival
    taste: Taste
    pools: dict[Pool, int]
    descriptors: dict[Pool, Descriptor]
    uses: dict[Pool, int]  # of each descriptor
    full_uses: dict[Pool, int]
    feelings: dict[Cause, int]
    regard: tuple[int, ...]  # for each seat
    causes: tuple[Cause | None, ...]  # the latest for each seat
    acclaim: int = 1
    alive: bool = True
    drink: str = ""
    quirk: str = ""
    # Conditions
    tired: bool = False
    hindered: bool = False
    separated: bool = False
    soaked: bool = False
    disgraced: bool = False
    across: bool = False  # on the far side of a split
    sickness: Sickness = Sickness.NONE
    # The Hunt
    tokens: int = 0
    curios: tuple[Curio, ...] = ()
    has_desire: bool = False
    finds: int = 0  # toward their Desire, under the house rules
    # The Minutes
    tales: int = 0
    questions: int = 0
    boast: Theme | None = None  # until they are called on it
    # The house rules
    pleased: tuple[str, ...] = ()  # "seat:cause", for each cheap pleasure taken this session
    dilemmas: int = 0  # put to them alone
    times_caught: int = 0  # fibbing
    false_alarms: int = 0  # truths challenged
    known_for: tuple[Habit, ...] = ()  # from earlier expeditions
    favourite: int | None = None  # a rival's
    steps: int = 0  # of the peril, lost less won back
    handicap: int = 0  # dice that the rules in force add to every hand
    # Once a stage
    out_of_order: bool = False  # has challenged a truth
    has_led: bool = False
    has_narrated: bool = False
    has_called_scene: bool = False
    has_gestured: bool = False
    has_asked: bool = False

    @property
    def weary(self) -> bool:
        """Tired, or so sick that it counts as tired."""
        return self.tired or self.sickness is Sickness.SERIOUS

    @property
    def highest_stat(self) -> Pool:
        return max(STATS, key=self.pools.__getitem__)

    def hand_size(self, stat: Pool) -> int:
        return max(1, self.pools[stat] - self.weary - self.hindered + self.handicap)

    def descriptor_suits(self, pool: Pool, themes: tuple[Theme, ...]) -> bool:
        return any(theme in themes for theme in self.descriptors[pool].themes)

    def may_use_descriptor(self, pool: Pool, themes: tuple[Theme, ...]) -> bool:
        return self.uses[pool] > 0 and self.descriptor_suits(pool, themes)

    def usable_kit(self) -> list[Pool]:
        barred = (self.soaked, self.separated)
        return [pool for pool, out in zip(KIT, barred, strict=True) if self.pools[pool] and not out]

    def is_with(self, other: "Member") -> bool:
        return not (self.separated or other.separated) and self.across == other.across

    def abilities(self) -> dict[Ability, int]:
        daring, genius, instinct, charisma = stats = [self.pools[stat] for stat in STATS]
        scores = {
            Ability.CON: 12 + min(stats) + self.pools[Pool.GEAR],
            Ability.STR: 9 + 2 * daring,
            Ability.DEX: 9 + daring + instinct,
            Ability.INT: 9 + 2 * genius,
            Ability.WIS: 9 + 2 * instinct,
            Ability.CHA: 9 + charisma + self.pools[Pool.ASSOCIATIONS],
        }
        scores = {ability: min(score, ABILITY_CAP) for ability, score in scores.items()}
        if self.sickness:
            scores[Ability.CON] -= tuning.SICKNESS_CON
        return scores

    def encumbered(self) -> frozenset[Ability]:
        return frozenset(curio.row for curio in self.curios)
