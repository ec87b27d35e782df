"""Seeded streams."""

from collections import Counter

import pytest

from expedition.engine.dice import Stream


def test_a_stream_resumes_from_its_position():
    stream = Stream(7, "dice")
    stream.rolls(5), stream.shuffled(range(9)), stream.pick("abc"), stream.weighted([1, 2])
    assert Stream(7, "dice", stream.position).rolls(20) == stream.rolls(20)


def test_streams_differ_by_seed_and_by_name():
    streams = (Stream(7, "dice"), Stream(8, "dice"), Stream(7, "lots"))
    assert len({stream.rolls(20) for stream in streams}) == 3


def test_a_die_is_fair():
    faces = Counter(Stream(7, "dice").rolls(6000))
    assert sorted(faces) == [1, 2, 3, 4, 5, 6]
    assert all(900 < count < 1100 for count in faces.values())


def test_weights_are_respected():
    stream = Stream(7, "lots")
    drawn = Counter(stream.weighted([1, 0, 3]) for _ in range(4000))
    assert (drawn[1], drawn[2]) == (0, pytest.approx(3000, abs=100))
