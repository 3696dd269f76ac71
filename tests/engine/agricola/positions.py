"""Setting up Agricola positions, so that a test reads like an example in a rulebook."""

from msgspec.structs import replace

from engine.agricola.basics import grid
from engine.agricola.components import farm_from
from engine.agricola.core.triggers import for_seat
from engine.agricola.course.loop import run
from engine.agricola.course.play import events
from engine.agricola.course.rounds import NextRound, NextTurn
from engine.agricola.course.turn import Turn
from engine.agricola.deal import PLAIN_FARM
from engine.agricola.game import GAME
from engine.agricola.state import Lasting, Person
from engine.agricola.steps.card_play import Enter
from engine.agricola.steps.hand import hand, set_hand
from engine.values import Setup, named
from tests.conformance.games.agricola import invariants

ROUNDS = (
    *("improvement", "sheep", "sow", "fences", "stone-a", "growth", "renovate", "boar", "vegetable", "cattle"),
    *("stone-b", "growth-without-room", "plough-sow", "renovate-fences"),
)
"""The round cards of every :class:`Table`, in order."""
NAMES = ("ann", "bob", "cy", "di", "ed")


def covers(*keys):
    """Mark a test as the test of these cards, by key, or of these numbered rulings. Give them as plain strings."""
    return lambda test: test


