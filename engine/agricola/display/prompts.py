"""A seat's question as data. What a move gives is found by trying it, so cards' effects need no second description."""

from collections import Counter

from msgspec.structs import replace

from engine.agricola import groups
from engine.agricola.basics import grid
from engine.agricola.basics.goods import ANIMALS, GOODS, Goods, counted, plural, words
from engine.agricola.core.card import CARDS
from engine.agricola.core.flow import Wait, asked
from engine.agricola.course.loop import run_seat
from engine.agricola.course.play import legal_moves, make
from engine.agricola.course.turn import Turn
from engine.agricola.display.rectangles import rectangles
from engine.agricola.farm.scoring import sheet
from engine.agricola.state import State, Step
from engine.agricola.steps import anytime
from engine.agricola.steps.chances import open_chances
from engine.agricola.steps.control import AllOf
from engine.agricola.steps.ground import untilled
from engine.agricola.steps.herd import Breed, House
from engine.agricola.steps.tiles import Cells
from engine.agricola.view import Offer, Prompt

_OPTIONAL = {"free": "Play {} for nothing", "ask": "Ask me about {} again", "first": "Answer {} first"}


def change(before: State, after: State, seat: int) -> Goods:
    old, new = before.players[seat].goods, after.players[seat].goods
    return {good: new[good] - old[good] for good in GOODS if new[good] != old[good]}


def sick(state: State, seat: int) -> int:
    return sum(person.sick for person in state.players[seat].people)


def trampled(before: State, after: State, seat: int) -> dict[str, str]:
    """By cell, a warning for each crop on bare ground that is lost because its space has been used."""
    player = before.players[seat]
    lost = grid.names(untilled(player) & ~after.players[seat].farm.unused)
    return {name: f"You will lose the {plural(player.crops[name][0])} sown on {name}." for name in lost}


def _tried(state: State, seat: int, move: str) -> State:
    after = state.fork()
    after.peeking = True
    make(after, seat, move)
    run_seat(after, seat, until=Breed)
    return after


def _warning(state: State, after: State, seat: int) -> str:
    parts = []
    if begged := after.players[seat].begging - state.players[seat].begging:
        parts.append(f"You will take {counted(begged, 'begging card')}, at −3 points each.")
    if (cold := sick(after, seat) - sick(state, seat)) > 0:
        parts.append(f"{counted(cold, 'person', 'people')} will fall sick.")
    parts += trampled(state, after, seat).values()
    question = asked(after, seat)
    released = [f"let {words(note.released)} go" for note in after.log if note.released]
    if released:
        parts.append(f"You will {' and '.join(released)}.")
    elif isinstance(question, House):
        parts.append("Some of your animals will not fit.")
    return " ".join(parts)


def _offer(state: State, seat: int, move: str, after: State) -> Offer:
    verb, _, key = move.partition(" ")
    question = asked(state, seat)
    if verb in _OPTIONAL:
        plain = Offer(move, _OPTIONAL[verb].format(CARDS[key].name), groups.OPTIONAL, CARDS[key].text, card=key)
    elif verb == "use" and (chance := open_chances(state, seat).get(move)):
        plain = anytime.explain(state, seat, move)
        label = chance.label if isinstance(chance, AllOf) else ""
        plain = replace(plain, label=label or plain.label, group=groups.OPTIONAL)
    else:
        plain = question.explain(state, seat, move) if question else anytime.explain(state, seat, move)
    warning = plain.warning or _warning(state, after, seat)
    return replace(plain, gives=change(state, after, seat), warning=warning, ends=_ends(after, seat))


def _ends(after: State, seat: int) -> bool:
    rest = after
    if (todo := after.players[seat].todo) and isinstance(todo[-1], Breed):
        rest = after.fork()
        run_seat(rest, seat)
    return not asked(rest, seat) and not any(isinstance(step, Wait) for step in rest.players[seat].todo)


def _told_apart(offer: Offer) -> Offer:
    suffix = f" [{offer.space or offer.card or offer.move}]"
    return replace(offer, label=offer.label + suffix, suffix=suffix)


def _tidy(offers: list[Offer]) -> tuple[Offer, ...]:
    """Sorted by group, with no two labels alike."""
    order = list(dict.fromkeys(offer.group for offer in offers))
    labels = Counter(offer.label for offer in offers)
    return tuple(
        _told_apart(it) if labels[it.label] > 1 else it
        for it in sorted(offers, key=lambda it: (it.group.rank, order.index(it.group)))
    )


def _points_kept(after: State, seat: int) -> int:
    """The seat's score once it has finished choosing a Disaster's cells, at best, and housed its animals."""
    question = asked(after, seat)
    if isinstance(question, House):
        return _points_kept(_tried(after, seat, "accept"), seat)
    if isinstance(question, Cells) and question.chosen and _of_disaster(question):
        return max(_points_kept(_tried(after, seat, move), seat) for move in question.choices(after, seat))
    return sheet(after, seat).total


def _of_disaster(step: Step) -> bool:
    return step.card != "" and CARDS[step.card].kind == "disaster"


def _harmless(seat: int, step: Step, offers: list[Offer], tried: dict[str, State]) -> str:
    moves = [offer for offer in offers if offer.group != groups.OPTIONAL]
    if not isinstance(step, Turn):
        return max(moves, key=lambda it: _points_kept(tried[it.move], seat)).move

    def merit(offer: Offer) -> tuple[bool, int, int]:
        safe = offer.ends and not offer.warning and min(offer.gives.values(), default=0) >= 0
        return safe, offer.gives.get("food", 0), sum(n for good, n in offer.gives.items() if good not in ANIMALS)

    return max((it for it in moves if it.move.startswith(("go ", "pass"))), key=merit).move


def prompt(state: State, seat: int) -> Prompt | None:
    tried = {move: _tried(state, seat, move) for move in legal_moves(state, seat)}
    offers = [_offer(state, seat, move, after) for move, after in tried.items()]
    question = asked(state, seat)
    if question is None:
        return Prompt("optional", "Nobody is waiting for these", _tidy(offers), "", side=True) if offers else None
    return Prompt(
        question.kind,
        question.title(state, seat),
        _tidy(offers),
        question.proposal(state, seat) or _harmless(seat, question, offers, tried),
        question.detail(state, seat),
        grid.names(question.chosen),
        side=seat != state.turn or _of_disaster(question),
        rectangles=rectangles(state, seat),
    )
