"""The suite notices each kind of broken game and computer player."""

from dataclasses import replace as with_fields
from itertools import count
from random import Random

import pytest
from msgspec.structs import force_setattr, replace
from PIL import Image

from engine.agropolis.game import GAME, Agropolis, view_of
from engine.computer import Advice, Computer
from engine.errors import IllegalMove
from engine.values import Event, Setup
from render.art import Art, Picture
from tests.conformance import checks, pages
from tests.conformance.games.agropolis import KIT
from tests.conformance.playing import play
from tests.conformance.thinking import check_computer


class ShowsTheRoomAHand(Agropolis):
    def view(self, state, seat):
        view = super().view(state, seat)
        return replace(view, hand=super().view(state, 0).hand) if seat is None else view


class PreviewsTheNextTopCard(Agropolis):
    def preview(self, state, seat, moves):
        preview = super().preview(state, seat, moves)
        return replace(preview, view=self.view(self.apply(state, seat, moves[0]).state, seat)) if moves else preview


class SaysWhereACardIs(Agropolis):
    def apply(self, state, seat, move):
        try:
            return super().apply(state, seat, move)
        except IllegalMove:
            raise IllegalMove(f"No. The last card is {state.deck[-1:]}.") from None


class AnnouncesAHand(Agropolis):
    def apply(self, state, seat, move):
        outcome = super().apply(state, seat, move)
        return replace(outcome, events=(*outcome.events, Event(f"The hands are {outcome.state.hands}.")))


class NeverAdmitsRevealing(Agropolis):
    def apply(self, state, seat, move):
        return replace(super().apply(state, seat, move), revealed=False)


class PlansAheadWithThePassedCards(Agropolis):
    def suppose(self, state, seat):
        if state.active is None:
            return None
        hands = list(state.hands)
        hands[seat], hands[state.active] = hands[state.active], hands[seat]
        return replace(state, hands=tuple(hands), active=seat)


class ChangesTheOldState(Agropolis):
    def apply(self, state, seat, move):
        outcome = super().apply(state, seat, move)
        force_setattr(state, "laid", outcome.state.laid)
        return outcome


class HidesLegalMoves(Agropolis):
    def moves(self, state, seat):
        return super().moves(state, seat)[:3]


class LeavesASeatWithoutAMove(Agropolis):
    def moves(self, state, seat):
        return [] if seat else super().moves(state, seat)


class DescribesAllMovesAlike(Agropolis):
    def describe(self, view, move):
        return "Place a card"


class ForgetsTheDeckWhenStored(Agropolis):
    def dump(self, state):
        return super().dump(replace(state, deck=()))


class ImaginesAnotherMode(Agropolis):
    def imagine(self, view, rng):
        return replace(super().imagine(view, rng), mode="easy")


class DefaultsToAnIllegalMove(Agropolis):
    def default(self, view):
        return "place 1 A1"


class SuggestsAnIllegalMove(Agropolis):
    def suggestions(self, view):
        return ["place 1 A1"]


@pytest.mark.parametrize(
    ("broken", "complaint"),
    [
        (ShowsTheRoomAHand, "the view leaks to None"),
        (PreviewsTheNextTopCard, "the preview of .* leaks"),
        (SaysWhereACardIs, "the refusal of .* leaks"),
        (AnnouncesAHand, "the events of .* leak"),
        (NeverAdmitsRevealing, "reveals something"),
        (PlansAheadWithThePassedCards, "the view leaks to 1"),
        (ChangesTheOldState, "changed the old state"),
        (HidesLegalMoves, "is not refused as illegal|is not legal"),
        (LeavesASeatWithoutAMove, "has no move"),
        (DescribesAllMovesAlike, "two moves read the same"),
        (ForgetsTheDeckWhenStored, "changes when it is stored"),
        (ImaginesAnotherMode, "gives another view"),
        (DefaultsToAnIllegalMove, "is not legal"),
        (SuggestsAnIllegalMove, "a suggestion is not a legal move"),
    ],
)
def test_a_broken_game_fails(broken, complaint):
    with pytest.raises(AssertionError, match=complaint):
        checks.conform(broken(), KIT, Setup(3, seed=1), samples=100)


def test_a_picture_of_a_hidden_card_fails():
    class PaintsTheHand(Art):
        def board(self, view, names):
            return Picture(Image.frombytes("L", (3, 1), bytes(card.number for card in view.hand)), "A farm")

        def status(self, view):
            return "Playing"

        text = status

    leaky = ShowsTheRoomAHand()
    at = checks.position(leaky, KIT, play(leaky, KIT, Setup(2)), 0, Random(0))
    with pytest.raises(AssertionError, match="picture leaks"):
        checks.check_art(at, PaintsTheHand(), None)


async def test_a_page_that_is_sent_a_hidden_card_fails(tmp_path, monkeypatch):
    def with_the_first_hand(state, seat):
        return replace(view_of(state, seat), hand=view_of(state, 0).hand)

    at = checks.position(GAME, KIT, play(GAME, KIT, Setup(2)), 0, Random(0))
    async with pages.hosting(tmp_path / "games.db") as tables:
        await pages.check_page(tables, at, 1)
        monkeypatch.setattr("engine.agropolis.game.view_of", with_the_first_hand)
        with pytest.raises(AssertionError, match="the page leaks to 1"):
            await pages.check_page(tables, at, 1)


def test_a_kit_that_leaves_out_an_option_fails():
    with pytest.raises(AssertionError, match="never played"):
        checks.check_coverage(GAME, with_fields(KIT, setups=[Setup(seats) for seats in GAME.players]))


class Plain(Computer):
    """It keeps the contract, until it is given a way to spoil its draft or its advice."""

    def __init__(self, draft=lambda draft: draft, advice=lambda advice: advice):
        self.draft, self.advice = draft, advice

    def choose(self, view, rng, strength):
        return self.draft((GAME.default(view),))

    def advise(self, view, rng, count, played=()):
        return self.advice([Advice((GAME.default(view),), 2, "is harmless"), Advice(played, 1, "was played")])


CALLS = count()


@pytest.mark.parametrize(
    ("broken", "complaint"),
    [
        (Plain(draft=lambda draft: ()), "is empty"),
        (Plain(draft=lambda draft: ("place 1 A1",)), "is not legal"),
        (Plain(draft=lambda draft: (draft[0].upper(),)), "canonical"),
        (Plain(advice=lambda advice: advice[::-1]), "out of order"),
        (Plain(advice=lambda advice: advice[:1]), "leaves out what was played"),
        (Plain(advice=lambda advice: advice + advice[1:]), "advised twice"),
        (Plain(advice=lambda advice: [replace(each, reason="x" * 151) for each in advice]), "too long"),
        (Plain(advice=lambda advice: [replace(each, value=-next(CALLS)) for each in advice]), "another answer"),
    ],
)
def test_a_broken_computer_fails(broken, complaint):
    at = checks.position(GAME, KIT, play(GAME, KIT, Setup(2)), 0, Random(0))
    check_computer(at, Plain())
    with pytest.raises(AssertionError, match=complaint):
        check_computer(at, broken)
