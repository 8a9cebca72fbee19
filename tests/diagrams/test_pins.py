"""Where pins stand. Lengths are in a pin's radii."""

import random
from itertools import combinations
from math import dist

import pytest

from colt_leaflet.diagrams.lettering import Lettering
from colt_leaflet.diagrams.pins import PinBoard, spread
from colt_leaflet.diagrams.scene import Point


@pytest.mark.parametrize("seed", range(40))
def test_no_pin_touches_another_or_leaves_the_picture(seed):
    dice = random.Random(seed)
    width, height = dice.uniform(16, 45), dice.uniform(16, 45)
    crowds = [
        (dice.choice((0, 1, dice.random())), dice.choice((0, 1, dice.random()))) for _ in "abc"
    ]
    spots = tuple(
        Point(
            *(
                min(max(dice.gauss(at, 0.08), 0), 1) * side
                for at, side in zip(dice.choice(crowds), (width, height), strict=True)
            )
        )
        for _ in range(dice.randint(2, 20))
    )

    pins = spread(spots, width, height)

    assert all(dist(*pair) > 2 for pair in combinations(pins, 2))
    assert all(1 <= x <= width - 1 and 1 <= y <= height - 1 for x, y in pins)
    for pin, spot in zip(pins, spots, strict=True):
        if dist(pin, spot) > 2**0.5 + 0.001:  # further than a corner pushes it
            assert all(dist(pin, other) > 1 for other in spots)


def test_only_pins_that_would_touch_move_and_those_get_leaders():
    pins = (("1", Point(20, 50)), ("2", Point(70, 50)), ("3", Point(71, 50)))
    scene = PinBoard(pins, 300, 200)(Lettering(str, lambda _: 0.5))
    alone, left, right = (tag.at for tag in scene.tags)
    assert alone == pytest.approx((60, 100))
    assert left.x < 210 < 213 < right.x
    assert ["210.00 100.00" in one.outline for one in scene.scenery] == [True, False]
    assert "213.00 100.00" in scene.scenery[1].outline


def test_pins_that_a_sliver_cannot_hold_stand_below_it():
    pins = spread((Point(3, 0.5),) * 12, 6, 1)
    assert all(dist(*pair) > 2 for pair in combinations(pins, 2))
    assert all(1 <= x <= 5 and y >= 1 for x, y in pins)
