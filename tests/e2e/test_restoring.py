"""The steps of "Restoring" in docs/hosting.md."""

import shutil

from bot.store import backups
from tests.e2e.turns import place


async def test_a_backup_taken_in_play_brings_the_game_back_as_it_stood(server, ann, bob, tmp_path):
    database = server.config.database
    await server.start("agropolis", [ann, bob])
    await place(ann)
    backups.copy(database, tmp_path / "copy.sqlite")
    then = await server.state()
    await place(bob)
    later = await ann.play()

    await server.bot.host.tables.db.close()
    for file in tmp_path.glob(f"{database.name}*"):
        file.unlink()
    shutil.copy(tmp_path / "copy.sqlite", database)
    await server.crash()

    assert "nothing was changed" in (await ann.press("Confirm", later)).text
    assert await server.state() == then
    await bob.slash("board")
    await bob.play()
    assert "Done" in (await bob.press("Confirm")).text
    assert "bob placed" in server.board().text
