"""The course of a game: the steps on the table's own stack."""

from msgspec.structs import replace

from engine.agricola.basics.goods import listed, plus
from engine.agricola.core.card import credit
from engine.agricola.core.flow import Steps, automatic, push
from engine.agricola.core.luck import draw
from engine.agricola.core.triggers import (
    FEEDING_START,
    GAME_END,
    HARVEST_START,
    NOTHING,
    ROUND_END,
    ROUND_START,
    WORK_START,
    for_seat,
)
from engine.agricola.course.board import STAGES, in_play, refill, space
from engine.agricola.course.turn import TURN, placements
from engine.agricola.state import HARVESTS, ROUNDS, Person, Special, State, Step
from engine.agricola.steps.control import wipe
from engine.agricola.steps.feeding import FEED
from engine.agricola.steps.fields import reap
from engine.agricola.steps.hand import free_cards, play_free
from engine.agricola.steps.herd import breed
from engine.agricola.steps.special import SPECIALS


def _everyone(*steps: Step) -> Step:
    return Step("everyone", steps=steps)


@automatic("everyone")
def _hand_out(state: State, seat: int, step: Step) -> None:
    for player in state.players:
        push(player.todo, step.steps)


def _turn_over(state: State, until: int) -> None:
    """Reveal the round cards up to this round's."""
    for stage in STAGES[len(state.rounds) : until]:
        options = ["improvement"] if state.rules.moor and not state.rounds else stage
        key = draw(state, "rounds", [it for it in options if it not in state.rounds])
        state.rounds += (key,)
        state.spaces += (key,)


@automatic("foresee")
def foresee(state: State, seat: int, step: Step) -> None:
    """``foresee(n=ROUND)``: reveal the round cards up to that round's. They stay closed unless a card lifts EARLY."""
    known = len(state.rounds)
    _turn_over(state, step.n)
    if names := [space(state, key).name for key in state.rounds[known:]]:
        state.say(seat, f"revealed {listed(names)}{credit(step.card)}")


def open_round(state: State) -> None:
    """Begin the next round, as far as that takes no chance and no card."""
    state.round += 1
    state.phase = "start"
    state.lasting = tuple(it for it in state.lasting if it.until >= state.round)
    for player in state.players:
        player.people = tuple(Person(sick=person.sick) for person in player.people)
        player.passed = 0
        player.struck = tuple(it.card for it in state.lasting if it.card in player.struck)
        wipe(player, "round")
        wipe(player, "turn")
        due = [Step("gain", it.card, goods=it.goods) for it in player.promises if it.round == state.round]
        player.promises = tuple(it for it in player.promises if it.round > state.round)
        push(player.todo, due)


@automatic("round")
def next_round(state: State, seat: int, step: Step) -> Steps:
    open_round(state)
    _turn_over(state, state.round)
    if state.rules.moor and state.rules.seats == 1 and state.round <= len(SPECIALS):
        unused = [key for key in SPECIALS if key not in state.drawn.get("specials", ())]
        state.specials = (Special(draw(state, "specials", unused)),)
    harvest = " A harvest follows it." if state.round in HARVESTS else ""
    state.say(None, f"Round {state.round} began, opening {space(state, state.rounds[state.round - 1]).name}.{harvest}")
    return [_everyone(ROUND_START.step(NOTHING)), _work()]


def replenish(state: State) -> None:
    state.phase = "work"
    early = state.rounds[state.round :]
    for key in in_play(state):
        if key not in early and (more := refill(state, key)):
            state.piles[key] = plus(state.piles.get(key, {}), more)


@automatic("work")
def _work(state: State, seat: int, step: Step) -> Steps:
    replenish(state)
    return [_everyone(WORK_START.step(NOTHING)), _next_turn(n=state.starting)]


@automatic("next-turn")
def _next_turn(state: State, seat: int, step: Step) -> Steps:
    for player in state.players:
        wipe(player, "turn")
    for turn in state.order(seat):
        if placements(state, turn):
            state.turn = turn
            state.players[turn].todo.append(TURN)
            return [_next_turn(n=(turn + 1) % state.rules.seats)]
    state.turn = None
    harvest = [_harvest()] if state.round in HARVESTS else []
    return [_everyone(ROUND_END.step(NOTHING)), go_home(), *harvest, next_round() if state.round < ROUNDS else _end()]


@automatic("home")
def go_home(state: State, seat: int, step: Step) -> None:
    for player in state.players:
        player.people = tuple(replace(person, place="") for person in player.people)
    state.specials = tuple(Special(special.key, card=special.card) for special in state.specials)


@automatic("harvest")
def _harvest(state: State, seat: int, step: Step) -> Steps:
    state.phase = "field"
    state.say(None, f"The harvest of round {state.round} began.")
    return [_everyone(HARVEST_START.step(NOTHING)), _everyone(reap()), _feeding()]


@automatic("feeding")
def _feeding(state: State, seat: int, step: Step) -> Steps:
    state.phase = "feeding"
    return [*(for_seat(it, FEEDING_START.step(NOTHING)) for it in state.order()), _everyone(FEED, breed())]


@automatic("end")
def _end(state: State, seat: int, step: Step) -> Steps:
    for holder in state.order():
        if cards := free_cards(state, holder):
            push(state.players[holder].todo, play_free(state, holder, cards[0]))
            return [step]
    return [_everyone(GAME_END.step(NOTHING)), _over()]


@automatic("over")
def _over(state: State, seat: int, step: Step) -> None:
    state.phase = "over"
    for player in state.players:
        player.window = player.standing = ()
    state.say(None, "The game ended.")
