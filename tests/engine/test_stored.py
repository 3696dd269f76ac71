import pytest
from msgspec import Struct

from engine.errors import BadInput
from engine.stored import restore


class Barn(Struct):
    sheep: int
    cows: int


MIGRATIONS = (lambda old: {"sheep": old["lambs"]}, lambda old: old | {"cows": 0})


@pytest.mark.parametrize(
    ("version", "data"), [(1, b'{"lambs": 2}'), (2, b'{"sheep": 2}'), (3, b'{"sheep": 2, "cows": 0}')]
)
def test_each_format_is_lifted_by_the_migrations_after_it(version, data):
    assert restore(data, version, Barn, MIGRATIONS, "this barn") == Barn(2, 0)


@pytest.mark.parametrize(
    ("version", "data", "cause"), [(4, b"{}", "newer Acreage"), (3, b'{"sheep": "secret"}', "is damaged")]
)
def test_a_newer_or_damaged_one_is_refused_without_quoting_it(version, data, cause):
    with pytest.raises(BadInput, match=cause) as caught:
        restore(data, version, Barn, MIGRATIONS, "this barn")
    assert "secret" not in str(caught.value)
