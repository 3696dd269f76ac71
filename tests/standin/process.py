"""One ``acreage run`` process, seen from outside."""

import asyncio
import os
import re
import signal
import sys
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path

from tests.standin import payloads

ROOT = Path(__file__).parents[2]


_MAPPED_FILE = re.compile(r"(?ms)^\w+-\w+ \S+ (\w+ \S+ [1-9]\d*) .*?^Rss: +(\d+).*?^Anonymous: +(\d+)")


def _about(pid, file):
    """What /proc says of a process; nothing if it has just ended."""
    try:
        return Path(f"/proc/{pid}/{file}").read_text()
    except (FileNotFoundError, ProcessLookupError):
        return ""


def _megabytes(pid, figure):
    found = re.search(rf"{figure}:\s+(\d+)", _about(pid, "status"))
    return int(found[1]) * 1024 / 1e6 if found else 0


def _descendants(pid):
    with suppress(FileNotFoundError, ProcessLookupError):
        for thread in Path(f"/proc/{pid}/task").iterdir():
            for child in _about(pid, f"task/{thread.name}/children").split():
                yield int(child)
                yield from _descendants(child)


class Process:
    def __init__(self, child):
        self._child = child
        self.pid = child.pid
        self.lines = []
        """All that it has printed."""
        self._reading = asyncio.create_task(self._read())

    @classmethod
    async def start(cls, port, config, *flags):
        child = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "tests.standin.launch", str(port), str(config), *flags),
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
            cwd=ROOT,
            env=os.environ | {"DISCORD_TOKEN": payloads.TOKEN},
            start_new_session=True,
        )
        return cls(child)

    async def _read(self):
        async for line in self._child.stdout:
            self.lines.append(line.decode(errors="replace"))

    @property
    def log(self):
        return "".join(self.lines)

    @property
    def running(self):
        return self._child.returncode is None

    @property
    def children(self):
        """The process ids of its workers, and of multiprocessing's resource tracker. Linux only."""
        return list(_descendants(self.pid))

    @property
    def cpu(self):
        """Seconds of CPU that it and its living workers have used. Linux only."""
        # The clock is clock_getcpuclockid(3)'s, which Python does not offer.
        return sum(time.clock_gettime(~pid << 3 | 2) for pid in (self.pid, *self.children))

    def megabytes(self, figure="VmRSS"):
        """Its resident memory now, or with "VmHWM" at its highest. Linux only."""
        return _megabytes(self.pid, figure)

    def own_megabytes(self):
        """By process id, the memory that is no file's. Workers are spawned, so they share none of it. Linux only."""
        return {pid: _megabytes(pid, "RssAnon") for pid in (self.pid, *self.children)}

    def file_megabytes(self):
        """Python, libraries and fonts: each mapping once, by whichever process has most of it in memory. Linux only.

        PSS would put a part of these down to any other Python on the machine, such as the one that is measuring.
        """
        most = Counter()
        for pid in (self.pid, *self.children):
            for mapping, resident, written in _MAPPED_FILE.findall(_about(pid, "smaps")):
                most[mapping] = max(most[mapping], int(resident) - int(written))
        return most.total() * 1024 / 1e6

    def megabytes_with_workers(self):
        """The resident memory of it and all its children, counting once the pages that they share. Linux only."""
        return sum(self.own_megabytes().values()) + self.file_megabytes()

    @property
    def painter(self):
        """The process id of its drawing process, or None. Linux only."""
        workers = (pid for pid in self.children if "spawn_main" in _about(pid, "cmdline"))
        priority = os.getpriority(os.PRIO_PROCESS, self.pid)  # the computers' workers lower theirs
        return next((pid for pid in workers if os.getpriority(os.PRIO_PROCESS, pid) == priority), None)

    def terminate(self):
        """SIGTERM for its workers too, as systemd sends it."""
        os.killpg(self.pid, signal.SIGTERM)

    async def ended(self, patience=30):
        """Wait for it to stop by itself, and give its exit status."""
        async with asyncio.timeout(patience):
            await self._child.wait()
            await self._reading
        return self._child.returncode

    async def kill(self):
        """``kill -9``, its workers included."""
        if not self._reading.done():
            with suppress(ProcessLookupError):
                os.killpg(self.pid, signal.SIGKILL)
        await self.ended()
