"""Help, reference entries and house rules. Only :func:`entries` and :func:`house_rules` speak of unlocks."""

from collections.abc import Collection

from engine.dorfromantik.challenges import CONDITIONS
from engine.dorfromantik.deck import BASE, PUT_ASIDE, Deck
from engine.dorfromantik.tiles import LINES, NAMES, TASK_TERRAINS
from engine.dorfromantik.unlocks import UNLOCKS
from engine.values import Entry, Topic
from engine.wording import listed

GUIDE = (
    Topic(
        "Your turn",
        "You are one team, building one countryside out of hexagonal tiles. On your turn a tile is drawn for you: "
        "choose a lettered place beside the map, turn the tile as you like, and confirm.\n\n"
        "- Track must meet track, and stream must meet stream, on every edge that touches another tile.\n"
        "- Forest, grain, village and meadow may meet each other freely, but only like edges join into a territory.\n"
        "- Most points come from **tasks**. A forest 5 task wants the forest that it stands in to cover exactly five "
        "tiles, and then scores 5. Its progress shows as 3/5.\n\n"
        "Talk it over as much as you like; the player on turn decides.",
    ),
    Topic(
        "Tasks",
        "While fewer than three tasks are active, the next tile is a task tile, with a number drawn for it. Otherwise, "
        "or once the task tiles have run out, it is a landscape tile.\n\n"
        "- A task is completed when its territory, track or stream has exactly its number of tiles. After that the "
        "territory may go on growing.\n"
        "- It fails, and scores nothing, if the territory jumps past the number or is closed short of it. A "
        "territory is closed when none of its own edges faces an empty cell.\n"
        "- A new task may not be laid where it would fail at once. It may be completed at once, share a territory "
        "with other tasks, or fail older ones.\n"
        "- One tile can settle several tasks.\n\n"
        "Task tiles do not use up the landscape pile, so the sooner you complete tasks, the more of them you see.",
    ),
    Topic(
        "The end and the score",
        "The game ends when a landscape tile is needed and none is left. If the last one settles a task, task tiles "
        "are still laid until three are active again or they run out.\n\n"
        "- Each completed task scores its number.\n"
        "- Each flag scores the tiles in its territory if that is closed, and nothing if it is open.\n"
        "- The longest track and the longest stream each score 1 a tile.\n\n"
        "There is no losing: you play to better your score. A first game usually scores 110 to 160.",
    ),
    Topic(
        "The campaign",
        "`/campaign` keeps a group's progress from game to game. Each score earns circles, which any of the game's "
        "players marks along a branching path. Every hex that you reach adds something to your later games, and some "
        "bring challenges with rewards of their own. Nothing is shown until you have earned it.",
    ),
)

_HOUSE_RULES = (
    "The tiles are our own designs, with the printed game's numbers of each terrain, bend and flag.",
    "A drawn tile that fits nowhere leaves the game, with its marker if it has one, and the player draws again.",
    "In a campaign, circles may be split between branches, marked from any hex reached, and kept for later. The "
    "titles for scores are our own.",
)
_UNLOCK_RULES = {
    "box-1": "A red heart scores as on the printed card; when and where it may be placed is our own ruling.",
    "warehouse": "The last landscape tile cannot go into the warehouse, and a stored tile does not put off the end.",
    "construction-site": "A territory is against the Construction Site when one of its own edges touches that tile.",
    "golden-heart": "The Golden Heart is placed like a red one, never on the same tile, and counts for no challenge.",
}
_TUNNELS = ("forest-tunnel", "grain-tunnel", "village-tunnel")


def house_rules(unlocks: Collection[str]) -> list[str]:
    rules = [*_HOUSE_RULES, *(rule for key, rule in _UNLOCK_RULES.items() if key in unlocks)]
    if any(key in unlocks for key in _TUNNELS):
        rules.append("The flag on a tunnel is our own addition.")
    if any(UNLOCKS[key].tile for key in unlocks):
        rules.append(
            "Unlocks have their printed conditions and points, but their tiles and the way that each plays are our "
            "own stand-ins."
        )
    return rules


def entries(deck: Deck, unlocks: Collection[str]) -> list[Entry]:
    """The ways to score, then these unlocks."""
    base = deck[BASE]
    found = [
        Entry(
            f"{NAMES[terrain].title()} task",
            "task",
            BASE,
            f"Scores its number once its {NAMES[terrain]} has exactly that many tiles; fails if that overshoots or is "
            f"closed short. The starting markers are {listed([str(n) for n in base.numbers(terrain)])}.",
        )
        for terrain in TASK_TERRAINS
        if base.numbers(terrain)
    ]
    found.append(Entry("Flag", "scoring", BASE, "Scores the tiles in its territory, if that is closed at the end."))
    found += [
        Entry(f"Longest {NAMES[line]}", "scoring", BASE, f"The longest {NAMES[line]} scores 1 for each of its tiles.")
        for line in LINES
    ]
    landscapes = sum(not tile.task for tile in base.tiles)
    text = f"The starting game has {landscapes}, of which {PUT_ASIDE} sit out unseen. The game ends when they run out."
    found.append(Entry("Landscape tile", "tile", BASE, text))
    # The path's three hearts are alike, so they share an entry.
    earned = {unlock.name: unlock for key, unlock in UNLOCKS.items() if key in unlocks}
    found += [Entry(name, "unlock", f"box {unlock.box}", unlock.text) for name, unlock in earned.items()]
    found += [
        Entry(challenge.name, "challenge", f"box {UNLOCKS[challenge.box].box}", f"In one game, {challenge.text}.")
        for challenge in CONDITIONS
        if challenge.box in unlocks
    ]
    return found
