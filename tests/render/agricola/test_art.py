import re
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations

import pytest
from msgspec.structs import replace
from PIL import Image, ImageChops, ImageStat

from engine.agricola.basics.goods import GOODS
from engine.agricola.core.card import CARDS
from engine.agricola.game import GAME
from engine.agricola.view import CardView, Change, LastingView
from render.agricola import actions, supply, words
from render.agricola.art import ART, cards_picture, draft_picture, page_lines
from render.agricola.cards import Face
from render.agricola.emblems import EMBLEMS, emblem
from render.agricola.farms import seats as seats_band
from render.agricola.farms import standings
from render.agricola.icons import SIGNS, icon, pawn
from render.agricola.layout import WIDTH, cast_of, stack
from render.agricola.tiles import TILES, tile
from render.agricola.yard import MOST, Marks
from render.palette import BAD, GHOST, INK, MARK
from tests.engine.agricola.positions import everything
from tests.render.agricola.games import FAMILY, MOOR, NAMES, after, history, holding, late, option_sets, start

FULLEST = option_sets()[-1]
SECRET = CardView("secret", "Secret Card", "minor", "basic", "Take 1 wood.", ({"clay": 1},), "1 clay", "", 1)


def room(state):
    return GAME.view(state, None)


def differs(first, second):
    return first.size != second.size or ImageChops.difference(first, second).getbbox() is not None


def pixels(image, colour):
    return {shade: count for count, shade in image.getcolors(2**20)}.get(colour, 0)


def in_grey(image, width):
    """As a phone would show it to someone who sees no colour."""
    page = Image.new("RGBA", image.size, "white")
    page.alpha_composite(image.convert("RGBA"))
    return page.convert("L").resize((width, width), Image.Resampling.LANCZOS)


def distance(first, second):
    return ImageStat.Stat(ImageChops.difference(first, second)).mean[0]


def with_farm(view, **changes):
    return replace(view, farms=(replace(view.farms[0], **changes), *view.farms[1:]))


def with_space(view, key, **changes):
    return replace(view, spaces=tuple(replace(it, **changes) if it.key == key else it for it in view.spaces))


@pytest.mark.parametrize(("seats", "options"), [(1, FAMILY), (2, MOOR), (4, FULLEST), (5, FULLEST)])
def test_every_picture_of_a_game_has_alt_text_and_a_twin(seats, options):
    for state in (history(seats, options)[0], history(seats, options)[-1]):
        assert ART.board(room(state), NAMES).image.width == WIDTH
    view = room(late(seats, options))
    pages = ART.pages(view)
    assert len({page.key for page in pages}) == len(pages) <= 25
    shown = [(ART.board(view, NAMES), ART.text(view)), *(ART.page(view, page.key, NAMES) for page in pages)]
    for picture, twin in shown:
        assert picture.image.mode == "RGB"
        assert 0 < len(picture.alt) <= 1024
        assert not re.search(r"\{\d\}|\*\*", picture.alt)
        assert len(twin.splitlines()) > 1
    assert all(re.fullmatch("[a-z0-9-]{1,20}", page.key) for page in pages)


def test_an_unknown_page_is_refused():
    with pytest.raises(KeyError):
        ART.page(room(start()), "farm-3", NAMES)


def test_public_pictures_and_text_never_show_a_hand():
    view = room(late(2, MOOR))
    private = replace(view, seat=0, hand=(SECRET,), seen={1: (SECRET,)})
    assert not differs(ART.board(view, NAMES).image, ART.board(private, NAMES).image)
    assert ART.text(view) == ART.text(private)
    assert ART.pages(view) == ART.pages(private)
    assert all(page_lines(view, page.key) == page_lines(private, page.key) for page in ART.pages(view))
    assert "Secret" not in cards_picture(private, NAMES, "Your hand", "", [Face(SECRET)]).alt


def test_the_twin_of_the_first_round_says_what_lies_where():
    state = start()
    text = ART.text(room(after(state, "go clay")))
    assert text.startswith("Round 1 of 14 · Harvest after round 4\nPoints: {0} −14 · {1} −14")
    assert "Wood: 3 wood" in text
    assert f"Clay: taken by {{{state.turn}}}" in text
    assert "Wood room: a2, a3." in text


def test_the_board_outlines_the_cells_that_changed():
    view = room(start())
    plain, one, two = (
        pixels(ART.board(replace(view, changes=(Change(0, cells),)), NAMES).image, MARK)
        for cells in ((), ("b1",), ("b1", "d3"))
    )
    assert two - one == one - plain > 0


