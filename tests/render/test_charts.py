from render.charts import Series, chart, key_lines

LONG = "Farmers of the Moor with everything, with computers (with an agreed undo)"


def test_a_long_label_is_wrapped_and_the_picture_grows_to_hold_it():
    short, long = key_lines(["Daily", LONG])
    assert (short, " ".join(long)) == (["Daily"], LONG)
    heights = [chart("Scores", [Series(label, [1, 2])], ("a", "b")).image.height for label in ("Daily", LONG)]
    assert heights[0] < heights[1]


def test_names_too_wide_to_wrap_can_still_be_told_apart():
    first, second = key_lines(["W" * 31 + "A", "W" * 31 + "B"])
    assert first != second
