import asyncio
from time import perf_counter

from bot.chat import platform
from bot.chat.throttle import Throttle, Urgency


async def test_the_most_urgent_go_first_and_equals_in_the_order_that_they_came():
    throttle, served = Throttle(), []

    async def request(urgency, name):
        await throttle.wait(urgency)
        served.append(name)

    arrivals = [(Urgency.SHRINK, "shrink"), (Urgency.REMINDER, "first"), (Urgency.EDIT, "edit")]
    arrivals += [(Urgency.REMINDER, "second"), (Urgency.PLAY, "board")]
    await asyncio.gather(*(request(*arrival) for arrival in arrivals))
    assert served == ["board", "first", "second", "edit", "shrink"]


async def test_one_request_more_than_the_limit_takes_over_a_second_even_after_a_rest():
    throttle, began = Throttle(), perf_counter()
    await asyncio.gather(*(throttle.wait(Urgency.PLAY) for _ in range(platform.REQUESTS_A_SECOND + 1)))
    assert perf_counter() - began > 1


async def test_a_request_that_is_given_up_holds_up_no_other():
    throttle = Throttle()
    waiting = [asyncio.create_task(throttle.wait(Urgency.PLAY)) for _ in range(6)]
    await asyncio.sleep(0)
    waiting[4].cancel()
    await waiting[5]
    assert waiting[4].cancelled()
