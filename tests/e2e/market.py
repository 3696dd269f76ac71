"""Market, a small game for testing the host with what Agropolis lacks.

It is competitive. In each round everyone in turn empties a stall (two steps) or peeks at a secret, and then all
bid at once. It has no panel of its own, and a turn can be queued.
"""

import os
import re
import time
from functools import partial

from msgspec import Struct
from msgspec.structs import replace
from PIL import Image

from engine.chance import number
from engine.computer import Advice, Computer
from engine.errors import IllegalMove, MalformedMove
from engine.game import Game
from engine.values import Choice, Event, Line, Option, Outcome, Preview, Question, Score, Sheet, Topic, who
from render.art import Art, Page, Picture

ROUNDS = 3
STALLS = {"apples": 3, "beans": 2, "corn": 1}


class State(Struct, frozen=True):
    seed: int
    points: tuple[int, ...]
    stalls: dict[str, int]
    round: int = 1
    turn: int | None = 0
    at: str = ""
    bids: dict[int, int] = {}


class View(Struct, frozen=True):
    seat: int | None
    points: tuple[int, ...]
    round: int
    asked: str
    stalls: dict[str, int]


class Market(Game):
    name, title, blurb, notation = "market", "Market", "Take and bid.", "Type `visit corn`."
    players, cooperative, state_type = range(1, 4), False, State
    options = (Option("size", "Size", (Choice("small", "Small"), Choice("large", "Large"))),)
    guide = (Topic("Playing", "Take, then bid."),)

    def components(self, text=None):
        return ""

    def start(self, setup):
        return State(setup.seed, (0,) * setup.seats, STALLS)

    def waiting(self, state):
        if state.round > ROUNDS:
            return ()
        return (
            (state.turn,)
            if state.turn is not None
            else tuple(s for s in range(len(state.points)) if s not in state.bids)
        )

    def moves(self, state, seat):
        if seat not in self.waiting(state):
            return []
        if state.turn is None:
            return ["bid 0", "bid 1"]
        return (
            ["take 1", "take all"]
            if state.at
            else [*(f"visit {name}" for name, n in state.stalls.items() if n), "peek"]
        )

    def parse_move(self, text):
        if not re.fullmatch(r"peek|(visit|take|bid) \w+", text := " ".join(text.lower().split())):
            raise MalformedMove(f"'{text}' is not a move")
        return text

    def apply(self, state, seat, move):
        if (move := self.parse_move(move)) not in self.moves(state, seat):
            raise IllegalMove("that is not possible now")
        verb, _, what = move.partition(" ")
        if verb == "visit":
            return Outcome(replace(state, at=what), ())
        if verb == "bid":
            state = replace(state, bids=state.bids | {seat: int(what)})
            if len(state.bids) < len(state.points):
                return Outcome(state, (Event(f"You bid {what}.", (seat,)),))
            points = tuple(total + state.bids[other] for other, total in enumerate(state.points))
            return Outcome(State(state.seed, points, STALLS, state.round + 1), (Event("The bids are in."),), True)
        turn = seat + 1 if seat + 1 < len(state.points) else None
        if verb == "peek":
            secret = Event(f"The secret is s{number(state.seed, 'secret', state.round)}.", (seat,))
            return Outcome(replace(state, turn=turn), (Event(f"{who(seat)} peeked."), secret), True)
        taken = 1 if what == "1" else state.stalls[state.at]
        points = tuple(total + taken * (other == seat) for other, total in enumerate(state.points))
        stalls = state.stalls | {state.at: state.stalls[state.at] - taken}
        event = Event(f"{who(seat)} took {taken} {state.at}.")
        return Outcome(replace(state, points=points, stalls=stalls, turn=turn, at=""), (event,))

    def view(self, state, seat):
        asked = "" if seat not in self.waiting(state) else "Bid" if state.turn is None else "Shop"
        return View(seat, state.points, state.round, asked, state.stalls)

    def preview(self, state, seat, moves):
        before, events, complete = state, [], False
        for move in moves:
            if complete:
                raise IllegalMove("the turn is over")
            outcome = self.apply(state, seat, move)
            complete = not outcome.state.at
            if not outcome.revealed:
                state, events = outcome.state, [*events, *outcome.events]
        more = () if complete else tuple(self.moves(state, seat))
        return Preview(
            self.view(state, seat), tuple(events), more, complete, {"points": state.points[seat] - before.points[seat]}
        )

    def suppose(self, state, seat):
        return replace(state, turn=seat) if state.turn is not None and state.turn < seat else None

    def question(self, view):
        return Question(view.asked, side=view.asked == "Bid") if view.asked else None

    def describe(self, view, move):
        return move.capitalize()

    def score(self, view):
        return Score(tuple(Sheet((seat,), (Line("goods", "Goods", total),)) for seat, total in enumerate(view.points)))

    def default(self, view):
        return "bid 0" if view.asked == "Bid" else "peek"

    def imagine(self, view, rng):
        return State(rng.getrandbits(32), view.points, STALLS, view.round)

    def entries(self, components, options):
        return []

    def house_rules(self, options):
        return []


class Stalls(Art):
    def board(self, view, names):
        return Picture(Image.new("RGB", (8, 8), (view.round * 40, 99, 0)), f"Round {view.round}")

    def status(self, view):
        return f"Round {view.round}"

    def text(self, view):
        return ", ".join(f"{who(seat)} has {total}" for seat, total in enumerate(view.points))

    def pages(self, view):
        return [Page(f"purse-{seat}", f"{who(seat)}'s purse") for seat in range(len(view.points))]

    def page(self, view, key, names):
        seat = int(key.removeprefix("purse-"))
        return self.board(view, names), f"{who(seat)} has {view.points[seat]}"


class Shopper(Computer):
    """Strong takes all the apples and bids 1; easy takes one corn and bids 0."""

    def choose(self, view, rng, strength):
        return self.advise(view, rng, 9)[0 if strength == "strong" else -1].moves

    def advise(self, view, rng, count, played=()):
        values = {("bid 1",): 1, ("bid 0",): 0}
        if view.asked == "Shop":
            values = {(f"visit {name}", "take all"): n for name, n in view.stalls.items() if n}
        advice = sorted((Advice(moves, n, f"gains {n}") for moves, n in values.items()), key=lambda item: -item.value)
        best = advice[:count]
        missing = played and all(item.moves != played for item in best)
        return [*best, Advice(played, values.get(played, 0), "as played")] if missing else best


class Faulty(Shopper):
    def __init__(self, fault):
        self.fault = fault

    def choose(self, view, rng, strength):
        return self.fault()


GAME, ART, COMPUTER = Market(), Stalls(), Shopper()
CRASHES, HANGS, RAISES = Faulty(partial(os._exit, 1)), Faulty(partial(time.sleep, 60)), Faulty(partial(int, "hand"))
CHEATS = Faulty(partial(tuple, ["bid 9"]))
