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
    def cpu(self):
        """Seconds of CPU that its threads have used, without its workers'. Linux only."""
        return time.clock_gettime(~self.pid << 3 | 2)  # clock_getcpuclockid(3), which Python does not offer

    def megabytes(self, figure="VmRSS"):
        """Its resident memory now, or with "VmHWM" at its highest. Linux only."""
        status = Path(f"/proc/{self.pid}/status").read_text()
        return int(status.partition(f"{figure}:")[2].split()[0]) * 1024 / 1e6

    def terminate(self):
        self._child.terminate()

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
