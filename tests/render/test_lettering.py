import pytest
from PIL import Image

from render.lettering import fit, measure, number, short_names, shorten, signed, wrap, write


@pytest.mark.parametrize("width", [110, 150, 230, 400])
@pytest.mark.parametrize(
    "names",
    [
        ["Alexander Smith", "Alexander Jones", "Bob"],
        ["Christopher", "Christopher R", "Christopher Robin"],
        ["Computer (strong)", "Computer 2 (strong)", "Computer 3 (easy)", "Computer 4 (easy)"],
        ["Samantha (samantha_k)", "Samantha (samantha_j)", "samantha (sam)"],
        ["W" * 15 + end + "W" * 15 + last for end in "AB" for last in "AB"],
    ],
)
def test_shortened_names_fit_and_stay_different(names, width):
    short = short_names(names, width, 30)
    assert len(set(short)) == len(names)
    assert all(measure(name, 30) <= width for name in short)


def test_a_shortened_name_keeps_the_word_that_tells_it_apart():
    smith, jones, bob, long = short_names(["Alexander Smith", "Alexander Jones", "Bob", "Wilhelmina Jones"], 150, 30)
    assert (smith[0], smith[-6:], jones[0], jones[-6:], bob) == ("A", "…Smith", "A", "…Jones", "Bob")
    assert long.endswith("…")
    assert "Wilhelmina Jones".startswith(long[:-1])


def test_numbers_have_a_real_minus_sign():
    assert [signed(3), signed(0), signed(-3), number(3), number(-3)] == ["+3", "0", "−3", "3", "−3"]


def test_only_text_that_is_too_wide_is_shortened():
    assert shorten("barn", 100, 30) == "barn"
    cut = shorten("barn" * 20, 100, 30)
    assert cut.startswith("barn")
    assert cut.endswith("…")
    assert measure(cut, 30) <= 100


def test_fitting_shrinks_before_it_cuts():
    assert fit("Polyominorchards", measure("Polyominorchards", 30), 40, 20) == ("Polyominorchards", 30)
    text, size = fit("Polyominorchards", 60, 40, 20)
    assert (text[-1], size) == ("…", 20)


def test_wrapping_keeps_every_word_unless_the_lines_run_out():
    text = "pigs beside the longest road earn a point"
    lines = wrap(text, 200, 30)
    assert " ".join(lines) == text
    assert all(measure(line, 30) <= 200 for line in lines)
    first, second = wrap(text, 200, 30, most=2)
    assert (first, second[-1]) == (lines[0], "…")


@pytest.mark.parametrize(("align", "share"), [("left", 0), ("centre", 0.5), ("right", 1)])
def test_text_is_placed_by_its_alignment_and_the_middle_of_its_capitals(align, share):
    picture = Image.new("RGB", (300, 100))
    write(picture, "HOH", 150, 50, 40, (255, 255, 255), align=align)
    left, top, right, bottom = picture.getbbox()
    assert left + (right - left) * share == pytest.approx(150, abs=4)
    assert (top + bottom) / 2 == pytest.approx(50, abs=1)
