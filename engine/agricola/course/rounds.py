"""The course of a game: the steps on the table's own stack."""

from msgspec.structs import replace

from engine.agricola.basics.goods import listed, plus
from engine.agricola.core.card import credit, listeners
from engine.agricola.core.flow import Automatic, Steps, Wait, push
from engine.agricola.core.luck import draw
from engine.agricola.core.queries import GOES_LAST, SKIPS_HARVEST
from engine.agricola.core.reaction_order import in_any_order
from engine.agricola.core.triggers import (
    ALL_PLACED,
    FEEDING_START,
    GAME_END,
    HARVEST_SKIPPED,
    HARVEST_START,
    IDLE,
    NOTHING,
    ROUND_END,
    ROUND_OPENS,
    ROUND_START,
    WORK_START,
    for_seat,
)
from engine.agricola.course.board import in_play, refill, round_cards, space
from engine.agricola.course.turn import Turn, begin_turn, placements
from engine.agricola.state import HARVESTS, ROUNDS, Person, Special, State, Step
from engine.agricola.steps.card_play import free_cards, play_free
from engine.agricola.steps.control import mark, wipe
from engine.agricola.steps.feeding import Feed
from engine.agricola.steps.fields import Reap
from engine.agricola.steps.free_play import Miss
from engine.agricola.steps.herd import Breed, Settle
from engine.agricola.steps.special import SPECIALS
from engine.agricola.steps.supply import Gain

_IDLED = "round/extra turn"


def _everyone(*steps: Step) -> Step:
    return Everyone(steps)


class Everyone(Automatic, tag="everyone", frozen=True):
    steps: tuple[Step, ...]
    but: tuple[int, ...] = ()
    """The seats that are left out."""

    def run(self, state: State, seat: int) -> None:
        for other, player in enumerate(state.players):
            if other not in self.but:
                push(player.todo, self.steps)


def _turn_over(state: State, until: int) -> None:
    """Reveal the round cards up to this round's."""
    for number in range(len(state.rounds) + 1, min(until, ROUNDS) + 1):
        key = draw(state, "rounds", round_cards(number, state.rounds, moor=state.rules.moor))
        state.rounds += (key,)
        state.spaces += (key,)


class Foresee(Automatic, tag="foresee", frozen=True):
    """Reveal the round cards up to this round's. They stay closed unless a card lifts EARLY."""

    until: int

    def run(self, state: State, seat: int) -> None:
        known = len(state.rounds)
        _turn_over(state, self.until)
        if names := [space(state, key).name for key in state.rounds[known:]]:
            state.say(seat, f"revealed {listed(names)}{credit(self.card)}")


def open_round(state: State) -> None:
    """Begin the next round, as far as that takes no chance and no card."""
    state.round += 1
    state.phase = "start"
    state.lasting = tuple(it for it in state.lasting if it.until >= state.round)
    for player in state.players:
        player.people = tuple(Person(sick=person.sick) for person in player.people)
        player.passed, player.lodged = 0, ""
        player.struck = tuple(it.card for it in state.lasting if it.card in player.struck)
        wipe(player, "round")
        wipe(player, "turn")
        due = [it for it in player.promises if it.round == state.round]
        player.promises = tuple(it for it in player.promises if it.round > state.round)
        if offers := tuple(step for it in due for step in it.steps):
            player.todo.append(in_any_order(offers))
        push(player.todo, [Gain(it.goods, card=it.card) for it in due if it.goods])


class NextRound(Automatic, tag="round", frozen=True):
    def run(self, state: State, seat: int) -> Steps:
        open_round(state)
        for other, player in enumerate(state.players):
            push(player.todo, ROUND_OPENS.fire(state, other, NOTHING))
        _turn_over(state, state.round)
        if state.rules.moor and state.rules.seats == 1 and state.round <= len(SPECIALS):
            unused = [key for key in SPECIALS if key not in state.drawn.get("specials", ())]
            state.specials = (Special(draw(state, "specials", unused)),)
        harvest = " A harvest follows it." if state.round in HARVESTS else ""
        state.say(
            None, f"Round {state.round} began, opening {space(state, state.rounds[state.round - 1]).name}.{harvest}"
        )
        if not state.rules.more_decks:
            return [_everyone(ROUND_START.step(NOTHING)), WorkPhase()]
        # Beneath what was promised, so that no seat's cards wait for another seat's answer to an offer.
        for player in state.players:
            player.todo[:0] = [ROUND_START.step(NOTHING), *([Settle()] if player.todo else ())]
        return [WorkPhase()]


