"""What a rewind does to queues, seats, drafted packs and campaigns, and whom it refuses."""

import pytest

from bot.store import tables as sql
from bot.store.model import Plan
from bot.tables import campaigns, holders, lifecycle, lobby, rewind, seats
from bot.tables.door import Caller
from bot.tables.refusal import Refusal, Why
from engine.campaign import find_campaign
from engine.registry import find_game
from tests.bot.tables.server_games import ANN, BOB, CAT, MOD, go_back, listed, moderator, play_default, started


async def refused(attempt):
    with pytest.raises(Refusal) as raised:
        await attempt
    return raised.value.why


async def play_on(tables, table, turns=10**6):
    async with tables.edit(table.id) as edit:
        while edit.table.due_seats and (turns := turns - 1) >= 0:
            await play_default(edit)
    return edit


async def test_queues_and_drafts_go_but_a_hint_and_a_change_of_seat_stand(tables):
    table = await started(tables, "market", [ANN, BOB])
    await play_on(tables, table, 4)
    async with tables.edit(table.id) as edit:
        seats.leave(edit, ANN)
        seats.take(edit, CAT)
        edit.table.assisted = True
        edit.table.seats[0].draft.moves = ("visit corn",)
        edit.table.seats[1].plans = [Plan(("peek",), {}, "Peek")]
    assert (await rewind.history(moderator(tables, table), table.id)).points[0].told == ["{m0} peeked."]
    table = await go_back(tables, table, 1)
    assert (table.moves, table.due_seats, table.assisted, table.names) == (1, [1], True, ["cat", "bob"])
    assert [(seat.draft.moves, seat.plans) for seat in table.seats] == [((), [])] * 2
    assert [holders.as_of(table, move).names[0] for move in (1, 2)] == ["ann", "cat"]


async def test_only_the_channels_own_game_can_be_rewound_and_never_a_daily_deal(tables):
    table = await started(tables, "market", [ANN, BOB])
    await play_on(tables, table, 1)
    for guild_id, why in ((1, Why.REWIND_ELSEWHERE), (2, Why.OTHER_SERVER), (None, Why.NOT_A_MODERATOR)):
        assert await refused(rewind.rewind(Caller(tables, MOD, guild_id, 9), table.id, 0, 0)) is why
    async with tables.edit(table.id) as edit:
        edit.table.daily, edit.table.channel_id = 1, 0
    for actor, why in ((MOD, Why.OTHERS_DAILY), (ANN._replace(moderator=True), Why.REWIND_ELSEWHERE)):
        assert await refused(rewind.history(Caller(tables, actor, 1, 9), table.id)) is why


async def test_the_list_and_the_preview_have_no_card_of_a_draft(tables):
    game = find_game("agricola")
    table = await started(tables, "agricola", [ANN, BOB], game.resolve({"draft": "7of7"}))
    dealt = (await play_on(tables, table, 0)).state()
    await play_on(tables, table, 5)
    prospect = await rewind.preview(moderator(tables, table), table.id, 0)
    assert prospect.view == game.view(dealt, None) != game.view(dealt, 0)
    told = [text for point in prospect.history.points for text in point.told]
    assert told == [line.text for line in await sql.lines(tables.db, table.id, None, table.lines, 999)]
    await go_back(tables, table, 0)
    assert (await play_on(tables, table, 0)).state() == dealt


async def test_a_campaign_loses_the_credit_and_what_was_spent_unless_a_game_has_built_on_it(tables):
    rules = find_campaign("dorfromantik")
    tables.components = {"dorfromantik": find_game("dorfromantik").components()}
    row = await campaigns.create(tables, 1, "dorfromantik", ANN, "Vale")

    async def now():
        return await campaigns.load(tables, row.id, 1)

    async def next_game():
        return await started(tables, "dorfromantik", [ANN], table=lobby.campaign_table(tables, await now(), 0, ANN))

    first = await next_game()
    await play_on(tables, first)
    while choices := rules.choices(campaigns.progress_of(await now())):
        await campaigns.spend(tables, await now(), ANN, choices[0].value)
    after_one = await now()
    (entry,) = (await listed(tables, "dorfromantik")).campaigns
    assert (entry.names, entry.figures[0]) == (("Vale", "ann"), 1)

    second = await next_game()
    assert await refused(go_back(tables, first)) is Why.CAMPAIGN_GAME_USES_IT
    await play_on(tables, second)
    assert await refused(go_back(tables, first)) is Why.CAMPAIGN_HAS_GONE_ON
    await go_back(tables, second)
    assert ((await now()).progress, (await now()).last_table) == (after_one.progress, first.id)

    async with tables.edit(second.id) as edit:
        await lifecycle.end(edit, MOD)
    waiting = await tables.create(lobby.campaign_table(tables, await now(), 77, ANN))
    await go_back(tables, first)
    assert campaigns.progress_of(await now()) == rules.new()
    assert (await sql.by_id(tables.db, waiting)).options == first.options
    assert not (await listed(tables, "dorfromantik")).campaigns
    await play_on(tables, first)
    assert len(campaigns.progress_of(await now()).games) == 1
