"""The promises of the game contract, as functions that raise AssertionError. A soak run calls :func:`conform`."""

import pickle
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

import msgspec

from engine.errors import IllegalMove, MalformedMove, MoveError
from engine.game import AnyGame
from engine.record import read_record, replay, write_record
from engine.values import Setup
from tests.conformance.kit import Kit
from tests.conformance.playing import Played, during, play

NONSENSE = ("", " ", "\0", "?!", "zzz qqq", "9" * 5000, "{0} <@1>", "\N{PIG}")
TRIED = 4
"""How many of a long list of moves are tried at one position."""
LONGEST_DRAFT = 200


@dataclass(frozen=True)
class Position:
    game: AnyGame
    kit: Kit
    seats: int
    state: Any
    step: tuple[int, str] | None
    """The seat and move that came next; None at the end."""
    elsewhere: Sequence[str]
    """Moves made at any time in the same game."""
    rng: Random

    @property
    def observers(self) -> list[int | None]:
        return [*range(self.seats), None]

    def some(self, moves: Sequence[str]) -> list[str]:
        return self.rng.sample(moves, min(TRIED, len(moves)))

    def twin(self, observer: int | None) -> Any:
        """A state that the observer must not be able to tell from this one."""
        twin = self.kit.reshuffle(self.state, observer, self.rng)
        self.kit.invariants(twin)
        return twin


def conform(game: AnyGame, kit: Kit, setup: Setup, samples: int | None = None) -> Played:
    """Play one game and check all that needs neither art nor a second process."""
    played = play(game, kit, setup)
    check_record(game, played)
    rng = Random(f"{setup.seed}/samples")
    last = len(played.record.moves)
    for count in sorted({0, last, *rng.sample(range(last), min(last, kit.samples if samples is None else samples))}):
        with during(setup, count):
            at = position(game, kit, played, count, rng)
            before = game.dump(at.state)
            for check in POSITION_CHECKS:
                check(at)
                assert game.dump(at.state) == before, f"the state changed during {check.__name__}"
    return played


def position(game: AnyGame, kit: Kit, played: Played, count: int, rng: Random) -> Position:
    """The position after this many moves."""
    moves = played.record.moves
    step = moves[count] if count < len(moves) else None
    return Position(game, kit, played.record.setup.seats, played.states[count], step, [m for _, m in moves], rng)


def check_record(game: AnyGame, played: Played) -> None:
    text = write_record(played.record, game)
    record = read_record(text, game)
    assert record.moves == played.record.moves, "a record's moves change when it is read back"
    assert write_record(record, game) == text, "a record changes when it is read back"
    assert list(replay(record, game)) == played.states, "a record replays differently"


def check_storage(at: Position) -> None:
    game = at.game
    loaded = game.load(game.dump(at.state), game.format)
    assert loaded == at.state, "the state changes when it is stored"
    if at.step:
        assert game.apply(loaded, *at.step) == game.apply(at.state, *at.step), "a stored state plays on differently"


def check_listed_moves(at: Position) -> None:
    game = at.game
    for seat in range(at.seats):
        moves, view = game.moves(at.state, seat), game.view(at.state, seat)
        words = [game.describe(view, move) for move in moves]
        assert len(set(words)) == len(words), "two moves read the same"
        assert all(words), "a description is empty"
        for move in at.some(moves):
            for spelling in (move, f"  {move.upper().replace(' ', '  ')} "):
                assert game.parse_move(spelling) == move, f"{spelling!r} is not read as {move!r}"
            at.kit.invariants(game.apply(at.state, seat, move).state)


def check_refusals(at: Position) -> None:
    for seat in range(at.seats):
        for text in (*NONSENSE, *at.kit.malformed):
            for answer in (_answer(at.game.parse_move, text), _answer(at.game.apply, at.state, seat, text)):
                assert answer[0] is MalformedMove, f"{text[:80]!r} is not refused as malformed"
                assert 0 < len(answer[1]) <= 500, f"the refusal of {text[:80]!r} is empty or too long"
        for move in _forbidden(at, seat):
            for answer in _attempts(at.game, at.state, seat, move):
                assert answer[0] is IllegalMove, f"{move!r} by seat {seat} is not refused as illegal"
                assert answer[1], f"{move!r} is refused without a reason"


