import asyncio

from bot.fair_queue import FairQueue, Rank

ANN, BOB, CAT = 1, 2, 3


async def served(*jobs, room=1):
    """The order in which (name, rank, person) jobs begin, if all have been asked for before the first one ends."""
    queue, order, may_end = FairQueue(room), [], asyncio.Event()

    async def run(name, rank, person):
        async with queue.turn(rank, person):
            order.append(name)
            await may_end.wait()

    tasks = [asyncio.create_task(run(*job)) for job in jobs]
    await asyncio.sleep(0)
    assert len(order) == room
    may_end.set()
    await asyncio.gather(*tasks)
    return " ".join(order)


async def test_moves_come_before_hints_and_hints_before_looks_and_reviews():
    asked = [("first", Rank.BULK, ANN), *((rank.name.lower(), rank, BOB) for rank in reversed(Rank))]
    assert await served(*asked) == "first move hint look bulk"


async def test_within_a_rank_people_take_turns_and_each_ones_jobs_keep_their_order():
    asked = {ANN: ["a1", "a2", "a3", "a4"], BOB: ["b1", "b2"], CAT: ["c1"]}
    jobs = [(name, Rank.HINT, person) for person, names in asked.items() for name in names]
    assert await served(*jobs) == "a1 b1 c1 a2 b2 a3 a4"
    assert (await served(*jobs, room=2)).startswith("a1 a2 b1 c1")


async def test_a_job_cancelled_while_waiting_or_just_as_it_is_called_gives_up_its_turn():
    queue, done = FairQueue(), []

    async def run(person):
        async with queue.turn(Rank.LOOK, person):
            done.append(person)

    async with queue.turn(Rank.LOOK, 0):
        waiting, called, last = (asyncio.create_task(run(person)) for person in (ANN, BOB, CAT))
        await asyncio.sleep(0)
        waiting.cancel()
    called.cancel()
    await last
    await run(ANN)
    assert done == [CAT, ANN]