def replenish(state: State) -> None:
    state.phase = "work"
    early = state.rounds[state.round :]
    for key in in_play(state):
        if key not in early and (more := refill(state, key)):
            state.piles[key] = plus(state.piles.get(key, {}), more)


class WorkPhase(Automatic, tag="work", frozen=True):
    def run(self, state: State, seat: int) -> Steps:
        replenish(state)
        return [_everyone(WORK_START.step(NOTHING)), NextTurn(first=state.starting)]


class NextTurn(Automatic, tag="next-turn", frozen=True):
    first: int
    """The seat that is next, if it has anyone left to place."""

    def run(self, state: State, seat: int) -> Steps:
        for player in state.players:
            wipe(player, "turn")
        for turn in state.order(self.first):
            if placements(state, turn):
                begin_turn(state, turn, Turn())
                return [NextTurn(first=(turn + 1) % state.rules.seats)]
            if _IDLED not in state.players[turn].marks and (extra := IDLE.fire(state, turn, NOTHING)):
                mark(state.players[turn], _IDLED)
                state.turn = None  # it is a side decision, which a queued placement must not be spent on
                push(state.players[turn].todo, extra)
                return [NextTurn(first=(turn + 1) % state.rules.seats)]
        state.turn = None
        harvest = [Harvest()] if state.round in HARVESTS else []
        return [
            *(LastMoves(it) for it in state.order(self.first) if listeners(state, it, ALL_PLACED.name)),
            _everyone(ROUND_END.step(NOTHING)),
            GoHome(),
            *harvest,
            NextRound() if state.round < ROUNDS else GameEnd(),
        ]


class LastMoves(Automatic, tag="last-moves", frozen=True):
    """Everyone has placed. What this seat's cards then let it do is a turn of its own."""

    seat: int

    def run(self, state: State, seat: int) -> None:
        for player in state.players:
            wipe(player, "turn")
        push(state.players[self.seat].todo, ALL_PLACED.fire(state, self.seat, NOTHING))


class GoHome(Automatic, tag="home", frozen=True):
    def run(self, state: State, seat: int) -> None:
        for player in state.players:
            player.people = tuple(replace(person, place="", left="") for person in player.people)
            player.guests = tuple(Person(home=guest.home) for guest in player.guests if guest.home)
            if state.rules.more_decks:
                wipe(player, "turn")  # a last move is a turn, and the harvest is not part of it
        state.specials = tuple(Special(special.key, card=special.card) for special in state.specials)


def _resting(state: State) -> tuple[int, ...]:
    """The seats that sit this harvest out."""
    return tuple(seat for seat in range(state.rules.seats) if SKIPS_HARVEST.ask(state, seat, False, None))


class AwaitOthers(Automatic, tag="await-others", frozen=True):
    """Hold the seat back if it feeds last."""

    def run(self, state: State, seat: int) -> Steps:
        return [Wait()] if GOES_LAST.ask(state, seat, False, "feeding") else ()


class Harvest(Automatic, tag="harvest", frozen=True):
    def run(self, state: State, seat: int) -> Steps:
        state.phase = "field"
        state.say(None, f"The harvest of round {state.round} began.")
        resting = _resting(state)
        return [
            *(for_seat(it, HARVEST_SKIPPED.step(NOTHING)) for it in resting),
            Everyone((HARVEST_START.step(NOTHING),), resting),
            Everyone((Reap(),), resting),
            FeedingPhase(),
        ]


class FeedingPhase(Automatic, tag="feeding", frozen=True):
    def run(self, state: State, seat: int) -> Steps:
        state.phase = "feeding"
        starts = [FEEDING_START.step(NOTHING)]
        if state.rules.revision >= 2 and any(player.window for player in state.players):
            starts.insert(0, Miss(FEEDING_START.name))
        resting = _resting(state)
        seats = [it for it in state.order() if it not in resting]
        held = [AwaitOthers()] if any(listeners(state, it, GOES_LAST.name) for it in seats) else []
        return [*(for_seat(it, *starts) for it in seats), Everyone((*held, Feed(), Breed()), resting)]


class GameEnd(Automatic, tag="end", frozen=True):
    def run(self, state: State, seat: int) -> Steps:
        for holder in state.order():
            if cards := free_cards(state, holder):
                push(state.players[holder].todo, play_free(state, holder, cards[0]))
                return [self]
        return [_everyone(GAME_END.step(NOTHING)), GameOver()]


class GameOver(Automatic, tag="over", frozen=True):
    def run(self, state: State, seat: int) -> None:
        state.phase = "over"
        for player in state.players:
            player.window = player.standing = player.chances = ()
        state.say(None, "The game ended.")
