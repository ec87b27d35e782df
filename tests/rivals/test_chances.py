"""The formulas for dice and hands, each against a count of every case."""

from collections import Counter
from itertools import permutations, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from expedition.engine.rules.stymie import best_standing_face
from expedition.engine.tale import award
from expedition.rivals import chances, hands
from expedition.rivals.hands import PLAIN, Position

faces = st.integers(1, 6)
quick = settings(max_examples=150, derandomize=True, deadline=None)


def every_roll(count):
    return list(product(range(1, 7), repeat=count))


def sorted_hands(most):
    return st.lists(faces, min_size=1, max_size=most).map(lambda dice: tuple(sorted(dice)))


def awards_of_every_order(hand, need, told, tellings, free):
    for order in permutations(hand):
        for count in range(min(len(hand), tellings) + 1):
            pips = sum(order[:count])
            if pips + free >= need:
                yield award(told + count)
            if pips >= need:
                break


@pytest.mark.parametrize("count", range(5))
def test_distinct_rolls_have_their_true_chances(count):
    counted = Counter(tuple(sorted(roll)) for roll in every_roll(count))
    assert dict(chances.rolls(count)) == pytest.approx(
        {r: n / 6**count for r, n in counted.items()}
    )


@pytest.mark.parametrize(("count", "keep"), [(1, 1), (2, 3), (4, 2), (5, 3)])
def test_the_highest_and_lowest_dice_reach_a_total_as_often_as_counted(count, keep):
    rolls = [sorted(roll) for roll in every_roll(count)]
    for total in range(20):
        highest = sum(sum(roll[-keep:]) >= total for roll in rolls) / len(rolls)
        lowest = sum(sum(roll[:keep]) >= total for roll in rolls) / len(rolls)
        assert chances.highest_reach(count, keep, total) == pytest.approx(highest)
        assert chances.lowest_reach(count, keep, total) == pytest.approx(lowest)


@pytest.mark.parametrize("count", range(7))
def test_a_face_stands_as_often_as_the_wager_finds_one(count):
    standing = sum(best_standing_face([roll]) is not None for roll in every_roll(count))
    assert chances.some_face_stands(count) == pytest.approx(standing / 6**count)


def test_a_huge_wager_has_odds_too():
    assert chances.some_face_stands(500) == pytest.approx(0)


@quick
@given(sorted_hands(5), st.integers(1, 26), st.integers(1, 4), st.integers(0, 5), st.integers(0, 6))
def test_the_best_count_is_the_best_of_every_order(hand, need, told, tellings, free):
    count = hands.best_count(Position(hand, need, told, tellings * PLAIN, free))
    best = max(awards_of_every_order(hand, need, told, tellings, free), default=None)
    assert best == (None if count is None else award(count))


@quick
@given(sorted_hands(6), st.integers(1, 24), st.integers(0, 1), st.integers(0, 2))
def test_no_die_left_unweighed_is_better_than_those_weighed(hand, need, told, kit):
    position = Position(hand, need, told, (6 - told) * PLAIN)

    def best(options):
        return max(hands.worth(position.after(face), kit=kit) for face in options)

    assert best(hands.worth_weighing(position)) == pytest.approx(best(hand))


@pytest.mark.parametrize(("dice", "tellings"), [(1, 6), (2, 6), (5, 6), (5, 2), (5, 4)])
def test_unrolled_dice_are_worth_the_mean_of_their_rolls(dice, tellings):
    for total in (1, 4, 7, 12, 17, 23):
        counts = [
            (hands.best_count(Position(roll, total, 0, tellings * PLAIN)), chance)
            for roll, chance in chances.rolls(dice)
        ]
        reached = sum(chance for count, chance in counts if count)
        expected = sum(chance * award(count) for count, chance in counts if count)
        assert hands.unrolled(dice, total, tellings) == pytest.approx((reached, expected))
