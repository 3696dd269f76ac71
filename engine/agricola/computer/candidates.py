"""Which answers to a question are worth trying, and making them.

An option is a run of moves. In it ``pasture MASK`` stands for choosing those cells and fencing them, since how many
moves that takes depends on what the engine fills in.
"""

from msgspec.structs import replace

from engine.agricola.basics import grid
from engine.agricola.basics.farmyard import Farm
from engine.agricola.basics.goods import ANIMALS
from engine.agricola.computer.abilities import roughly
from engine.agricola.computer.layout import best_site, fencings, out_of_the_way
from engine.agricola.core.flow import Question, asked
from engine.agricola.core.queries import Purchase
from engine.agricola.course.loop import run
from engine.agricola.course.play import make
from engine.agricola.farm.animals import herd, homeless
from engine.agricola.farm.paying import Purse
from engine.agricola.notation import bundle
from engine.agricola.state import MAX_FENCES, State, Step
from engine.agricola.steps.fences import Fence, fence_stock
from engine.agricola.steps.herd import House
from engine.agricola.steps.house import prices
from engine.agricola.steps.land import Sites
from engine.agricola.steps.supply import Pay
from engine.agricola.steps.tiles import Cells

Moves = tuple[str, ...]

_SITED = ("plough", "room", "stable")
_FENCINGS = 4
_SITES = 3


def _fence_step(step: Step) -> Fence | None:
    return next((it for it in (step, *step.steps) if isinstance(it, Fence)), None)


def _affordable_fences(state: State, seat: int, step: Fence) -> int:
    if step.free:
        return step.free
    purse = Purse(state, seat)
    count = min(MAX_FENCES, purse.goods["wood"])
    while count < MAX_FENCES and any(
        map(purse.affords, prices(state, seat, [{"wood": count + 1}], Purchase("fences", n=count + 1)))
    ):
        count += 1
    return count


def _can_enclose(state: State, seat: int, step: Fence, shape: int) -> bool:
    return shape & step.chosen == step.chosen and replace(step, chosen=shape).allows(state, seat, "fence")


def _fence_options(state: State, seat: int, step: Fence) -> list[Moves]:
    """The best layouts that the wood allows, and some that save wood."""
    farm = state.players[seat].farm
    by_house = grid.beside(farm.rooms) & farm.unused if farm.rooms.bit_count() < 4 and state.round < 11 else 0
    budget = _affordable_fences(state, seat, step)
    found: list[Moves] = []
    for plan in fencings(farm.untiled, farm.pastures, farm.stables, by_house, farm.reserves, fence_stock(state, seat)):
        if plan.fences <= budget and len(found) < _FENCINGS and _can_enclose(state, seat, step, plan.shapes[0]):
            found.append(tuple(f"pasture {shape}" for shape in plan.shapes))
            budget = plan.fences - (0, 1, 2, 3, 3)[len(found) - 1]
    return found


def _housing_options(state: State, seat: int, legal: list[str]) -> list[Moves]:
    """The proposal, or giving up another kind of animal first. All may fit, while a batch of cooking is open."""
    animals = herd(state.players[seat].goods)
    excess = sum(homeless(state, seat).values())
    found: list[Moves] = [("accept",)]
    for kind, count in animals.items() if excess and len(animals) > 1 else ():
        ways = [move for move in legal if move.startswith((f"trade 1{kind} ", f"release {kind}"))]
        if count <= 2 or count - excess >= 2:
            found.append((ways[0],) * min(count, excess if count > 2 else 2))
    return found


def _payment_options(state: State, seat: int, legal: list[str]) -> list[Moves]:
    """The prices that are in hand, or else the conversion that loses least."""
    goods = state.players[seat].goods

    def loss(trade: str) -> float:
        if trade.startswith("use "):  # a card's gift takes no goods, but is soon used up
            return 0.0
        give, get = map(bundle, trade.split()[1:3])
        scarce = sum(goods[good] <= (2 if good in ANIMALS else 1) for good in give)
        return roughly(give) - roughly(get) + scarce

    return [(move,) for move in legal if move.startswith("pay ")] or [(min(legal, key=loss),)]