def check_views(at: Position) -> None:
    game, waiting = at.game, at.game.waiting(at.state)
    offered = {move for seat in waiting for move in game.moves(at.state, seat)}
    for observer in at.observers:
        view = game.view(at.state, observer)
        before = msgspec.json.encode(view)
        assert (game.question(view) is not None) == (observer in waiting), "a question is asked of the wrong seat"
        assert len(game.score(view).totals) == at.seats, "the score does not have one total a seat"
        assert set(game.suggestions(view)) <= offered, "a suggestion is not a legal move"
        assert set(game.public_moves(view)) <= offered, "a public move is not a legal move"
        assert pickle.loads(pickle.dumps(view)) == view, "a view changes on its way to another process"
        imagined = game.imagine(view, at.rng)
        assert game.view(imagined, observer) == view, "an imagined state gives another view"
        assert game.waiting(imagined) == waiting, "an imagined state waits for other seats"
        if observer is not None:
            assert game.moves(imagined, observer) == game.moves(at.state, observer), "imagining changes the moves"
        assert msgspec.json.encode(view) == before, "a view was changed by reading it"


def check_defaults(at: Position) -> None:
    game = at.game
    for seat in game.waiting(at.state):
        state, draft = at.state, []
        while not draft or (seat in game.waiting(state) and not game.preview(at.state, seat, draft).complete):
            assert len(draft) < LONGEST_DRAFT, "repeating the default does not end the decision"
            draft.append(game.default(game.view(state, seat)))
            assert draft[-1] in game.moves(state, seat), f"the default {draft[-1]!r} is not legal"
            state = game.apply(state, seat, draft[-1]).state


def check_previews(at: Position) -> None:
    """A draft shows exactly what playing it would, until the step that completes it, which may stop short."""
    game = at.game
    for seat in range(at.seats):
        state, events = at.state, []
        for draft, preview in _drafting(at, at.state, seat):
            if draft:
                outcome = game.apply(state, seat, draft[-1])
                state, events = outcome.state, events + _heard(outcome, seat)
                assert preview.complete or preview.moves, f"the draft {draft} can neither go on nor be confirmed"
            assert all(event in events for event in preview.events), f"the preview of {draft} tells what never happens"
            if not draft or not preview.complete:
                assert preview.view == game.view(state, seat), f"the preview of {draft} is not what playing it gives"
                assert list(preview.moves) == game.moves(state, seat), f"the preview of {draft} offers other moves"
            elif not preview.moves:
                for further in at.some(game.moves(state, seat)):
                    answer = _answer(game.preview, at.state, seat, [*draft, further])
                    assert answer[0] is IllegalMove, f"the draft {draft} is over, and yet takes {further!r}"


def check_secrecy(at: Position) -> None:
    """Reshuffling what an observer cannot see changes nothing that they are given."""
    game = at.game
    for observer in at.observers:
        twin = at.twin(observer)
        _check_alike(at, at.state, twin, observer)
        if observer is None:
            continue
        for move in _forbidden(at, observer):
            answers = [_attempts(game, state, observer, move) for state in (at.state, twin)]
            assert answers[0] == answers[1], f"the refusal of {move!r} leaks to seat {observer}"
        supposed, other = game.suppose(at.state, observer), game.suppose(twin, observer)
        assert (supposed is None) == (other is None), f"whether seat {observer} may plan ahead leaks"
        if supposed is not None:
            assert observer in game.waiting(supposed), "a supposed turn is not that seat's"
            _check_alike(at, supposed, other, observer)


def check_revealed(at: Position) -> None:
    """A move that teaches anyone anything says so, and events tell nobody more than their view does."""
    if at.step is None:
        return
    game, (seat, move) = at.game, at.step
    outcome = game.apply(at.state, seat, move)

    def seen(result, observer):
        return game.view(result.state, observer), _heard(result, observer)

    for observer in at.observers:
        twin, real = at.twin(observer), seen(outcome, observer)
        instead = game.moves(twin, seat)
        if move in instead:
            other = seen(game.apply(twin, seat, move), observer)
            assert outcome.revealed or real == other, f"{move!r} reveals something to {observer} without saying so"
            assert real[0] != other[0] or real[1] == other[1], f"the events of {move!r} leak to {observer}"
        elif not outcome.revealed and game.preview(at.state, seat, [move]).complete:
            # The move needed something hidden. That stays secret only if another move would have looked the same.
            alike = (seen(game.apply(twin, seat, other), observer) == real for other in instead)
            assert any(alike), f"{move!r} reveals something to {observer} without saying so"


POSITION_CHECKS = (
    check_storage,
    check_listed_moves,
    check_secrecy,
    check_refusals,
    check_views,
    check_defaults,
    check_previews,
    check_revealed,
)


