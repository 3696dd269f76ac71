import pytest
from hypothesis import given
from hypothesis import strategies as st

from render.lettering import lettering
from render.names import ALPHABET, alike, player_name


@pytest.mark.parametrize(
    ("typed", "drawn"),
    [
        ("Zoë", "Zoë"),
        ("Zoe\u0308", "Zoë"),
        ("Дима", "Дима"),
        ("Nguyễn", "Nguyễn"),
        ("007", "007"),
        ("ann 🐄", "ann"),
        ("🇯🇵 ann (🐄)", "ann"),
        ("꧁ann꧂", "ann"),
        ("𝓐𝓷𝓷", "Ann"),
        ("Ｂｏｂ", "Bob"),
        ("ᴍᴀʀʏ", "mary"),
        ("Kɪᴍ", "Kim"),
        ("Ⓢⓐⓜ", "Sam"),
        ("🅢🅰🅼", "SAM"),
        ("S\u0334\u0359a\u0336m\u0337", "Sam"),
        ("ann\n\tlee", "ann lee"),
        ("\u202eann\u200b\x00", "ann"),
        ("Sam (sam_k)", "Sam (sam_k)"),
    ],
)
def test_a_name_is_drawn_whole_in_plain_letters(typed, drawn):
    assert player_name(typed, 2) == drawn


@pytest.mark.parametrize(
    "typed",
    [
        "李雷",
        "민수123",
        "さくら",
        "ann (李)",
        "Samuel李",
        "محمد 1",
        "דן",
        "🐄🐖",
        "🌸123",
        "J🎃hn",
        "🇸am",
        "\u3164",
        "...",
    ],
)
def test_a_name_that_would_lose_a_letter_gives_way_to_its_alias_or_its_seat(typed):
    assert player_name(typed, 2) == player_name("", 2) == "Player 3"
    assert player_name(f"{typed} (user_1)", 2) == "user_1"


@given(st.text())
def test_whatever_is_typed_is_drawn_in_the_alphabet_and_has_an_initial(typed):
    drawn = player_name(typed, 0)
    assert all(ALPHABET.match(character) for character in drawn.replace(" ", ""))
    assert any(character.isalnum() for character in drawn)


@pytest.mark.parametrize("weight", ["Semibold", "Bold", "Black"])
def test_the_font_has_the_whole_alphabet(weight):
    missing = lettering("李", 20, weight).tobytes()
    letters = ALPHABET.findall("".join(map(chr, range(0x10000))))
    assert [letter for letter in letters if lettering(letter, 20, weight).tobytes() == missing] == []


@pytest.mark.parametrize(
    ("one", "other"),
    [("Sam", twin) for twin in ("sam", "Sam ", "S.a.m.", "Sám", "Sam 🐄", "𝐒𝐚𝐦", "sᴀᴍ", "Ѕаm", "Sarn")]
    + [("Ian", "lan"), ("Ian", "ian"), ("BOB", "B0B"), ("ANNA", "ΑΝΝΑ"), ("Дима", "дима"), ("ｻｸﾗ", "サクラ")],
)
def test_look_alikes_are_alike(one, other):
    assert alike(one, other)


@pytest.mark.parametrize(("one", "other"), [("Sam", "Pam"), ("Sam", "Sam 2"), ("Sam", "Samantha"), ("민수", "민지")])
def test_different_names_are_not_alike(one, other):
    assert not alike(one, other)
