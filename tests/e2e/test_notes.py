"""``/note`` and the Note button."""

from bot.panels.screen import MAX_TEXT
from tests.e2e.limits import BRACES
from tests.e2e.market import Stalls


async def test_a_note_is_written_by_command_or_button_and_heads_my_panel_as_plain_text(server, ann, bob):
    await server.start("market", [ann, bob])
    sent = len(server.sent)
    await ann.slash("note", text=f"**corn** @everyone {BRACES}")
    await server.restart()
    assert (await ann.play()).text.startswith(f"📝 \\*\\*corn\\*\\* @\u200beveryone {BRACES}\n")
    panel = await ann.type_into("Note", lambda text: text[:8] + "\n\n# beans\u202e")
    assert panel.text.startswith("📝 \\*\\*corn\\*\\*\n\\# beans\n")
    assert ("📝" in (await bob.play()).text, len(server.sent)) == (False, sent)
    await ann.slash("note")
    assert "📝" not in (await ann.press("Erase it")).text


async def test_the_longest_note_gives_way_to_the_longest_panel(server, ann, monkeypatch):
    monkeypatch.setattr(Stalls, "text", lambda art, view: "x" * (MAX_TEXT - 20) + "the end")
    await server.start("market", [ann])
    text = (await ann.slash("note", text="*" * 300)).text
    assert (text.startswith("📝 \\*"), text.endswith("the end")) == (True, True)
    assert (await ann.slash("note")).text.count("*") == 300