def check_art(at: Position, art, observer: int | None) -> None:
    """The observer's text and pictures, one further page included, are the same after a reshuffle."""
    names = ["ann", "bob", "cy", "di", "ed", "flo"][: at.seats]
    views = [at.game.view(state, observer) for state in (at.state, at.twin(observer))]
    pages = art.pages(views[0])
    assert len(pages) <= 25, "there are too many pages"
    keys = at.some([page.key for page in pages])[:1]
    ghosts = at.some(at.game.suggestions(views[0]))[:1]

    def shown(view):
        pictures = [art.board(view, names), *(art.ghost(view, move, names) for move in ghosts)]
        texts = [art.status(view), art.text(view), art.pages(view)]
        for picture, text in (art.page(view, key, names) for key in keys):
            pictures.append(picture)
            texts.append(text)
        assert all(0 < len(picture.alt) <= 1024 for picture in pictures), "alt text is empty or too long"
        return texts, [(picture.alt, picture.image.size, picture.image.tobytes()) for picture in pictures]

    assert shown(views[0]) == shown(views[1]), f"a text or picture leaks to {observer}"


def check_reference(game: AnyGame) -> None:
    """What a game says of itself is complete."""
    assert game.blurb, "the blurb is empty"
    assert game.guide, "there is no guide"
    assert all(topic.text for topic in game.guide), "a page of the guide is empty"
    assert game.components(game.components()) == game.components(), "the components have no canonical form"
    entries = game.entries(None, None)
    assert all(entry.name and entry.kind and entry.text for entry in entries), "an entry is incomplete"
    assert len(set(entries)) == len(entries), "an entry is listed twice"
    assert all(game.house_rules(None)), "a house rule is empty"
    for preset in game.presets:
        assert preset.options.items() <= game.resolve(preset.options).items(), f"{preset.name} is not as it says"


def check_coverage(game: AnyGame, kit: Kit) -> None:
    """The kit's setups leave out no player count and no choice of an option."""
    assert {setup.seats for setup in kit.setups} == set(game.players), "a player count is never played"
    used = {pair for setup in kit.setups for pair in game.resolve(setup.options).items()}
    unused = {(option.key, choice.value) for option in game.options for choice in option.choices} - used
    assert not unused, f"never played: {sorted(unused)}"


def _check_alike(at: Position, state, twin, observer: int | None) -> None:
    game = at.game
    assert game.waiting(twin) == game.waiting(state), f"who is waited for leaks to {observer}"
    # Encoded, so that even the order of a mapping must match.
    views = [msgspec.json.encode(game.view(each, observer)) for each in (state, twin)]
    assert views[0] == views[1], f"the view leaks to {observer}"
    if observer is not None:
        assert game.moves(twin, observer) == game.moves(state, observer), f"the moves leak to {observer}"
        for draft, preview in _drafting(at, state, observer):
            assert game.preview(twin, observer, draft) == preview, f"the preview of {draft} leaks to {observer}"


def _drafting(at: Position, state, seat: int):
    """A random draft and its preview, step by step from empty to complete."""
    draft = []
    while True:
        preview = at.game.preview(state, seat, draft)
        yield draft, preview
        if not preview.moves or (draft and preview.complete) or len(draft) == LONGEST_DRAFT:
            return
        draft = [*draft, at.rng.choice(preview.moves)]


def _forbidden(at: Position, seat: int) -> list[str]:
    """The kit's illegal moves, and some that are legal only for another seat or at another time."""
    legal = set(at.game.moves(at.state, seat))
    theirs = [move for other in range(at.seats) if other != seat for move in at.game.moves(at.state, other)]
    borrowed = [move for move in at.some(theirs) + at.some(at.elsewhere) if move not in legal]
    return [*at.kit.illegal(at.state, seat), *borrowed]


def _attempts(game: AnyGame, state, seat: int, move: str):
    return _answer(game.apply, state, seat, move), _answer(game.preview, state, seat, [move])


def _answer(operation, *arguments) -> tuple[type | None, str]:
    """The kind of refusal and its reason; None and nothing if there was none."""
    try:
        operation(*arguments)
    except MoveError as error:
        return next(kind for kind in (MalformedMove, IllegalMove, MoveError) if isinstance(error, kind)), str(error)
    return None, ""


def _heard(outcome, observer: int | None):
    return [event for event in outcome.events if event.audience is None or observer in event.audience]
