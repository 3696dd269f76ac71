"""Making moves: which are legal, why another is not, and what the log says afterwards."""

from itertools import groupby

from engine.agricola.basics.goods import joined, plus, words
from engine.agricola.core.card import CARDS
from engine.agricola.core.flow import asked, push
from engine.agricola.core.reaction_order import put_first, queued
from engine.agricola.course.loop import run
from engine.agricola.course.turn import Turn, closed_spaces
from engine.agricola.farm.paying import Purse
from engine.agricola.state import Note, State
from engine.agricola.steps import anytime
from engine.agricola.steps.card_play import Play, free_cards, hindrance, on_sale, play_free
from engine.agricola.steps.chances import open_chances, take_chance
from engine.agricola.steps.hand import hand
from engine.agricola.steps.special import actions, special_closed
from engine.errors import IllegalMove, NotPossibleOutOfTurn
from engine.values import Event, who


def waiting(state: State) -> tuple[int, ...]:
    return tuple([seat for seat in range(state.rules.seats) if asked(state, seat)])


def optional_moves(state: State, seat: int) -> list[str]:
    """Moves that nobody waits for, open in turn and out of it."""
    player = state.players[seat]
    idle = not player.todo and not anytime.closed_out_of_turn(state, seat)
    return [
        *(anytime.choices(state, seat, anytime.OUT_OF_TURN) if idle else ()),
        *(f"first {card}" for card in queued(state, seat)),
        *(f"free {card}" for card in free_cards(state, seat)),
        *open_chances(state, seat),
        *(f"ask {card}" for card in player.standing),
    ]


def legal_moves(state: State, seat: int) -> list[str]:
    question = asked(state, seat)
    return [*(question.choices(state, seat) if question else ()), *optional_moves(state, seat)]


def check(state: State, seat: int, move: str) -> None:
    """Raises IllegalMove."""
    if not 0 <= seat < state.rules.seats:
        raise IllegalMove("There is no such seat in this game.")
    question = asked(state, seat)
    if not (question and question.allows(state, seat, move)) and move not in optional_moves(state, seat):
        if question is None and state.phase != "over" and move.startswith(anytime.VERBS):
            raise NotPossibleOutOfTurn(_refusal_out_of_turn(state, seat))
        raise IllegalMove(_refusal(state, seat, move))


def _refusal_out_of_turn(state: State, seat: int) -> str:
    if closed := anytime.closed_out_of_turn(state, seat):
        return closed
    other = next(anytime.choices(state, seat, anytime.OUT_OF_TURN), "")
    return f"You lack the goods or the card for that; try '{other}'." if other else "You have nothing to convert now."


def _refusal(state: State, seat: int, move: str) -> str:
    question = asked(state, seat)
    if question is None:
        return "The game is over." if state.phase == "over" else "The game is not waiting for you."
    if why := question.why_not(state, seat, move):
        return why
    verb, key, action = [*move.split(), "", ""][:3]
    if isinstance(question, Turn) and verb == "go":
        return closed_spaces(state, seat).get(key, "That action space is not in play.")
    if isinstance(question, Turn) and verb == "pass":
        return "You may not pass while an action space is open to you."
    if isinstance(question, Turn) and verb == "special":
        for special in state.specials:
            if special.key == key and action in actions(state, key):
                return special_closed(state, seat, special, action)
        return "No special card in play has that action."
    for part in (question, *question.steps):
        if isinstance(part, Play) and verb == "play":
            known = key in hand(state, seat) or key in on_sale(state, seat, part.action)
            reason = known and hindrance(Purse(state, seat), key, part.action, part.fee)
            return reason or "That card is not on offer here."
    moves = legal_moves(state, seat)
    return f"That is not one of your choices now ({question.title(state, seat).rstrip('?')}); try '{moves[0]}'."


def make(state: State, seat: int, move: str) -> None:
    """Begin a legal move on a forked state. What follows from it is left on the stacks."""
    player = state.players[seat]
    verb, _, card = move.partition(" ")
    if verb == "free":
        push(player.todo, play_free(state, seat, card))
    elif verb == "use" and (chance := open_chances(state, seat).get(move)):
        state.touch(seat)
        push(player.todo, take_chance(state, seat, chance))
    elif verb == "first":
        put_first(state, seat, card)
    elif verb == "ask":
        player.standing = tuple(it for it in player.standing if it != card)
        state.say(seat, f"will be asked about {CARDS[card].name} again", private=True)
    elif not player.todo:
        state.touch(seat)
        push(player.todo, anytime.do(state, seat, anytime.OUT_OF_TURN, move))
    else:
        question = asked(state, seat)
        assert question is not None
        player.window = player.chances = ()
        player.todo.pop()
        push(player.todo, question.do(state, seat, move))


def _clause(note: Note, times: int) -> str:
    if note.amounts:
        return note.text.format(*(words(plus({}, goods, times)) for goods in note.amounts))
    return note.text if times == 1 else f"{note.text} ×{times}"


def events(state: State) -> tuple[Event, ...]:
    """Empty the log into sentences, one for each run of a seat's clauses."""
    told = []
    public_first = sorted(state.log, key=lambda note: note.private)
    for (seat, private), run_of in groupby(public_first, lambda note: (note.seat, note.private)):
        if seat is None:
            told += [Event(note.text, None, note.headline) for note in run_of if note.text]
            continue
        clauses = [_clause(note, len(list(same))) for note, same in groupby(run_of)]
        told.append(Event(f"{who(seat)} {joined(clauses)}.", (seat,) if private else None))
    state.log = []
    return tuple(told)


def advance(state: State, seat: int, move: str) -> None:
    check(state, seat, move)
    make(state, seat, move)
    run(state)
