import pytest

from engine.errors import BadInput
from engine.text_files import MAX_BYTES, MAX_LINE, Row, decode, quoted, read_text, rows, whole_number

TEXT = "goals: 1\n# café – €\nOew\n"


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_any_usual_encoding_and_line_ending_gives_the_same_text(encoding, ending):
    assert decode(TEXT.replace("\n", ending).encode(encoding)) == TEXT


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize(
    "text",
    ["", "0 0 FFFFFF", "0\u00a0–1 MFFFFF", 'database = "Größe.db"', "database=£5", "# coding: latin-1\ndatabase=é"],
)
def test_a_short_file_is_not_taken_for_another_encoding(text, encoding):
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("name", ["Łódź", "Игры", "光拣竿慷", "🐄"])
def test_a_name_in_any_script_is_kept(name, encoding):
    assert decode(f'database = "{name}.db"'.encode(encoding)) == f'database = "{name}.db"'


def test_one_accent_at_the_end_of_a_long_file_is_seen():
    text = "cow\n" * 100_000 + "# é\n"
    assert decode(text.encode("cp1252")) == decode(text.encode()) == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_the_ctrl_z_that_ends_some_windows_files_is_dropped(encoding):
    assert decode(f"{TEXT}\x1a".encode(encoding)) == TEXT


@pytest.mark.parametrize(
    "data", [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", b"PK\x03\x04", b"\xff\xfea", b"goals: 1\0 13 18", b"\x81\x8d"]
)
def test_what_is_not_text_is_refused(data):
    with pytest.raises(BadInput, match="not a plain text file"):
        decode(data)


def test_a_file_that_cannot_be_read_is_named(tmp_path):
    (tmp_path / "big.txt").write_bytes(b"x" * (MAX_BYTES + 1))
    for name, cause in (("big.txt", "limit of 2 MB"), ("gone.txt", "no such file"), ("", "cannot be read")):
        with pytest.raises(BadInput, match=cause) as refusal:
            read_text(tmp_path / name)
        assert refusal.value.source == str(tmp_path / name)


def test_rows_keep_their_line_numbers_and_lose_comments_and_blanks():
    assert list(rows('# title\n\n,,,\n"# note",,\n a  B # why\n')) == [Row(5, "a B", ("a", "B"))]


@pytest.mark.parametrize("line", ["a\t\tb c", "a,,b,c", 'a; ;"b c"', '"a","",\tb,c', "a\t\tb\u00a0c\u200b"])
def test_an_empty_spreadsheet_cell_is_kept(line):
    (row,) = rows(line)
    assert (row.cells, row.words) == (("a", "", "b", "c"), ["a", "b", "c"])


def test_a_word_processors_minus_and_a_spreadsheets_text_mark_are_undone():
    assert next(rows("−1 –2 '-3")).words == ["-1", "-2", "-3"]


def test_the_fence_around_text_copied_from_a_chat_is_dropped():
    assert list(rows("```text\na\n```")) == [Row(2, "a", ("a",))]


@pytest.mark.parametrize(
    "line", ["#N/A\tb", "#REF!,b", '"#NAME?";"b"', "a\t#DIV/0!\tb", "a #value!", "#¡REF!;b", "#NV"]
)
def test_a_spreadsheets_error_is_refused_and_not_dropped_as_a_comment(line):
    with pytest.raises(BadInput, match=r"line 2: '#\S+' is a spreadsheet's error"):
        list(rows(f"a\n{line}\nc"))


@pytest.mark.parametrize("comment", ["# N/A", "#name of the farm", "#nvm", "# was #REF!", "####"])
def test_a_comment_that_resembles_a_spreadsheets_error_is_still_a_comment(comment):
    assert list(rows(f"{comment}\na {comment}")) == [Row(2, "a", ("a",))]


def test_an_endless_line_is_refused():
    with pytest.raises(BadInput, match="line 2: the line is longer"):
        list(rows("a\n" + "b" * (MAX_LINE + 1)))


def test_only_whole_numbers_are_numbers():
    words = ("7", "-07", "+7.0", "7.5", "7.000", "1_0", "²", "", "9" * 5000)
    assert [whole_number(word) for word in words] == [7, -7, 7, None, None, None, None, None, None]


def test_a_quotation_is_short_and_on_one_line():
    assert (quoted("a\nb"), quoted("x" * 99)) == ("'a b'", f"'{'x' * 37}...'")
