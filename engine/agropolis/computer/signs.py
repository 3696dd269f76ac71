"""What the computer player measures on any map and on the cards to come. ``goal_signs`` adds each goal's own.

Nothing here is a rule. These are the network's inputs, and its weights were fitted to exactly these, in this order and
at this scale. ``training/agropolis/signs.h`` has the trainer's copy.
"""

from collections.abc import Sequence

from engine.agropolis.bitboard import Area, Frame, at_least
from engine.agropolis.cards import Card
from engine.agropolis.farm import Farm, survey
from engine.agropolis.grid import Placement

Signs = Sequence[int]


def card_signs(card: Card) -> Signs:
    """Its livestock, its crops with a road to themselves, the crop away from its livestock, and how its roads run."""
    farm = survey(dict(zip(Placement(0, 0, 0).cells, card.blocks, strict=True)))
    crops, pens = (farm.cornfields, farm.orchards, farm.vineyards), farm.pens(farm.livestock)
    return (
        *(animal != 0 and pens == number for animal in (farm.cows, farm.pigs, farm.chickens) for number in (1, 2)),
        *(crop in farm.roads for crop in crops),
        *(not crop & farm.frame.beside(farm.livestock) for crop in crops),
        len(farm.roads) == 1,
        (farm.east & farm.west).bit_count(),
    )


def counts(*areas: Area) -> list[int]:
    return list(map(int.bit_count, areas))


def top_two(areas: list[Area]) -> tuple[Area, int]:
    """The last of the biggest areas, and the size of the next."""
    ordered = [0, 0, *sorted(areas, key=int.bit_count)]
    return ordered[-1], ordered[-2].bit_count()


def spots_over(cells: Area, frame: Frame) -> Area:
    """Where the top left block of a card lies when it covers one of these cells."""
    cells |= cells >> 1
    return cells | cells >> frame.stride


def cells_under(spots: Area, frame: Frame) -> Area:
    spots |= spots << 1
    return spots | spots << frame.stride


class Reading:
    """A farm's general signs, and the areas behind them that the goals' signs use too."""

    def __init__(self, farm: Farm, cards_left: int) -> None:
        blocks, frame, stride = farm.blocks, farm.frame, farm.frame.stride
        self.farm, self.cards_left = farm, cards_left
        self.rim = rim = frame.beside(blocks) & ~blocks
        """The empty cells beside a block."""
        self.shore = frame.beside(rim) & blocks
        """The blocks with a free side."""
        # The spots where a card would cover at least one block, two and three.
        self._covering = one, two, _ = at_least((blocks, blocks >> 1, blocks >> stride, blocks >> stride + 1))
        cramped = one & one << 1
        self.room = rim & ~(cramped & cramped << stride)
        """The part of the rim that a card can fill without covering a block."""
        self.exposed = cells_under(one ^ two, frame) & blocks
        """The blocks that a card can cover without covering another."""
        north, east = farm.north >> stride & rim, farm.east << 1 & rim
        south, west = farm.south << stride & rim, farm.west >> 1 & rim
        self._going = north, east, south, west
        self.ends = north << stride | east >> 1 | south >> stride | west << 1
        """The road sections that lead to an empty cell."""
        self.leads = north | east | south | west
        """The cells that they lead to."""
        self._tops = tops = list(map(top_two, farm.groups))
        self.kept = tops[0][0] | tops[1][0] | tops[2][0] | tops[3][0]
        """The biggest group of each kind."""
        self.loose = self.shore & ~self.kept
        self.stubs = 0
        """The roads of one section on the shore, which are easily covered."""
        self.signs = self._signs()

    def leads_of(self, road: Area) -> Area:
        (north, east, south, west), stride = self._going, self.farm.frame.stride
        return road >> stride & north | road << 1 & east | road << stride & south | road >> 1 & west

    def _signs(self) -> Signs:
        """The groups, the roads, the map's shape, and the spots where one card could gain in several ways."""
        farm, rim, shore, loose, leads, kept = self.farm, self.rim, self.shore, self.loose, self.leads, self.kept
        blocks, frame, stride, livestock = farm.blocks, farm.frame, farm.frame.stride, farm.livestock
        group_signs, (grows, grows_two, grows_three) = self._groups()
        road_signs, (joins, joins_two, _) = self._roads()
        north, east, south, west = self._going
        eastward, southward = farm.joins()
        # The sections that are joined at both ends, so that covering one cuts a road in two.
        _, inner, _ = at_least((eastward, eastward << 1, southward, southward << stride))
        # The spots that cover two blocks at most, and none of a biggest group.
        light = ~(self._covering[2] | spots_over(kept, frame))
        flanks = leads << 1 | leads >> 1
        return [
            *group_signs,
            *road_signs,
            *counts(
                at_least(self._going)[1],
                leads & frame.beside(leads),
                leads & (flanks << stride | flanks >> stride),
                east << 1 & west | south << stride & north,
                leads & self.room,
                joins_two & ~self._covering[0],
                joins_two & light,
                shore & ~(inner | livestock | self.ends),
            ),
            blocks.bit_count() // 2,
            shore.bit_count() // 2,
            *counts(rim ^ self.room, at_least(frame.sides(blocks))[1] & rim),
            len([line for line in frame.rows + frame.columns if line & blocks]),
            *counts(
                loose,
                loose & ~inner,
                loose & self.exposed & ~inner,
                leads & frame.beside(kept & ~livestock),
                leads & frame.beside(kept & livestock),
                grows_two & light,
                grows_three & light,
                grows & joins & light,
                grows_two & joins & light,
            ),
        ]

    def _groups(self) -> tuple[Signs, tuple[Area, Area, Area]]:
        """For each kind, the sizes of its groups and the room around the biggest; and the spots that could grow them.

        A bridge is a cell that would link the biggest group to another.
        """
        farm, rim, loose, beside = self.farm, self.rim, self.loose, self.farm.frame.beside
        kinds = farm.cornfields, farm.orchards, farm.vineyards, farm.livestock
        signs, spots = list[int](), []
        for groups, kind, (biggest, second) in zip(farm.groups, kinds, self._tops, strict=True):
            around, others = beside(biggest), kind ^ biggest
            bridges, bridged = around & beside(others) & (rim | self.shore), 0
            if bridges:
                reached = others & beside(bridges)
                bridged = sum([group for group in groups if group & reached])
            signs += biggest.bit_count(), second, len(groups)
            signs += map(int.bit_count, (others, around & rim, around & loose, bridges, bridged))
            spots.append(spots_over(around & (rim | loose), farm.frame))
        return signs, at_least(spots)

    def _roads(self) -> tuple[Signs, tuple[Area, Area, Area]]:
        """How many roads there are of each sort, and the spots that could join them. It finds the stubs."""
        roads, spots, buried, short = self.farm.roads, [], 0, 0
        for road in roads:
            if not road & self.shore:
                buried += 1
                continue
            if road & self.ends:
                spots.append(spots_over(self.leads_of(road), self.farm.frame))
            if (length := road.bit_count()) == 1:
                self.stubs |= road
            short += length == 2
        stubs = counts(self.stubs, self.stubs & self.exposed, self.ends)
        return (len(roads), len(spots), buried, short, *stubs, max(map(int.bit_count, roads))), at_least(spots)
