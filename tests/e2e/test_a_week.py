"""Three players in three time zones, for the week in which North America's clocks go forward."""

from datetime import UTC, datetime

from tests.e2e.turns import HOUR, place


def at(day, hour):
    return datetime(2027, 3, day, hour, tzinfo=UTC).timestamp()


def received(server, person):
    def kind(sent):
        return "hand" if sent.dm_to and sent.alts else "reminder" if "waiting for you" in sent.text else "turn"

    return [
        (
            f"{datetime.fromtimestamp(sent.at, UTC):%a %H}",
            "dm" if sent.dm_to else "channel",
            kind(sent) + (" (silent)" if sent.silent else ""),
        )
        for sent in server.notified(person)
    ]


async def test_each_person_gets_exactly_their_pings_and_dms(server, ann, bob, cat):
    async def until(day, hour):
        await server.advance(at(day, hour) - server.clock.now, step=HOUR)

    async def by_dm():
        await cat.press("Confirm", next(dm for dm in reversed(cat.dms()) if dm.file))

    server.clock.now = at(10, 9)  # Wednesday
    # In UTC, ann is quiet 21-06; bob 04-12, and 03-11 from Sunday's change; cat 14-22.
    await ann.slash("notify", timezone="Europe/Berlin", quiet="22:00-07:00")
    await bob.slash("notify", where="dm", timezone="America/New_York", quiet="23:00-07:00")
    await cat.slash("notify", hands=True, timezone="Asia/Tokyo", quiet="23:00-07:00")
    await server.start("agropolis", [ann, bob, cat])

    await until(10, 10)
    await place(ann)  # 1
    await until(10, 23)
    await place(bob)  # 2
    await until(11, 2)
    await server.restart()
    await by_dm()  # 3
    await until(11, 15)
    await ann.press("Snooze", server.public()[-1])
    await until(11, 19)
    await place(ann)  # 4
    await until(11, 20)
    await place(bob)  # 5
    await until(12, 1)
    await server.restart(down=30 * HOUR)  # through cat's reminder, due on Friday at 08
    await until(13, 9)
    await by_dm()  # 6
    await until(13, 17)
    await place(ann)  # 7
    await until(14, 13)
    await cat.slash("away", time="2 days")
    await place(bob)  # 8
    await until(15, 6)
    await server.restart(down=HOUR)
    await until(16, 23)
    await by_dm()  # 9
    await until(17, 8)
    await place(ann)  # 10
    await until(17, 12)
    await place(bob)  # 11
    await by_dm()  # 12
    await place(ann)  # 13
    await place(bob)  # 14
    await until(24, 12)

    assert (await server.table()).status == "finished"
    assert received(server, ann) == [
        ("Thu 02", "channel", "turn (silent)"),
        ("Thu 14", "channel", "reminder"),
        ("Thu 18", "channel", "reminder"),  # snoozed for three hours
        ("Sat 09", "channel", "turn"),
        ("Tue 23", "channel", "turn (silent)"),
        ("Wed 12", "channel", "turn"),
    ]
    assert received(server, bob) == [
        ("Wed 10", "dm", "turn (silent)"),
        ("Wed 22", "dm", "reminder"),
        ("Thu 19", "dm", "turn"),
        ("Sat 17", "dm", "turn"),
        ("Sun 11", "dm", "reminder"),  # due at 05, held until 07:00 in summer time
        ("Wed 08", "dm", "turn (silent)"),  # and none at 12, when he is at the table
    ]
    assert received(server, cat) == [
        ("Wed 23", "dm", "hand"),
        ("Thu 20", "dm", "hand (silent)"),
        ("Sat 08", "dm", "reminder"),  # the first look after the downtime
        ("Sun 13", "dm", "hand"),
        ("Tue 13", "dm", "reminder"),  # held while away
        ("Wed 12", "dm", "hand"),
    ]
