"""Deleting a campaign: who may, and what becomes of its tables."""

import pytest

from bot.store import campaigns as campaign_sql
from tests.e2e.test_dorfromantik import play_quickly

pytestmark = pytest.mark.usefixtures("few_pictures")


async def test_only_its_founder_or_a_moderator_deletes_a_campaign_and_only_after_confirming(server, ann, bob, cat, mod):
    await ann.slash("campaign start", name="Ours")
    await bob.press("Join", server.board())
    await ann.press("Start", server.board())
    side = server.thread()
    await bob.slash("campaign continue", at=side)
    asked = await ann.slash("campaign delete")
    assert "Its open lobby closes.\n- 1 unfinished game can be played to the end" in asked.text
    for person in (bob, cat):
        assert "Only whoever began" in (await person.slash("campaign delete", name="ours")).text
    await ann.press("Keep it")
    assert "Ours" in (await cat.slash("campaign list")).text

    asked = await mod.slash("campaign delete", name="Ours")
    assert "is deleted" in (await mod.press("Delete the campaign")).text
    assert "no such campaign" in (await mod.press_old("Delete the campaign", asked)).text
    assert "no campaigns" in (await cat.slash("campaign list")).text
    assert await server.bot.host.tables.db.rows("SELECT * FROM campaign_members") == []
    assert "so its lobby has closed" in server.board(side).text
    assert "This game goes on by itself" in server.board().text
    assert ((await server.table()).campaign, "Play" in server.board().labels) == (None, True)
    assert "has begun" in (await bob.slash("campaign start", name="Ours", at=side)).text


async def test_a_damaged_campaign_is_listed_with_the_others_so_that_it_can_be_deleted(server, ann):
    await ann.slash("campaign start", name="Ours")
    await server.bot.host.tables.db.write(("UPDATE campaigns SET progress = 'torn'", ()))
    await ann.slash("campaign start", name="Theirs", at=server.thread())
    listed = (await ann.slash("campaign list")).text
    assert "**Ours** · damaged" in listed
    assert "**Theirs** · Dorfromantik" in listed


async def test_a_finished_game_stays_and_one_that_missed_the_deletion_still_finishes(server, ann):
    await ann.slash("campaign start", name="Ours")
    await ann.press("Start", server.board())
    await play_quickly(server)
    finished, side = server.board(), server.thread()
    await ann.slash("campaign continue", at=side)
    await ann.press("Start", server.board(side))
    await server.bot.host.tables.db.write(campaign_sql.delete(1))  # as if the bot were killed just after
    await play_quickly(server, side)
    assert "Rematch" in server.board(side).labels
    assert "no such campaign" in (await ann.press("Campaign sheet", finished)).text
    assert "Campaign" in (await ann.slash("stats")).text
    assert "can't find" in (await ann.slash("campaign show")).text


async def test_where_the_founder_is_not_known_any_member_may_delete(server, ann, bob, cat):
    await ann.slash("campaign start", name="Ours")
    await bob.press("Join", server.board())
    await ann.press("Start", server.board())
    await ann.slash("forget-me")
    await ann.press("Forget me")
    assert "Only this campaign's members" in (await cat.slash("campaign delete")).text
    await bob.slash("campaign delete")
    await bob.press("Delete the campaign")
    assert "bob deleted the campaign" in server.board().text
