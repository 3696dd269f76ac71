"""Our own rulings and stand-ins. After a change, ``python -m scripts.house_rules`` copies them into the manual."""

from collections.abc import Collection

from engine.dorfromantik.unlocks import DOUBLERS, UNLOCKS
from engine.values import HouseRules

_EVERY_GAME = (
    "The tiles are our own designs, with the printed game's numbers of each terrain, bend and flag.",
    "A drawn tile that fits nowhere leaves the game, with its marker if it has one, and the player draws again.",
    "In a campaign, the circles that you earn may be split between branches of the path, marked onward from any hex "
    "that you have reached, or kept for later. Circles that lead to nothing new are offered only when there are no "
    "others.",
    "The titles for scores are our own.",
)

_TILES = tuple(key for key, unlock in UNLOCKS.items() if unlock.tile)

# Each is shown once any of its unlocks is in play, so it names none that could still be locked.
_BY_UNLOCK = {
    _TILES: (
        "Unlocks have their printed conditions and points, but their tiles and the way that each plays are our own "
        "stand-ins."
    ),
    ("box-1",): (
        "A red heart scores as on the printed card, but when and where it is placed is our own ruling. One may go on "
        "an ordinary landscape tile as that tile is laid. Its matching edges, meadow included, are counted at the end "
        "of the game."
    ),
    ("golden-heart",): (
        "The Golden Heart is placed like a red one, but never on the same tile as one. It counts for no challenge."
    ),
    ("warehouse",): (
        "The warehouse holds one drawn landscape tile, which cannot be the last of the pile. On a later turn that "
        "calls for a landscape tile, the player may lay it instead of drawing. A stored tile does not put off the end "
        "of the game, and is lost if it is still there."
    ),
    ("circus",): ("The Circus scores only with tiles on all six of its sides."),
    ("signalman",): (
        "The Signalman counts the crossings on his track, including any on his own tile. Our tiles have as many "
        "crossings as the printed ones."
    ),
    ("shepherdess",): (
        "The Shepherdess counts the sheep in her meadow, including any on her own tile. Our tiles have as many sheep "
        "as the printed ones."
    ),
    ("hill",): (
        "The Hill counts the task tiles that are exactly two steps away, whether their tasks were completed, failed "
        "or are still active."
    ),
    ("deer", "farm", "castle"): (
        "An unlock that is one more task tile also shuffles a 7 into the markers of its type."
    ),
    # Without those flags no territory could have the three that one challenge asks for.
    ("forest-tunnel", "grain-tunnel", "village-tunnel"): (
        "A tunnel is a straight track that runs under four edges of one territory. The flag that it carries is our "
        "own addition."
    ),
    ("clouds",): (
        "The Clouds fit against any edge, and count as matching for a heart. They join no territory, and close the "
        "edges that they touch."
    ),
    tuple(DOUBLERS.values()): (
        "A tile that doubles tasks does so for a task of its own type, and only if it is in that task's territory "
        "when the task is completed."
    ),
    ("train-station",): ("The Train Station scores the track that it is on, if that track is closed."),
    ("harbour",): ("The Harbour scores the stream that it is on, if that stream is closed."),
    ("construction-site",): (
        "The Construction Site counts forest, grain and village once each, for a territory of 7 or more tiles. The "
        "territory must include the site's tile, or touch it with one of the territory's own edges."
    ),
    ("balloon-launch-site",): (
        "The balloon moves by itself. It drifts onto any tile that is laid beside it and is farther from the Balloon "
        "Launch Site."
    ),
    ("flag-festival",): ("The Flag Festival is one tile with a forest flag, a grain flag and a village flag."),
}

GROUPS = (HouseRules("", _EVERY_GAME), HouseRules("How each unlock plays", tuple(_BY_UNLOCK.values()), spoilers=True))


def house_rules(unlocks: Collection[str]) -> list[str]:
    """Those that a game with these unlocks may know."""
    return [*_EVERY_GAME, *(rule for keys, rule in _BY_UNLOCK.items() if any(key in unlocks for key in keys))]
