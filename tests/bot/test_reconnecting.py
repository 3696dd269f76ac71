import discord

from bot.reconnecting import explain, refuses_token


def test_a_rate_limit_too_long_for_the_library_to_sleep_out_is_waited_for():
    error = discord.RateLimited(1200.5)
    assert (explain(error).wait, refuses_token(error)) == (1200.5, False)


def test_an_unexpected_error_is_logged_without_its_message(caplog):
    assert "hunter2" not in explain(ValueError("hunter2")).reason + caplog.text
    assert "ValueError" in caplog.text
