"""One ``acreage run`` process, seen from outside."""

import asyncio
import os
import signal
import sys
import time
from contextlib import suppress
from pathlib import Path

from tests.standin import payloads

ROOT = Path(__file__).parents[2]


def _megabytes(path, figure):
    return int(Path(path).read_text().partition(f"{figure}:")[2].split()[0]) * 1024 / 1e6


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
        lists = Path(f"/proc/{self.pid}/task").glob("*/children")
        return [int(pid) for each in lists for pid in each.read_text().split()]

    @property
    def cpu(self):
        """Seconds of CPU that it and its living workers have used. Linux only."""
        # The clock is clock_getcpuclockid(3)'s, which Python does not offer.
        return sum(time.clock_gettime(~pid << 3 | 2) for pid in (self.pid, *self.children))

    def megabytes(self, figure="VmRSS"):
        """Its resident memory now, or with "VmHWM" at its highest. Linux only."""
        return _megabytes(f"/proc/{self.pid}/status", figure)

    def megabytes_with_workers(self):
        """The same with all its children, counting once the pages that they share. Linux only."""
        return sum(_megabytes(f"/proc/{pid}/smaps_rollup", "Pss") for pid in (self.pid, *self.children))

    @property
    def painter(self):
        """The process id of its drawing process, or None. Linux only."""
        workers = (pid for pid in self.children if b"spawn_main" in Path(f"/proc/{pid}/cmdline").read_bytes())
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
