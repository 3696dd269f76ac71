from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest
from PIL import Image

from render.cache import SpriteCache


def squares(budget, packed=0):
    """A cache, a function of 40,000-byte sprites that uses it, and the list of those really drawn."""
    cache, drawn = SpriteCache(budget, packed), []

    @cache
    def square(shade):
        drawn.append(shade)
        return Image.new("RGB", (100, 100), (shade, 0, 0))

    return cache, square, drawn


def test_the_sprite_used_longest_ago_makes_room():
    _, square, drawn = squares(100_000)
    for shade in (1, 2, 1, 3, 1, 2):
        square(shade)
    assert drawn == [1, 2, 3, 2]


def test_a_sprite_larger_than_the_budget_is_returned_and_not_kept():
    cache, square, _ = squares(1000)
    assert square(7).getpixel((0, 0)) == (7, 0, 0)
    assert cache.used == 0


def test_functions_with_the_same_arguments_do_not_share_sprites():
    cache, square, _ = squares(100_000)
    dot = cache(lambda shade: Image.new("L", (1, 1), shade))
    assert (square(1).size, dot(1).size) == ((100, 100), (1, 1))


def test_threads_get_their_own_sprites_within_the_budget():
    cache, square, _ = squares(200_000)
    shades = [n * 7 % 11 for n in range(500)]
    with ThreadPoolExecutor(4) as pool:
        assert [image.getpixel((0, 0))[0] for image in pool.map(square, shades)] == shades
    assert 160_000 <= cache.used <= 200_000


@pytest.mark.parametrize("mode", ["L", "RGB", "RGBA"])
def test_a_sprite_that_made_room_comes_back_the_same_without_being_drawn_again(mode):
    cache, drawn = SpriteCache(1, packed=100_000), []

    @cache
    def noise():
        drawn.append(mode)
        return Image.frombytes(mode, (31, 17), Random(1).randbytes(31 * 17 * len(mode)))

    first, second = noise(), noise()
    assert (second is first, second == first, drawn) == (False, True, [mode])


def test_packed_sprites_have_a_budget_too():
    cache, square, drawn = squares(50_000, packed=10_000)
    for shade in (*range(100), 97, 0):
        square(shade)
    assert drawn == [*range(100), 0]
    assert cache.used <= 60_000