class Table:
    """A game at the first turn of a round, which is seat 0's.

    Everyone has the plain two-room farm, no goods and no hand, and each pile holds one round's goods. ``on`` names the
    options that are true. Setting-up methods act on ``seat``, by default 0, and return the table.
    """

    def __init__(self, seats=2, on="", round=1, seed=0):  # noqa: A002
        options = {it.key: "true" if it.key in on.split() else it.off for it in GAME.options}
        deal = {"rounds": " ".join(ROUNDS), "starting": "1"}
        deal |= {f"hand {seat + 1}": "none" for seat in range(seats) if {"cards", "moor-minors"} & set(on.split())}
        state = self.state = GAME.start(Setup(seats, options, seed, deal, revision=GAME.revision))
        self.events = []
        for player in state.players:
            player.farm, player.todo = farm_from(PLAIN_FARM), []
            player.goods["food"] = 0
        state.spaces = (*(key for key in state.spaces if key not in ROUNDS), *ROUNDS[: round - 1])
        state.round, state.rounds, state.drawn = round - 1, ROUNDS[: round - 1], {"rounds": ROUNDS[: round - 1]}
        state.piles, state.agenda = {}, [NextRound()]
        self._run()

    def _run(self):
        run(self.state)
        self.state.revealed = False
        self.events += events(self.state)
        return self

    # Setting up

    def under(self, revision):
        """Go on under an earlier revision of the rules."""
        self.state.rules = replace(self.state.rules, revision=revision)
        return self

    def give(self, seat=0, **goods):
        for good, count in goods.items():
            self.state.players[seat].goods[good] += count
        return self

    def farm(self, layout=PLAIN_FARM, seat=0, house=None, pastures=(), stables="", crops=None):
        """A layout as in the data file, pastures such as ``["d1 e1"]``, and crops such as ``{"b1": ("grain", 3)}``."""
        player = self.state.players[seat]
        player.farm = farm_from(layout)
        player.farm.house = house or player.farm.house
        player.farm.pastures = tuple(sorted(map(grid.mask, pastures)))
        player.farm.stables = grid.mask(stables)
        player.crops = dict(crops or {})
        return self

    def family(self, people, seat=0, sick=0):
        self.state.players[seat].people = tuple(Person(sick=at < sick) for at in range(people))
        return self

    def pile(self, space, **goods):
        self.state.piles[space] = goods
        return self

    def fog(self, space):
        """Let the Fog lie on a space, as if seat 0 had played it."""
        self.state.lasting += (Lasting("fog", 0, len(ROUNDS)),)
        self.state.markers = {"fog": space}
        for player in self.state.players:
            player.struck += ("fog",)
        return self

    def _lift(self, cards):
        state = self.state
        state.stacks = tuple(tuple(key for key in stack if key not in cards) for stack in state.stacks)
        state.secrets = replace(state.secrets, undealt=tuple(key for key in state.secrets.undealt if key not in cards))
        state.undealt = len(state.secrets.undealt)

    def deal(self, *cards, seat=0):
        """Add cards to a hand."""
        self._lift(cards)
        set_hand(self.state, seat, (*hand(self.state, seat), *cards))
        return self

    def own(self, *cards, seat=0):
        """Put cards in play without their ``on_play``."""
        self._lift(cards)
        self.state.players[seat].cards += cards
        return self

    def bring(self, card, seat=0):
        """Put a card in play with its ``on_play``, or set a Disaster off, using no person and paying nothing."""
        self._lift([card])
        self.state.gone += (card,)
        for player in self.state.players:
            player.todo = [step for step in player.todo if step != Turn()]
        if self.state.turn is not None:
            self.state.agenda.append(for_seat(self.state.turn, Turn()))
        return self.do(Enter(card=card), seat=seat)

    def do(self, *steps, seat=0):
        """Run steps for a seat."""
        self.state.players[seat].todo.extend(reversed(steps))
        return self._run()

    def turn(self, seat=0):
        """Skip to a new turn of this seat's, leaving people where they are."""
        for player in self.state.players:
            assert player.todo in ([], [Turn()]), "somebody is still being asked something"
            player.todo = []
        self.state.agenda = [NextTurn(seat)]
        return self._run()

    def end_round(self):
        """Skip the rest of the work phase, and go on to whatever is asked next."""
        for player in self.state.players:
            player.passed = len(player.people + player.guests)
        return self.turn()

    # Playing

    def play(self, *moves, seat=None):
        """Make moves for a seat, by default the first that is waited for. Each state is stored and read back."""
        for move in moves:
            outcome = GAME.apply(self.state, self.waiting[0] if seat is None else seat, move)
            self.state = GAME.load(GAME.dump(outcome.state), GAME.format)
            self.events += outcome.events
            self.revealed = outcome.revealed
            invariants(self.state)
        return self

    def finish_round(self):
        """End the round, giving the default answer to everything up to the next turn or the end of the game."""
        self.end_round()
        while self.waiting and (prompt := self.prompt()).kind != "turn":
            self.play(prompt.proposal)
        return self

    # Looking

    @property
    def waiting(self):
        return GAME.waiting(self.state)

    @property
    def log(self):
        """What the room has read, as one text."""
        return " ".join(named(event.text, NAMES) for event in self.events if event.audience is None)

    def player(self, seat=0):
        return self.state.players[seat]

    def goods(self, seat=0):
        """The supply, without the zeros."""
        return {good: count for good, count in self.player(seat).goods.items() if count}

    def moves(self, start="", seat=None):
        """The legal moves that begin so."""
        moves = GAME.moves(self.state, self.waiting[0] if seat is None else seat)
        return [move for move in moves if move.startswith(start)]

    def view(self, seat=0):
        return GAME.view(self.state, seat)

    def prompt(self, seat=None):
        return self.view(self.waiting[0] if seat is None else seat).prompt

    def offer(self, move, seat=None):
        return next(offer for offer in self.prompt(seat).offers if offer.move == move)

    def points(self, line=None, seat=0):
        """The total, or a line's points by its category or card key; 0 if there is no such line."""
        sheet = self.view(None).score.sheets[seat]
        return sum(it.points for it in sheet.lines if line is None or it.key in (line, f"card:{line}"))


def everything(seats=2, round=1, seed=0):  # noqa: A002
    """A table with every option on."""
    return Table(seats, "cards moor expansion disasters", round, seed)


def moor(seats=2, round=1, seed=0, on="cards"):  # noqa: A002
    """A table with the Moor's minor improvements, by default in the card game."""
    return Table(seats, f"moor moor-minors {on}", round, seed)