def _tile_options(farm: Farm, step: Cells) -> list[Moves]:
    """Whole shapes. Of those on empty ground, only the few that are least in the way."""
    shapes = [shape for shape in step.shapes if shape & step.chosen == step.chosen]
    if not grid.union(shapes) & ~farm.unused:
        shapes = out_of_the_way(farm, shapes)[:_SITES]
    return [tuple(f"cell {name}" for name in grid.names(shape & ~step.chosen)) for shape in shapes]


def _site_options(farm: Farm, step: Sites, legal: list[str]) -> list[Moves]:
    """A few of the cells, and stopping. Of those on empty ground, the ones that are least in the way."""
    cells = [grid.CELL[move.split()[1]] for move in legal if move != "done"]
    if not grid.union(cells) & ~farm.unused:
        cells = out_of_the_way(farm, cells)
    found: list[Moves] = [(f"cell {grid.NAME[cell]}",) for cell in cells[:_SITES]]
    return [*found, ("done",)] if step.may_stop else found


def options(state: State, seat: int, step: Question) -> list[Moves]:
    """Never empty. Of the cells for one purpose, only the best is offered. Needless begging never is."""
    legal = list(step.choices(state, seat))
    if isinstance(step, House):
        return _housing_options(state, seat, legal)
    if isinstance(step, Pay):
        return _payment_options(state, seat, legal)
    if isinstance(step, Cells):
        return _tile_options(state.players[seat].farm, step)
    if isinstance(step, Sites):
        return _site_options(state.players[seat].farm, step, legal)
    if "pick token" in legal:
        return [("pick token",)]
    found: list[Moves] = []
    if fence := _fence_step(step):
        if fence.built and not fence.chosen:
            return [("done",)]
        if not fence.single and not fence.built and (found := _fence_options(state, seat, fence)):
            legal = [move for move in legal if not move.startswith(("cell ", "fence"))]
        elif not fence.single and fence is step:
            return [(legal[0],)]
    sites: dict[str, list[str]] = {}
    for move in legal:
        purpose, _, place = move.rpartition(" ")
        if place in grid.CELL and (purpose in _SITED or purpose.startswith("sow ")):
            sites.setdefault(purpose, []).append(place)
        elif not move.startswith("always ") and move != "beg":
            found.append((move,))
    farm = state.players[seat].farm
    for purpose, places in sites.items():
        if purpose in _SITED:
            found.append((f"{purpose} {best_site(farm, purpose, places)}",))
        else:
            fields = [place for place in places if grid.CELL[place] & farm.fields]
            found += [(f"{purpose} {place}",) for place in fields[:1] + [it for it in places if it not in fields][:1]]
    return found


def _enclose(state: State, seat: int, shape: int) -> bool:
    todo = state.players[seat].todo
    if not todo or not (fence := _fence_step(todo[-1])) or not _can_enclose(state, seat, fence, shape):
        return False
    if fence is not todo[-1]:
        make(state, seat, f"cell {grid.names(shape)[0]}")
    begun = todo[-1]
    assert isinstance(begun, Fence)
    todo[-1] = replace(begun, chosen=shape)
    make(state, seat, "fence")
    return True


def tried(state: State, seat: int, option: Moves) -> tuple[State, Moves]:
    """The state after an option, and as much of the option as was made before the question changed."""
    after = state.fork()
    for made, move in enumerate(option):
        if move.startswith("pasture "):
            if not _enclose(after, seat, int(move.split()[1])):
                return after, option[:made]
        elif not made or ((question := asked(after, seat)) and question.allows(after, seat, move)):
            make(after, seat, move)
        else:
            return after, option[:made]
        run(after)
    return after, option


def spelt_out(state: State, seat: int, moves: Moves) -> Moves:
    """The moves as a player would make them."""
    state = state.fork()
    spelt = []

    def play(move: str) -> None:
        spelt.append(move)
        make(state, seat, move)
        run(state)

    for move in moves:
        if not move.startswith("pasture "):
            play(move)
            continue
        shape, pastures = int(move.split()[1]), state.players[seat].farm.pastures
        while state.players[seat].farm.pastures == pastures:
            question = asked(state, seat)
            if not question or not (fence := _fence_step(question)):
                break
            onward = shape & (grid.beside(fence.chosen) if fence.chosen else grid.ANYWHERE)
            play(f"cell {grid.names(onward)[0]}" if onward else "fence")
    return tuple(spelt)
