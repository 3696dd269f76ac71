"""A turn: placing a person, or taking a special action card."""

from collections.abc import Iterator

from msgspec.structs import replace

from engine.agricola import groups
from engine.agricola.basics.goods import listed
from engine.agricola.core.card import credit
from engine.agricola.core.flow import Automatic, Question, Steps, push
from engine.agricola.core.queries import BARS, EARLY, KEPT_HOME, MINE, NOBODY_WORKS, ONLY_SICK, TAKEN, Bar
from engine.agricola.core.triggers import USED, Deed
from engine.agricola.course.board import GROUPS, action_of, in_play, space
from engine.agricola.farm.animals import homeless
from engine.agricola.state import Person, Player, Promise, State, Step
from engine.agricola.steps import anytime
from engine.agricola.steps.control import mark, remember, wipe
from engine.agricola.steps.special import HEALTHY_DUE, special_moves, special_offer, take_special
from engine.agricola.view import Offer

INFIRMARY = "infirmary"
PLACED = "round/placed"
_OPEN: frozenset[Bar] = frozenset()


def placements(state: State, seat: int) -> int:
    """How many more people the seat places this round."""
    player = state.players[seat]
    workers = _family_left(state, seat)
    if player.guests and KEPT_HOME.ask(state, seat, 0, None) < NOBODY_WORKS:
        workers += sum(not guest.place for guest in player.guests)
    return max(0, workers - player.passed)


def _family_left(state: State, seat: int) -> int:
    home = sum(not person.place and not person.newborn for person in state.players[seat].people)
    return max(0, home - KEPT_HOME.ask(state, seat, 0, None)) if home else 0


def guest_is_next(state: State, seat: int) -> bool:
    """Guests are placed once no healthy member of the family can be."""
    player = state.players[seat]
    waits = any(not guest.place for guest in player.guests)
    return waits and not (_at_home(player, sick=False) and _family_left(state, seat))


def _at_home(player: Player, *, sick: bool) -> list[int]:
    return [at for at, it in enumerate(player.people) if not it.place and not it.newborn and it.sick == sick]


def patients(state: State, seat: int) -> list[int]:
    """The sick who may be placed now. The healthy person who allowed a special action cannot be the one kept home."""
    player = state.players[seat]
    due = HEALTHY_DUE in player.marks and _at_home(player, sick=False) and placements(state, seat) == 1
    return [] if due or (player.guests and not _family_left(state, seat)) else _at_home(player, sick=True)


def _bars(state: State, seat: int) -> dict[str, frozenset[Bar]]:
    """What closes each space to the seat, whatever its action."""
    bars = dict.fromkeys(in_play(state), _OPEN)

    def close(key: str, bar: Bar) -> None:
        if key in bars:
            bars[key] |= {bar}

    for other, player in enumerate(state.players):
        for person in player.people + player.guests:
            if person.place and person.place != INFIRMARY:
                close(person.place, MINE if other == seat else TAKEN)
                if person.left:
                    close(person.left, MINE if other == seat else TAKEN)
    for key in state.rounds[state.round :]:
        close(key, EARLY)
    bars = BARS.ask_each(state, seat, bars)
    player = state.players[seat]
    if (
        state.rules.moor
        and not _at_home(player, sick=False)
        and _at_home(player, sick=True)
        and not guest_is_next(state, seat)
    ):
        for key in bars.keys() - {INFIRMARY}:
            close(key, ONLY_SICK)
    return bars


def unbarred(state: State, seat: int) -> list[str]:
    """The spaces that are open to a healthy person of the seat's, whatever their actions."""
    return [key for key, bars in _bars(state, seat).items() if bars <= {ONLY_SICK}]


def closed_spaces(state: State, seat: int) -> dict[str, str]:
    """For every space, why the seat could not place a person there, or ""."""
    reasons = {}
    for key, bars in _bars(state, seat).items():
        step = action_of(state, seat, key)
        reasons[key] = min(bars).text if bars else "" if step.possible(state, seat) else step.obstacle(state, seat)
    return reasons


def _placed(people: tuple[Person, ...], at: int, key: str) -> tuple[Person, ...]:
    return (*people[:at], replace(people[at], place=key, sick=False), *people[at + 1 :])


def _send(state: State, seat: int, key: str) -> int:
    """Put the next person on a space. Returns 1 if that cured them, or else 0."""
    player, name = state.players[seat], space(state, key).name
    remember(state, seat, PLACED)
    # The sick must go to the Infirmary anyway, so they go there first.
    if key == INFIRMARY and (sick := patients(state, seat)):
        player.people = _placed(player.people, sick[0], key)
        state.say(seat, f"was cured at {name}")
        return 1
    player.marks.pop(HEALTHY_DUE, None)
    if player.guests and guest_is_next(state, seat):
        at = next(at for at, guest in enumerate(player.guests) if not guest.place)
        player.guests = _placed(player.guests, at, key)
        state.say(seat, f"sent {'the lodger' if player.guests[at].home else 'a guest'} to {name}")
        return 0
    player.people = _placed(player.people, _at_home(player, sick=False)[0], key)
    if key != "plough":  # "ploughed b2" says it all
        state.say(seat, f"went to {name}")
    return 0


