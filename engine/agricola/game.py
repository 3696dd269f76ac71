"""Agricola, as the host sees it."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from engine.agricola import bans, cards, components, decks, guide, planning
from engine.agricola.basics.goods import GOODS, Goods, plus, words
from engine.agricola.components import only
from engine.agricola.core.card import CARDS, Space
from engine.agricola.core.flow import asked, read_step
from engine.agricola.course import play
from engine.agricola.course.board import SPACES
from engine.agricola.course.loop import run
from engine.agricola.deal import make_up, new_game
from engine.agricola.display import actions, build_view
from engine.agricola.display.harm import harm, released_in
from engine.agricola.display.prompts import change, sick
from engine.agricola.house_rules import GROUPS, house_rules
from engine.agricola.migrations import typed_steps
from engine.agricola.notation import parse_move
from engine.agricola.state import Printed, Rules, State
from engine.agricola.steps.special import NAMES, SPECIALS, special_text
from engine.agricola.view import View
from engine.errors import IllegalMove
from engine.game import Game
from engine.stored import restore
from engine.values import Entry, HouseRules, Outcome, Preview, Question, Score, Setup

__all__ = ["GAME", "cards"]  # importing the package defines its cards and their steps


class Agricola(Game[State, View]):
    name = "agricola"
    title = "Agricola"
    blurb = "Build the best farm in 14 rounds, and feed your family at every harvest. 1-5 players."
    players = range(1, 6)
    cooperative = False
    options = guide.OPTIONS
    presets = guide.PRESETS
    guide = guide.GUIDE
    notation = "`/move` takes a verb and what it applies to, such as `go wood`, `plough b2` or `play clay-oven`."
    file_help = components.FILE_HELP
    state_type = State
    migrations = (typed_steps,)
    revision = 2

    def components(self, text: str | None = None) -> str:
        return components.write(components.load(text))

    def parts(self, text: str, present: str | None = None) -> dict[str, str]:
        return components.lines_given(text, present)

    def remarks(self, options: Mapping[str, str]) -> list[str]:
        return guide.remarks(options)

    def in_play(self, components: str, options: Mapping[str, str]) -> str:
        keys = decks.ever_listed(
            [*decks.IN_EVERY_RECORD, *(it for it in decks.WITH_BASIC if options.get(it) == "true")]
        )
        if options.get("moor-minors") != "true":
            keys -= decks.ever_listed(["moor"], "minor")
        return only(components, keys)

    def has_hands(self, options: Mapping[str, str]) -> bool:
        chosen = self.resolve(options)
        return "true" in (chosen["cards"], chosen["moor-minors"])

    def start(self, setup: Setup) -> State:
        self.check_setup(setup)
        chosen = self.resolve(setup.options)
        on = {key: value == "true" for key, value in chosen.items()}
        rules = Rules(
            setup.seats,
            cards=on["cards"],
            moor=on["moor"],
            expansion=on["expansion"],
            disasters=on["disasters"],
            components=components.load(setup.components),
            revision=setup.revision,
            moor_minors=on["moor-minors"],
            card_draft="keep7" if setup.seats == 1 and chosen["draft"] != "none" else chosen["draft"],
            banned=bans.banned(chosen),
            interactive=on["interactive"],
            complex=on["complex"],
        )
        state = new_game(rules, setup.seed, setup.deal)
        run(state)
        state.log, state.revealed = [], False
        return state

    def revision_of(self, state: State) -> int:
        return state.rules.revision

    def waiting(self, state: State) -> tuple[int, ...]:
        return play.waiting(state)

    def moves(self, state: State, seat: int) -> list[str]:
        return play.legal_moves(state, seat) if 0 <= seat < state.rules.seats else []

    def parse_move(self, text: str) -> str:
        return parse_move(text)

    def apply(self, state: State, seat: int, move: str) -> Outcome[State]:
        after = state.fork()
        play.advance(after, seat, parse_move(move))
        revealed, after.revealed = after.revealed, False
        return Outcome(after, play.events(after), revealed)

    def view(self, state: State, seat: int | None) -> View:
        return build_view.view(state, seat)

    def preview(self, state: State, seat: int, moves: Sequence[str]) -> Preview[View]:
        after = state.fork()
        after.peeking = True
        complete = False
        told = []
        released: Goods = {}
        for move in map(parse_move, moves):
            if complete:
                raise IllegalMove("Your move is already complete.")
            play.advance(after, seat, move)
            released = plus(released, released_in(after))
            told += [event for event in play.events(after) if event.audience is None or seat in event.audience]
            complete = asked(after, seat) is None
        before, now = state.players[seat], after.players[seat]
        gains = change(state, after, seat) | {
            "people": len(now.people) - len(before.people),
            "health": sick(state, seat) - sick(after, seat),
            "begging": before.begging - now.begging,
        }
        harmed = harm(state, after, seat, released)
        return Preview(
            build_view.view(after, seat, drafted=complete),
            tuple(told),
            () if complete else tuple(play.legal_moves(after, seat)),
            complete,
            {key: count for key, count in gains.items() if count},
            harmed.warnings,
            harmed.amounts,
        )

    def suppose(self, state: State, seat: int) -> State | None:
        return planning.supposed(state, seat)

    def suppose_after(self, supposed: State, seat: int, moves: Sequence[str]) -> State | None:
        return planning.supposed_after(supposed, seat, moves)

    def report(self, state: State) -> dict[str, Any]:
        return {"played": [CARDS[key].name for key in state.played]}

    def question(self, view: View) -> Question | None:
        if view.prompt is None or view.seat not in view.waiting:
            return None
        return Question(view.prompt.title, view.prompt.side, view.round, follow_up=view.prompt.kind != "turn")

    def describe(self, view: View, move: str) -> str:
        offers = view.prompt.offers if view.prompt else ()
        return next((offer.label for offer in offers if offer.move == move), move)

    def describe_draft(self, views: Sequence[View], moves: Sequence[str]) -> str:
        return actions.describe_draft(views, moves)

    def score(self, view: View) -> Score:
        return view.score

    def default(self, view: View) -> str:
        if view.prompt is None or not view.prompt.proposal:
            raise IllegalMove("The game is not waiting for you.")
        return view.prompt.proposal

    def imagine(self, view: View, rng: Random) -> State:
        return make_up(view.known, rng)

    def entries(self, components: str | None, options: Mapping[str, str] | None) -> list[Entry]:
        return _entries(components)

    def terms(self) -> list[Entry]:
        spaces = [Entry(space.name, "action space", "basic", _space_text(space)) for space in SPACES.values()]
        return spaces + [Entry(name, "special action", "moor", _special_text(key)) for key, name in NAMES.items()]

    def house_rules(self, options: Mapping[str, str] | None) -> list[str]:
        return house_rules(None if options is None else self.resolve(options))

    def house_rule_groups(self) -> list[HouseRules]:
        return list(GROUPS.values())

    def load(self, data: bytes, version: int) -> State:
        state = restore(data, version, State, self.migrations, f"this {self.title} game", read_step)
        self.check_revision(self.revision_of(state))
        return state


def _space_text(space: Space) -> str:
    return f"{space.text} It gains {words(space.refill)} each round." if space.refill else space.text


def _special_text(action: str) -> str:
    """An action can differ from one special card to another."""
    texts = dict.fromkeys(special_text(card, action) for card, actions in SPECIALS.items() if action in actions)
    return " On some cards: ".join(texts or [special_text("", action)])


def _entries(text: str | None) -> list[Entry]:
    entries = []
    for card in CARDS.values():
        figures = components.load(text).cards.get(card.key, Printed())
        facts = {
            "Cost": build_view.price(card, figures),
            "Needs": build_view.needs(card, figures),
            "Points": figures.points,
            "Players": f"{figures.players} or more" if figures.players > 1 else "",
        }
        said = [card.text, *(f"{name}: {fact}." for name, fact in facts.items() if fact)]
        if card.deck == "expansion" and card.kind == "minor":
            said.append("Its cost and points are stand-ins.")
        if card.travels:
            said.append("It then passes to the next player's hand.")
        if sum(other.name == card.name for other in CARDS.values()) > 1:
            said.append(f"Several cards have this name; moves call this one {card.key}.")
        elif card.name.lower() in GOODS:
            said.append(f"This is the card and not the good of that name; moves call it {card.key}.")
        entries.append(Entry(card.name, card.kind, card.deck, " ".join(said)))
    return entries


GAME = Agricola()