@pytest.mark.parametrize("seats", [2, 5])
def test_damage_to_several_farms_is_shown_on_each(seats):
    view = room(start(seats))

    def board(elsewhere):
        changes = tuple(Change(seat, ("d1",) if seat == elsewhere else ("c2",)) for seat in range(seats))
        return ART.board(replace(view, changes=changes), NAMES).image

    assert all(differs(board(None), board(seat)) for seat in range(seats))


def test_each_of_several_changed_farms_shows_its_supply():
    view = replace(room(start(3)), changes=tuple(Change(seat, ()) for seat in range(3)))
    richer = [
        tuple(replace(farm, goods=farm.goods | {"food": 9}) if farm.seat == seat else farm for farm in view.farms)
        for seat in (None, 0, 1, 2)
    ]
    assert len({ART.board(replace(view, farms=farms), NAMES).image.tobytes() for farms in richer}) == 4


@pytest.mark.parametrize("seats", [1, 3])
def test_the_board_badges_what_a_disaster_took_until_the_next_turn(seats):
    table = everything(seats).deal("famine").give(seats - 1, food=3).play("go improvement", "play famine")
    view = table.view(None)
    assert {change.seat: change.lost for change in view.changes if change.lost} == {seats - 1: {"food": 3}}
    unmarked = replace(view, changes=tuple(replace(change, lost={}) for change in view.changes))
    assert pixels(ART.board(view, NAMES).image, BAD) > pixels(ART.board(unmarked, NAMES).image, BAD)
    assert f"{NAMES[seats - 1]} lost 3 food." in ART.board(view, NAMES).alt
    assert [change.lost for change in table.turn(seats - 1).play("go wood").view(None).changes] == [{}]


@pytest.mark.parametrize("compact", [True, False])
def test_a_badge_hides_no_count(compact):
    goods = dict.fromkeys(GOODS, 18)

    def drawn(change):
        image = Image.new("RGB", (WIDTH, 400), "white")
        if compact:
            supply.draw_chips(image, goods, change, 0, 0, 322)
        else:
            supply.draw_grid(image, goods, change, (0, 20, 1010, 186), 6)
        return image

    plain, badged = drawn({}), drawn(dict.fromkeys(GOODS[:7], -3))
    assert pixels(badged, BAD) > pixels(plain, BAD)
    assert pixels(badged, INK) == pixels(plain, INK) > 0


def test_a_disasters_preview_badges_a_good_that_is_wholly_lost():
    def red(food):
        table = everything(3, round=2).deal("famine").give(1, food=food)
        preview = GAME.preview(table.state, 0, ["go improvement", "play famine"])
        return pixels(draft_picture(table.view(), preview.view, 0, NAMES, Marks()).image, BAD)

    assert red(3) > red(0)


def test_special_cards_show_clear_gravel_and_no_key():
    view = everything(3).view(None)

    def drawn(cards):
        return stack([actions.specials(replace(view, specials=tuple(cards)), cast_of(NAMES, 3))])

    assert differs(drawn(view.specials), drawn(replace(it, actions=it.actions[:-1]) for it in view.specials))
    assert not differs(drawn(view.specials), drawn(replace(it, key="other") for it in view.specials))
    assert words.special(view.specials[0]) == "Special card (free): Horse Coper, Slash and Burn, Cut Peat, Clear Gravel"


def test_only_a_page_of_mixed_cards_gives_each_cards_kind():
    view = everything().own("well").view(None)
    assert page_lines(view, "majors")[0].startswith("**Fireplace** (costs 2 clay; 1 point): ")
    assert page_lines(view, "cards-1")[0].startswith("**Well** (major improvement; costs ")


def test_each_thing_in_the_view_shows_on_the_board():
    view = replace(room(start(2, MOOR)), changes=(Change(0, ()),))
    people, special = view.farms[0].people, view.specials[0]
    fog = LastingView(replace(SECRET, name="Fog", kind="disaster"), 0, 14, ())
    variants = [
        view,
        with_space(view, "wood", pile={"wood": 6}),
        with_space(view, "wood", markers=("fog",)),
        with_space(view, "wood", owner=1),
        with_space(view, "wood", occupants=people[:1]),
        with_space(view, "wood", occupants=view.farms[1].people[:1]),
        replace(view, specials=(replace(special, holder=1), *view.specials[1:])),
        replace(view, specials=(replace(special, holder=1, spent=True), *view.specials[1:])),
        replace(view, lasting=(fog,)),
        replace(view, starting=1 - view.starting),
        with_farm(view, people=(replace(people[0], sick=True), people[1])),
        with_farm(view, begging=1),
        with_farm(view, house="stone"),
        with_farm(view, fences=((0, 0, 0, 1),)),
        with_farm(view, goods=view.farms[0].goods | {"horse": 1}),
    ]
    assert len({ART.board(variant, NAMES).image.tobytes() for variant in variants}) == len(variants)


