import pytest
from msgspec.structs import replace

from engine.agropolis.game import GAME, Agropolis
from engine.errors import BadInput
from engine.record import MAX_MOVES, Record, read_record, replay, write_record
from engine.values import Setup

TYPED = """\
format: 1
game: agropolis
options: mode=easy
seats: 2
deal start: 1
deal hand 1: 2 3 4
deal hand 2: 5

show 2
1: 2 o30 t
place 5 M32
"""
RECORD = Record(
    "agropolis",
    Setup(2, {"mode": "easy"}, deal={"start": "1", "hand 1": "2 3 4", "hand 2": "5"}),
    ((0, "show 2"), (0, "place 2 O30 turned"), (1, "place 5 M32")),
)
WRITTEN = write_record(RECORD)


@pytest.mark.parametrize(
    "text",
    [
        TYPED,
        TYPED.upper(),
        TYPED.replace(" ", " \t ").replace(":", " :").replace("=", " = ").replace("\n", "  # note\r\n"),
        "".join(f'"{line}",,\n' for line in TYPED.splitlines()),
        TYPED.replace(" ", "\t"),
        TYPED.replace(" ", ";"),
        TYPED.replace("format: 1\n", "").replace("seats:", "players:").replace("\n1:", "\nseat 1:"),
    ],
    ids=["plain", "capitals", "spacing", "one cell a line", "tabs", "one cell a word", "other spellings"],
)
def test_a_typed_record_is_given_its_seats_and_canonical_moves(text):
    record = read_record(text)
    assert (record.moves, next(replay(record))) == (RECORD.moves, GAME.start(RECORD.setup))


def test_a_written_record_carries_its_components():
    assert read_record(WRITTEN) == replace(RECORD, setup=replace(RECORD.setup, components=GAME.components()))
    changed = read_record(WRITTEN.replace("| 1: Oew Vew Csw cow", "| 1: pig Ons Vns Cns"))
    assert str(GAME.view(next(replay(changed)), None).plots[0].block) == "pig"


def test_components_keep_their_case_spacing_and_comment_signs():
    class TakesAnyText(Agropolis):
        def components(self, text=None):
            return text

        def start(self, setup):
            return super().start(replace(setup, components=None))

    setup = Setup(1, components='[Card]\n\n  Name = "a, b" # é\n| x\n')
    text = write_record(Record("agropolis", setup), TakesAnyText())
    assert read_record(text, TakesAnyText()).setup.components == setup.components


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("format: 1", "format: 2", 1, "reads up to format 1"),
        ("agropolis", "chess", 2, "no game called 'chess'"),
        ("game: agropolis", "", 9, "needs a line like 'game: agropolis'"),
        ("mode=easy", "mode=hard", 3, "cannot be 'hard'"),
        ("mode=easy", "easy", 3, "KEY=VALUE"),
        ("seats: 2", "seats: 5", 4, "for 1 to 4 players"),
        ("seats: 2", "seats: two", 4, "takes a whole number"),
        ("seats: 2", "seets: 2", 4, "'seets' is not a header"),
        ("deal start: 1", "seats: 3", 5, "already given on line 4"),
        ("2 3 4", "2 3 1", 6, "card 1 in both"),
        ("1: 2 o30", "2: 2 o30", 10, "move 2, .* by seat 2, is refused: It is not your turn"),
        ("1: 2 o30", "3: 2 o30", 10, "no seat 3"),
        ("M32", "M40", 11, "move 3, .* would not join the map"),
        ("place 5 M32", "plant corn", 11, "'plant corn' is refused: That is not an Agropolis move"),
    ],
)
def test_a_bad_record_is_refused_with_its_line_and_cause(old, new, line, cause):
    with pytest.raises(BadInput, match=cause) as refusal:
        read_record(TYPED.replace(old, new))
    assert refusal.value.line == line


def test_a_fault_in_the_components_names_the_records_own_line():
    with pytest.raises(BadInput, match="'goat' is not a block") as refusal:
        read_record(WRITTEN.replace("Cew pig2 Ves", "Cew goat Ves"))
    assert WRITTEN.splitlines()[refusal.value.line - 1] == "| 2: Oew Cew pig2 Ves"


def test_a_record_needs_a_seed_or_a_deal():
    with pytest.raises(BadInput, match="'seed: 7'"):
        read_record("game: agropolis\nseats: 1\n")


@pytest.mark.parametrize(("seats", "cause"), [((0, 1), "say which, as in '1: show 2'"), ((), "the game is over")])
def test_a_move_needs_its_seat_unless_exactly_one_is_waited_for(seats, cause):
    class Waits(Agropolis):
        def waiting(self, state):
            return seats

    with pytest.raises(BadInput, match=f"line 9: .*{cause}"):
        read_record(TYPED, Waits())


def test_an_endless_record_is_refused_before_it_is_played():
    with pytest.raises(BadInput, match="limit of 20,000 moves"):
        read_record(TYPED + "x\n" * MAX_MOVES)


def test_replaying_gives_the_deal_and_then_a_state_a_move():
    assert [(len(state.laid), state.shown) for state in replay(RECORD)] == [(1, None), (1, 2), (2, None), (3, None)]
    with pytest.raises(BadInput, match="move 4, 'show 1' by seat 2, is refused"):
        list(replay(replace(RECORD, moves=(*RECORD.moves, (1, "show 1")))))