class Turn(Question, tag="turn", frozen=True):
    """One that a card gives can only place a person."""

    only: tuple[str, ...] = ()
    """If any are named, no other space will do."""

    heading = "Choose an action"

    def open_spaces(self, state: State, seat: int) -> Iterator[str]:
        for key, bars in _bars(state, seat).items():
            if not bars and (not self.only or key in self.only) and action_of(state, seat, key).possible(state, seat):
                yield key

    def choices(self, state: State, seat: int) -> Iterator[str]:
        stuck = True
        for key in self.open_spaces(state, seat):
            stuck = False
            yield f"go {key}"
        if stuck:
            yield "pass"
        if not self.card:
            yield from special_moves(state, seat)
        yield from anytime.choices(state, seat, "turn")

    def allows(self, state: State, seat: int, move: str) -> bool:
        if self.card:
            return move in self.choices(state, seat)
        if move.startswith("go "):
            key = move[3:]
            return _bars(state, seat).get(key) == _OPEN and action_of(state, seat, key).possible(state, seat)
        if move.startswith("special "):
            return move in special_moves(state, seat)
        if move.startswith(anytime.VERBS):
            return move in anytime.choices(state, seat, "turn")
        return move in self.choices(state, seat)

    def why_not(self, state: State, seat: int, move: str) -> str:
        if self.card and move.startswith("special "):
            return f"This turn is for placing a person{credit(self.card)}."
        if self.only and move.startswith("go ") and move[3:] not in self.only:
            names = listed((space(state, key).name for key in self.only if key in in_play(state)), "or")
            return f"This person must go to {names}{credit(self.card)}."
        return ""

    def always_asked(self, state: State, seat: int) -> bool:
        return True

    def possible(self, state: State, seat: int) -> bool:
        return True

    def do(self, state: State, seat: int, move: str) -> Steps:
        if move.startswith(anytime.VERBS):
            return [*anytime.do(state, seat, "turn", move), self]
        player = state.players[seat]
        if move == "pass":
            player.passed += not self.card
            state.revealed |= bool(player.held)  # none of the hand could be played
            state.say(seat, "had nowhere to go and left a person at home")
            return ()
        _, key, *action = move.split()
        state.place = key
        state.changes, state.losses = ((seat, 0),), {}
        if action:
            mark(player, HEALTHY_DUE)
            return take_special(state, seat, key, action[0])
        action_step = action_of(state, seat, key)
        return [action_step, USED.step(Deed(key, n=_send(state, seat, key)))]

    def explain(self, state: State, seat: int, move: str) -> Offer:
        if move.startswith(anytime.VERBS):
            return anytime.explain(state, seat, move)
        if move == "pass":
            return Offer(move, "Leave a person at home", groups.FINISH)
        if move.startswith("special "):
            return special_offer(state, move)
        found = space(state, move.split()[1])
        return Offer(move, found.name, GROUPS[found.icon], found.text, space=found.key)

    def title(self, state: State, seat: int) -> str:
        if not guest_is_next(state, seat) or patients(state, seat):
            return self.heading + credit(self.card)
        guest = next(guest for guest in state.players[seat].guests if not guest.place)
        return f"{self.heading} for your {'lodger' if guest.home else 'guest'}{credit(self.card)}"


def begin_turn(state: State, seat: int, turn: Turn) -> None:
    """Give a seat its turn, after whatever was kept for its first of the round."""
    player = state.players[seat]
    state.turn = seat
    player.todo.append(turn)
    if player.promises and (kept := [step for it in player.promises if it.round == state.round for step in it.steps]):
        player.promises = tuple(it for it in player.promises if it.round != state.round)
        push(player.todo, kept)


class WithFirstTurn(Automatic, tag="with-first-turn", frozen=True):
    """Keep a question of the round's start for the seat's first turn, so that nobody waits for it twice."""

    steps: tuple[Step, ...]
    offer: str
    """What the steps offer, in a few words."""

    def run(self, state: State, seat: int) -> Steps:
        player = state.players[seat]
        # It may make room for animals that have just arrived.
        if not placements(state, seat) or homeless(state, seat):
            return self.steps
        player.promises += (Promise(state.round, {}, self.card, self.steps, self.offer),)
        return ()


class ExtraTurn(Automatic, tag="extra-turn", frozen=True):
    """A step for the table's stack: the seat places a person out of the usual order, which then goes on as it was."""

    seat: int
    only: tuple[str, ...] = ()

    def run(self, state: State, seat: int) -> None:
        if placements(state, self.seat):
            for player in state.players:
                wipe(player, "turn")
            mark(state.players[self.seat], f"turn/{self.card}")
            begin_turn(state, self.seat, Turn(self.only, card=self.card))