def test_a_draft_outlines_only_what_it_changes():
    state = start()
    seat, before = state.turn, GAME.view(state, state.turn)
    waiting, ploughed = (
        draft_picture(before, GAME.preview(state, seat, draft).view, seat, NAMES, Marks()).image
        for draft in (["go plough"], ["go plough", "plough c2"])
    )
    assert pixels(waiting, GHOST) == 0 < pixels(ploughed, GHOST)


def test_goods_and_tiles_differ_without_colour_on_a_phone():
    for images in (
        [in_grey(icon(good, 66), 22) for good in GOODS],
        [in_grey(tile(kind, 0, MOST), 47) for kind in TILES],
    ):
        assert min(distance(*pair) for pair in combinations(images, 2)) > 12


def test_the_sick_differ_from_the_healthy_without_colour():
    assert distance(in_grey(pawn(0, "A", 58), 19), in_grey(pawn(0, "A", 58, True), 19)) > 12


def test_every_space_and_special_action_has_its_own_sign():
    for seats in GAME.players:
        view = room(late(seats, FULLEST, number=14))
        used = {space.icon for space in view.spaces} | {action.key for it in view.specials for action in it.actions}
        assert used <= SIGNS.keys()


def test_a_cards_emblem_goes_by_its_key_whatever_its_text_says():
    assert EMBLEMS.keys() <= CARDS.keys()
    scoop = replace(SECRET, key="corn-scoop", kind="minor")
    assert {emblem(replace(scoop, text=text)) for text in ("Take 1 wood.", "Nimm 1 Getreide.")} == {"grain"}
    assert emblem(replace(scoop, key="not-listed")) == "minor"
    assert all(icon(sign, 44).getbbox() for sign in EMBLEMS.values())


def test_pawns_bear_letters_of_their_own_names_and_never_a_number_that_a_name_contradicts():
    assert cast_of(["ann", "Élodie"], 2).letters == ("A", "É")
    assert cast_of(["Ann", "Al"], 2).letters == ("A", "L")
    assert cast_of(["Player Two", "Player One", "Player Three"], 3).letters == ("T", "O", "P")
    assert cast_of(["Computer 2", "Computer 1"], 2).letters == ("2", "1")
    assert cast_of(["Ann", "Аня"], 2).letters == ("A", "Н")
    assert cast_of(["🐑", "Bob"], 2).names == ("Player 1", "Bob")


def test_a_long_card_grows_instead_of_losing_text():
    view = room(start())
    short, long = (
        cards_picture(view, NAMES, "Cards", "", [Face(replace(SECRET, text="Take 1 wood. " * times))]).image
        for times in (1, 20)
    )
    assert long.height > short.height + 200


def test_the_score_sheet_itemises_each_card():
    state = holding(start(), 0, clay=9).fork()
    state.players[0].cards = ("pottery", "well")
    (first, _) = page_lines(room(state), "score")
    assert "Pottery +5" in first
    assert "Well +4" in first


def test_fishing_touches_reed_day_labourer_and_the_fourth_round_card():
    view = room(late(2, FAMILY))
    view = with_space(view, "fishing", occupants=view.farms[0].people[:1])
    line = next(line for line in words.neighbours(view) if line.startswith("Fishing"))
    fourth = next(space.name for space in view.spaces if space.round == 4)
    assert line.endswith(f"touches Day Labourer, Reed and {fourth}")


def test_the_ending_names_who_won():
    view = room(history(2, MOOR)[-1])
    assert all(f"{{{seat}}}" in ART.status(view).splitlines()[0] for seat in view.score.winners)


def test_threads_draw_the_same_picture():
    view = room(late(2, MOOR))
    with ThreadPoolExecutor(3) as pool:
        assert len(set(pool.map(lambda _: ART.board(view, NAMES).image.tobytes(), range(3)))) == 1


def test_a_solo_board_draws_no_band_of_seats():
    view = room(start(1))
    picture = Image.new("RGB", (WIDTH, 200))
    band = seats_band(standings(view), cast_of(NAMES, 1))
    band.draw(picture, 0)
    assert (band.height, picture.getbbox()) == (0, None)
