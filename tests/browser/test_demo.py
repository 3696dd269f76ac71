"""Everyone's first minute: the demo's own page."""

import asyncio
import re
import sys
from contextlib import asynccontextmanager
from datetime import UTC, datetime

import pytest
from playwright.async_api import expect

pytestmark = pytest.mark.asyncio(loop_scope="module")
PATIENCE = 60_000
WITHOUT_AV = "import sys; sys.modules['av'] = None; from bot.cli import main; main()"


@asynccontextmanager
async def demo(browser, folder):
    command = [sys.executable, "-c", WITHOUT_AV, "demo", "--no-browser", "--keep", str(folder)]
    process = await asyncio.create_subprocess_exec(*command, stdout=asyncio.subprocess.PIPE)
    page = await browser.new_page()
    page.set_default_timeout(PATIENCE)
    try:
        await page.goto(re.search(r"http://\S+", (await process.stdout.readline()).decode())[0])
        yield page
    finally:
        await page.close()
        process.terminate()
        await process.wait()


async def use(page, control):
    """The page drops a click that comes while the one before is being answered."""
    await page.wait_for_function("() => window.simcordPreview?.ready")
    await control.click()


async def press(page, label):
    await use(page, page.get_by_role("button", name=label, exact=True).last)


async def shows(page, text):
    await expect(page.locator("article").get_by_text(text).last).to_be_visible(timeout=PATIENCE)


async def test_a_game_starts_from_the_welcome_and_is_still_there_after_a_restart(browser, tmp_path):
    async with demo(browser, tmp_path / "kept") as page:
        await press(page, "Play Agricola")
        await press(page, "Start")
        await press(page, "Play")
        for ending in ("Back", "Confirm"):  # the same entry twice
            await use(page, page.get_by_role("combobox", name="Goods, crops").last)
            await use(page, page.get_by_role("option", name="Wood: +2 wood"))
            await press(page, ending)
        await shows(page, "took 2 wood")
        stamp = await page.locator("time").last.get_attribute("datetime")
        assert abs(datetime.fromisoformat(stamp) - datetime.now(UTC)).total_seconds() < 3600
    async with demo(browser, tmp_path / "kept") as page:
        await press(page, "Play")
        await shows(page, "your last person this round")
