"""A real game with scripted dice, played to wherever a test begins."""

from msgspec.structs import replace

from expedition.content.terms import Pool
from expedition.engine import machine
from expedition.engine import moves as m
from expedition.engine.game import Decision, Game
from expedition.engine.phases import Phase
from expedition.engine.terms import RestAction, Rules
from tests.support import worlds
from tests.support.chance import ScriptedDice, ScriptedLots

# The stages of a standard expedition
LEG, SECOND_LEG, THRESHOLD, CLIFFHANGER, DEPTHS, FINALE = range(6)


class Sitting:
    """`events` holds all that has happened since the last `forget`."""

    def __init__(self, scenario=None, *, questions=False, **setup):
        self.game = Game.new(scenario or worlds.world(), worlds.setup(**setup))
        self.dice = self.game.chair.dice = ScriptedDice()
        if self.game.chair.ruleset.rising:
            self.dice.calm[10] = 4  # or it would be rolled again for ever
        self.lots = self.game.chair.lots = ScriptedLots()
        self.state, self.members = self.game.state, self.game.state.members
        if not questions:
            for member in self.members:
                member.questions = 99
        self.events = list(self.game.start())

    @property
    def asked(self):
        return self.game.decision.kind, self.game.decision.seat

    @property
    def phase(self):
        return self.state.phase

    @property
    def tale(self):
        return self.state.tale

    @property
    def plans(self):
        return self.state.stages[self.state.at].hazards

    @property
    def acclaim(self):
        return [member.acclaim for member in self.members]

    def offered(self, kind):
        return [move for move in self.game.decision.moves if isinstance(move, kind)]

    def seen(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def last(self, kind):
        return self.seen(kind)[-1]

    def who(self, condition):
        return [member.seat for member in self.members if getattr(member, condition)]

    def forget(self):
        self.events = []
        return self

    def do(self, move, *dice):
        """Make a move. These dice come next, and must all be rolled before the next decision."""
        self.dice.script += dice
        self.events += self.game.apply(move)
        assert not (dice and self.dice.script), f"{self.dice.script} were not rolled"
        return self

    def edit(self, seat, pools=None, **fields):
        member = self.members[seat]
        member.pools = member.pools | (pools or {})
        for name, value in fields.items():
            setattr(member, name, value)
        return self.reconsider()

    def hold(self, *acclaim):
        for member, held in zip(self.members, acclaim, strict=True):
            member.acclaim = held
        return self.reconsider()

    def sand(self, seconds):
        self.tale.sand = seconds
        return self.reconsider()

    def reconsider(self):
        """Ask the decision afresh, after the state was changed by hand."""
        moves = machine.legal_moves(self.game.chair)
        self.game.decision = Decision(self.state.queue[0], self.phase, moves)
        return self

    def until(self, phase, stage=None):
        """Take the mildest move at each decision until this one."""
        while self.phase is not phase or stage not in (None, self.state.at):
            assert self.game.decision, f"the game ended before {phase}"
            self.do(self.mildest())
        return self

    def mildest(self):
        for mild in (m.Pass(), m.NameStat(Pool.DARING), m.Rest(RestAction.RECOVER)):
            if mild in self.game.decision.moves:
                return mild
        return self.game.decision.moves[0]

    def decline(self):
        """Everyone lets the present offer go by."""
        phase = self.phase
        while self.phase is phase and self.offered(m.Pass):
            self.do(m.Pass())
        return self

    def tell(self, *faces):
        """Put these forward plainly, with nobody interrupting between them."""
        for face in faces:
            if self.phase is Phase.INTERRUPTION:
                self.decline()
            self.do(m.Tell(face))
        return self

    def claim(self, *dice, d10s=1, **hazard):
        """Claim the first open hazard, made over to have so many d10s and these fields."""
        move = self.offered(m.Claim)[0]
        plan = self.plans[move.slot]
        plan.d10s, plan.hazard = d10s, replace(plan.hazard, **hazard)
        return self.do(move, *dice)

    def roll(self, *hand):
        """Name Daring, which is made just big enough, and roll this hand."""
        self.edit(self.tale.teller, {Pool.DARING: len(hand)})
        return self.do(m.NameStat(Pool.DARING), *hand)

    def lead(self, leader, *dice):
        """Everyone backs this leader, whose passage is rolled with these dice."""
        self.dice.script += dice
        for _ in range(len(self.state.queue)):
            self.do(m.Back(leader))
        return self


def at_passage(stage=LEG, scenario=None, **setup):
    sitting = Sitting(scenario, **setup).until(Phase.BACKING, stage)
    return sitting.hold(*[3] * len(sitting.members)).forget()


def at_claim(stage=LEG, scenario=None, **setup):
    """Seat 0 is to claim the stage's first hazard, and everyone holds 3 Acclaim."""
    sitting = Sitting(scenario, **setup).until(Phase.CLAIM, stage)
    sitting.state.claimant, sitting.state.queue = 0, [0]
    for member in sitting.members:
        member.regard = (0,) * len(sitting.members)
    return sitting.hold(*[3] * len(sitting.members)).forget()


def framed(total, sitting=None, **hazard):
    """Seat 0 is to name a stat against this total. A site's area was quiet and harmless."""
    sitting = sitting or at_claim()
    d10s = [10] * (total // 10) + ([total % 10] if total % 10 else [])
    if sitting.state.at < THRESHOLD:
        return sitting.claim(*d10s, d10s=len(d10s), **hazard)
    return sitting.claim(d10s=len(d10s), **hazard).do(m.Say(0), *d10s)


def telling(total, hand, sitting=None, **hazard):
    """Seat 0 is to put forward the first die of this hand."""
    return framed(total, sitting, **hazard).roll(*hand)


def stymied(sitting=None):
    """Seat 0 has given up a hopeless hazard."""
    return give_up(framed(50, sitting))


def give_up(sitting):
    """The teller, cut off from kit and aid, fails against a total that no hand can reach."""
    sitting.edit(sitting.tale.teller, soaked=True, separated=True)
    return sitting.do(m.NameStat(Pool.DARING))


def house_claim(scenario=None, stage=LEG, **setup):
    """Under the house rules, seat 0 is the first to speak for a hazard, and all are people."""
    usual = {"rules": Rules.HOUSE, "persons": 4, "recesses": False}
    return at_claim(stage, scenario, **usual | setup)


def house_telling(total, hand, sitting=None, **hazard):
    """Under the house rules, seat 0 has the stage's first hazard, this hand and no kit."""
    sitting = sitting or house_claim()
    d10s = [10] * (total // 10) + ([total % 10] if total % 10 else [])
    plan = sitting.plans[0]
    plan.rolls, plan.hazard, plan.researcher = tuple(d10s), replace(plan.hazard, **hazard), 0
    sitting.edit(0, {Pool.GEAR: 0, Pool.ASSOCIATIONS: 0}).do(m.Claim(0))
    return sitting.until(Phase.STAT).roll(*hand)
