"""Pings, deadlines and DMs while Agricola's packs go round."""

import pytest

from bot.store import tables as sql
from tests.e2e.turns import HOUR, acts

pytestmark = pytest.mark.usefixtures("few_pictures")


async def pick(person):
    """Two taps, the second of which confirms."""
    await person.play()
    for verb in ("step", "confirm"):
        _, _, control, value = next(act for act in acts(person.last) if act[0] == verb)
        await person.use(person.last, control, value)


async def test_a_pack_pings_only_someone_who_had_none_and_a_deadline_makes_one_pick(server, ann, bob, cat):
    await server.start("agricola", [ann, bob, cat], mode="classic draft", deadline=2 * HOUR)
    await bob.play()
    await pick(ann)
    assert "ann 0 → bob 2 → cat 1" in server.board().text
    assert [len(server.notified(person)) for person in (ann, bob, cat)] == [0, 1, 1]
    _, _, control, value = next(act for act in acts(bob.last) if act[0] == "step")
    assert "Keeping" in (await bob.use(bob.last, control, value)).text, "a pack that queues leaves his panel current"

    await server.advance(HOUR)
    await pick(cat)
    assert [len(server.notified(person)) for person in (ann, bob, cat)] == [1, 1, 1]

    await server.advance(HOUR, step=HOUR / 4)
    assert [seat for seat, _ in await sql.moves(server.bot.host.tables.db, 1)] == [0, 0, 2, 2, 1, 1]
    assert "bob ran out of time" in server.board().text
    assert "Pick 2 of 7" in (await bob.play()).text
    assert not any("kept" in sent.text for sent in server.sent)
