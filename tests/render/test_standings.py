from render.standings import Ranking, Standing, draw_standings, in_words

CROWD = tuple(f"Alexandria Montgomery {number}" for number in range(40))
RANKINGS = [
    Ranking("Campaigns", ("Unlocks", "Best"), [Standing(1, CROWD, ("3", "140"), title="Vale")]),
    Ranking("Easy", ("Score",), [Standing(1, ("*ann*", "さくら (sakura_k)"), ("9",), own=True)]),
    Ranking("Campaigns", ("Unlocks",), [Standing(2, (), ("0",), title="森")]),
]


def test_the_twin_names_every_figure_and_quotes_only_what_was_typed():
    assert in_words(RANKINGS[1:], lambda typed: f"<{typed}>") == [
        "**Easy**",
        "`1` <*ann*>, <さくら (sakura_k)>: score 9",
        "**Campaigns**",
        "`2` <森>: unlocks 0",
    ]


def test_a_crowded_campaign_keeps_the_picture_short_and_its_alt_text_within_the_limit():
    image, alt = draw_standings("Standings", "All time", RANKINGS)
    assert image.height < 1.2 * image.width
    assert len(alt) <= 1024
