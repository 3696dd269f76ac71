import tracemalloc

from aiohttp import get_payload

from bot.chat.message import Message, Upload


async def test_an_upload_is_not_copied_to_be_sent():
    data = bytes(range(256)) * 4096
    [file] = Message("", upload=Upload("game.gif", data)).to_send()["files"]
    tracemalloc.start()
    try:
        payload = get_payload(file.fp)
        _, most = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert most < len(data) / 2
    assert payload.size == len(data)
    assert file.fp.read() == data
