"""Dorfromantik positions, stated as tile logs."""

from msgspec.structs import replace

from engine.dorfromantik.computer import greedy
from engine.dorfromantik.game import GAME
from engine.dorfromantik.notation import Placement
from engine.dorfromantik.scoring import sheet
from engine.dorfromantik.state import Piles, State
from engine.dorfromantik.tile_log import read_log
from engine.dorfromantik.tiles import rotations
from engine.values import Setup

AROUND = ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0))


def log(*parts):
    """A log's text from lines and lists of lines."""
    return "\n".join(line for part in parts for line in ([part] if isinstance(part, str) else part))


def laid(*parts):
    return read_log(log(*parts))


def points(*parts):
    """The score lines of a log, by key."""
    return {line.key: line.points for line in sheet(laid(*parts)).lines}


def finished(unlocks, *parts):
    """A game that ended on this log, played with these unlocks."""
    return State(replace(laid(*parts), phase="over", unlocks=tuple(unlocks)), Piles((), (), {}))


def row(letter, length, r=0, start=0, extra=""):
    """One territory running along Q. Its other edges are meadow, so rows can lie side by side."""
    return [f"{q} {r} MM{letter}MM{letter} {extra}" for q in range(start, start + length)]


def task_row(name, numbers, r=0):
    """A row in which each of these tasks is completed as it is laid."""
    tiles = row(name[0].upper(), max(numbers), r)
    return [f"{line} task {name} {size}" if size in numbers else line for size, line in enumerate(tiles, 1)]


def ring(edges="MMMMMM", count=6, centre=(0, 0)):
    return [f"{centre[0] + q} {centre[1] + r} {edges}" for q, r in AROUND[:count]]


def deck(landscapes, tasks=()):
    """An owner's base set, and the deal that draws it in order. A task is ``(edges, type, number)``."""
    lines = [f"base {tile}" for tile in (*landscapes, *["FGVFGV"] * 3)]
    lines += [f"base {edges} task {name}\nbase markers {name} {number}" for edges, name, number in tasks]
    deal = {"landscapes": " ".join(tile.split()[0] for tile in landscapes), "tasks": " ".join(t[0] for t in tasks)}
    for _, name, number in tasks:
        deal[name] = f"{deal.get(name, '')} {number}"
    return "\n".join(lines), deal


def start(landscapes, tasks=(), unlocks="none", seats=1):
    components, deal = deck(landscapes, tasks)
    return GAME.start(Setup(seats, {"unlocks": unlocks}, 0, deal, components, GAME.revision))


def move_to(view, cell, edges=None, heart=""):
    """The move that lays the view's tile on a cell with these edges; by default unturned."""
    turns = rotations(view.tile.edges).index(edges) if edges else 0
    return str(Placement(view.map.places[cell].label, turns, heart))


def make(state, move):
    return GAME.apply(state, state.public.turn, move)


def put(state, *cells):
    """Lay the next tiles unturned."""
    for cell in cells:
        state = make(state, move_to(state.public, cell)).state
    return state


def played(setup, choose=greedy.choose):
    """Each move's outcome in a whole game."""
    state, outcomes = GAME.start(setup), []
    while GAME.waiting(state):
        outcomes.append(make(state, choose(state.public)))
        state = outcomes[-1].state
    return outcomes
