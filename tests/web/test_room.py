import asyncio
from contextlib import AsyncExitStack

from bot.web.page import Room


async def push(room):
    async with room.slot():
        pass


async def test_a_tables_pages_share_a_slot_and_the_last_of_them_frees_it():
    slots = asyncio.Semaphore(1)
    crowded, other = Room(slots), Room(slots)
    async with crowded.slot():
        waiting = [asyncio.create_task(push(other)) for _ in range(3)]
        async with AsyncExitStack() as stack:
            for _ in range(50):
                await stack.enter_async_context(crowded.slot())
        done, _ = await asyncio.wait(waiting, timeout=0)
        assert not done
    await asyncio.gather(*waiting)
    assert not slots.locked()


async def test_a_page_that_gives_up_waiting_takes_no_slot_with_it():
    slots = asyncio.Semaphore(1)
    first, second = Room(slots), Room(slots)
    async with first.slot():
        leaving, staying = asyncio.create_task(push(second)), asyncio.create_task(push(second))
        await asyncio.sleep(0)
        leaving.cancel()
    await staying
    async with first.slot():
        assert slots.locked()
    assert not slots.locked()
