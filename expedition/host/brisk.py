"""A demo offers only the moves that matter in ten minutes."""

from expedition.engine import moves as m

MOST_STAKES = 5


def worth_offering(moves: list[m.Move], default: m.Move) -> list[m.Move]:
    """Regard has no time to tell, and a saved descriptor has few hazards to be saved for."""

    def worth(move: m.Move) -> bool:
        match move:
            case m.NameStat(stat, descriptor=False):
                return m.NameStat(stat, descriptor=True) not in moves
            case m.Stake(stake):
                return stake <= MOST_STAKES
        return not isinstance(move, m.FreeAct)

    return [move for move in moves if move == default or worth(move)]
