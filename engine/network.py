"""Layers of the small neural networks that value positions for the cooperative games' computers.

They work in whole numbers, so that every machine agrees. A layer's units lie side by side in one Python integer, 32
bits each, so one multiplication weighs an input for all of them and ``+`` adds two layers' sums unit by unit.
"""

from collections.abc import Iterable, Sequence
from functools import cache, cached_property
from importlib.resources import files
from operator import mul
from struct import Struct

import msgspec

Packed = int
"""A number for each unit of a layer."""

ONE = 256
"""An input or an output of 1."""
_WEIGHT_BITS = 10
"""A stored weight is in 1024ths."""


class Layer:
    """A row of weights for each input, and a column for each unit."""

    def __init__(self, rows: Sequence[Sequence[int]]) -> None:
        self._format = Struct(f"<{len(rows[0])}i")
        ones = int.from_bytes(self._format.pack(*[1] * len(rows[0])), "little")
        self._top_bits = top = ones << 31
        self._output_bits = ones * ((1 << 31 - _WEIGHT_BITS) - 1)
        # Flipping a unit's top bit and then taking it away makes a negative weight borrow from the next unit.
        self._packed = [(int.from_bytes(self._format.pack(*row), "little") ^ top) - top for row in rows]

    @staticmethod
    def added(layers: Sequence["Layer"]) -> "Layer":
        """One layer that weighs its inputs as all of these do together."""
        total = Layer([[0] * len(layers[0].unpack(0))])
        total._packed = [sum(rows) for rows in zip(*(layer._packed for layer in layers), strict=True)]
        return total

    @cached_property
    def rows(self) -> list[tuple[int, ...]]:
        """The weights as plain numbers, which take several times the memory and so are made only when asked for."""
        return [self.unpack(row + self._top_bits ^ self._top_bits) for row in self._packed]

    def weigh(self, inputs: Iterable[int], skip: int = 0) -> Packed:
        """Each unit's weighted sum of whole-number inputs. They start at row ``skip``, and any left out count as 0."""
        total: Packed = sum(map(mul, inputs, self._packed[skip:] if skip else self._packed))
        return total

    def weigh_floats(self, inputs: Iterable[float]) -> Packed:
        """The same for inputs that have yet to be scaled by ``ONE``."""
        pairs = zip(inputs, self._packed, strict=True)
        total: Packed = sum([round(ONE * value) * row for value, row in pairs if value])
        return total

    def fire(self, sums: Packed) -> Packed:
        """Each unit's output: its sum if that is positive, and otherwise 0."""
        raised = sums + self._top_bits
        return (raised & self._not_negative(raised)) >> _WEIGHT_BITS & self._output_bits

    def larger(self, first: Packed, second: Packed) -> Packed:
        """The larger of two outputs, unit by unit."""
        return second ^ (first ^ second) & self._not_negative(first + self._top_bits - second)

    def unpack(self, outputs: Packed) -> tuple[int, ...]:
        return self._format.unpack(outputs.to_bytes(self._format.size, "little"))

    def answer(self, sums: Packed, weights: Iterable[int]) -> float:
        """The network's last step: a weighted sum of this layer's outputs."""
        total: int = sum(map(mul, self.unpack(self.fire(sums)), weights))
        return total / (ONE << _WEIGHT_BITS)

    def _not_negative(self, raised: Packed) -> Packed:
        """A mask of the units whose number, raised by their top bit, has not had to borrow from it."""
        tops = raised & self._top_bits
        return tops - (tops >> 31)


def parse_layers(text: bytes) -> dict[str, Layer]:
    """The layers in a file that ``python -m training`` wrote, by name."""
    # One layer at a time, so that the whole network is never in memory as plain numbers.
    stored = msgspec.json.decode(text, type=dict[str, msgspec.Raw])
    return {name: Layer(msgspec.json.decode(rows, type=list[list[int]])) for name, rows in stored.items()}


@cache
def read_layers(package: str) -> dict[str, Layer]:
    """The layers in a package's ``weights.json``."""
    return parse_layers((files(package) / "weights.json").read_bytes())
