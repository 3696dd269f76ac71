"""The real ``acreage run``, with every address in discord.py replaced by the stand-in's on 127.0.0.1.

It ends with whatever holds its standard input, and at the latest after ``--seconds``.
"""

import argparse
import os
import signal
import sqlite3
import sys
import threading
from functools import partial, partialmethod
from pathlib import Path
from random import Random


def _point_at(port, scheme):
    import discord
    import yarl

    discord.http.Route.BASE = f"{scheme}://127.0.0.1:{port}/api"  # the webhook adapter builds its addresses from it too
    discord.Asset.BASE = f"http://127.0.0.1:{port}/cdn"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/gateway")


def _hurry():
    """Shorten the waits that are measured in seconds. Nothing else changes."""
    from discord.state import ConnectionState

    from bot import app, serve
    from bot.chat import command_sync
    from bot.tables import outbox

    ConnectionState.__init__ = partialmethod(ConnectionState.__init__, guild_ready_timeout=0.05)
    serve.backoff = command_sync.backoff = lambda failures: 0.1 * 2**failures
    app.TICK = 0.1
    outbox.backoff = lambda attempts: 0.1


def _trace(path):
    connect, file = sqlite3.connect, path.open("a", buffering=1)

    def traced(*arguments, **options):
        connection = connect(*arguments, **options)
        connection.set_trace_callback(lambda statement: file.write(f"{statement!r}\n"))
        return connection

    sqlite3.connect = traced


def _blank_pictures():
    """Send as many bytes as a picture has, without the time that drawing takes."""
    from bot.painting.painters import ProcessPainter
    from render.jobs import Encoded, as_png, as_preview

    run, rng, kilobytes = ProcessPainter.run, Random(0), {as_png: (80, 180), as_preview: (40, 120)}

    async def blank(painter, draw, finish):
        if finish in kilobytes:
            draw, finish = partial(bytes, int(rng.uniform(*kilobytes[finish]) * 1000)), partial(Encoded, "png", alt="")
        return await run(painter, draw, finish)

    ProcessPainter.run = blank


def _plain_heap():
    """Leave the allocator as it comes."""
    from bot import heap

    heap.map_large = lambda: None
    heap.keep_trimming = lambda seconds: None


def _end_with_input():
    os.read(sys.stdin.fileno(), 1)
    os.kill(os.getpid(), signal.SIGKILL)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("port", type=int, help="the stand-in's")
    parser.add_argument("config")
    parser.add_argument("--seconds", type=int, required=True)
    parser.add_argument("--hurry", action="store_true", help=_hurry.__doc__)
    parser.add_argument("--tls", action="store_true", help="expect a certificate at the port")
    parser.add_argument("--gateway-patience", type=float, help="seconds")
    parser.add_argument("--lock-patience", type=float, help="seconds to wait for a locked database")
    parser.add_argument("--trace", type=Path, help="a file for every SQL statement")
    parser.add_argument("--blank-pictures", action="store_true", help=_blank_pictures.__doc__)
    parser.add_argument("--plain-heap", action="store_true", help=_plain_heap.__doc__)
    given = parser.parse_args()
    signal.alarm(given.seconds)
    threading.Thread(target=_end_with_input, daemon=True).start()
    _point_at(given.port, "https" if given.tls else "http")
    if given.hurry:
        _hurry()
    if given.lock_patience:
        sqlite3.connect = partial(sqlite3.connect, timeout=given.lock_patience)
    if given.trace:
        _trace(given.trace)
    if given.blank_pictures:
        _blank_pictures()
    if given.plain_heap:
        _plain_heap()

    from bot import cli, serve

    serve.GATEWAY_PATIENCE = given.gateway_patience or serve.GATEWAY_PATIENCE
    sys.argv = ["acreage", "run", "--config", given.config]
    cli.main()


if __name__ == "__main__":
    main()
