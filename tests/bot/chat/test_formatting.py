import pytest

from bot.chat.formatting import paginate, safe
from bot.store.model import Member, Seat, Status, Table
from bot.store.names import tidy_name


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("Zoë O'Neill Jr.", "Zoë O'Neill Jr."),
        ("@everyone", "@¦everyone"),
        ("<@&1> <#2> <t:3:R>", r"<¦@¦&1\> <¦\#2\> <¦t:¦3:¦R\>"),
        (r"**a** _b_ ||c|| `d` ~~e~~ \ ", r"\*\*a\*\* \_b\_ \|\|c\|\| \`d\` \~\~e\~\~ \\ "),
        ("-# small", r"\-\# small"),
        ("1. first", r"1\. first"),
        ("discord.gg/x", "discord.¦gg/x"),
    ],
)
def test_nothing_typed_is_markup_a_mention_or_a_link(typed, shown):
    assert safe(typed) == shown.replace("¦", "\u200b")


def test_a_name_is_one_short_line_that_cannot_turn_text_round():
    assert tidy_name(" a\nb\u202e\0c " + "d" * 40) == "a bc " + "d" * 27


def test_a_name_that_looks_like_a_placeholder_is_not_filled_in():
    table = Table(
        1, 1, 1, "any", Status.PLAYING, members=[Member(1, "{1}"), Member(2, "{m0}")], seats=[Seat(0), Seat(1)]
    )
    assert table.say("{0} beat {1}") == "{1} beat {m0}"


def test_pages_keep_every_line_in_order():
    assert paginate(["aaa", "bbb", "cc", "d" * 20], 8) == ["aaa\nbbb", "cc", "dddddd…"]
