from bot.painting.painters import Painter
from bot.tables import lobby
from bot.web import screens
from bot.web.gallery import Gallery, Viewer
from engine.registry import find_game
from tests.conformance.pages import PEOPLE, hosting


async def test_a_pane_that_is_shown_again_has_the_names_of_the_moment(tmp_path):
    game, gallery = find_game("dorfromantik"), Gallery(Painter())
    async with hosting(tmp_path / "bot.db") as tables:
        table_id = await tables.create(lobby.new_table(tables, game, 1, 1, PEOPLE[0]))
        async with tables.edit(table_id) as edit:
            await lobby.start(edit, PEOPLE[0])
            table, view = edit.table, game.view(edit.state(), None)
    for name in ("Ann", "Annabel"):
        table.members[0].name = name
        screen = await screens.for_room(gallery, Viewer(table_id, None), table, view, [])
        assert f"{name} is to play." in [span.text for line in screen.panes[1].text for span in line.spans]
