"""Help and reference entries. Only :func:`entries` speaks of unlocks."""

from collections.abc import Collection

from engine.dorfromantik.challenges import CONDITIONS
from engine.dorfromantik.deck import BASE, PUT_ASIDE, Deck
from engine.dorfromantik.tiles import LINES, NAMES, TASK_TERRAINS
from engine.dorfromantik.unlocks import UNLOCKS, rules_in_play
from engine.values import Entry, Topic
from engine.wording import listed

_FLAG = "Scores 1 for each tile of its territory, if that is closed: none of its own edges faces an empty cell."

MAP_KEY = (
    "- A **badge** such as 3/5 points to its task's tile, and **arrows** of its colour show where the task can grow.\n"
    "- An **orange outline** is the last tile laid, and a **blue** one is a tile that is only being tried. "
    "A close-up has the whole map in a corner.\n"
    "- Your panel **numbers** the places where the tile fits, afresh for each tile. The **coloured** ones come first: "
    "they touch a task or a flag. The rest run clockwise from the top.\n"
    "- Whatever no rule speaks of, such as a windmill, is scenery."
)

GUIDE = (
    Topic(
        "Your turn",
        "You are one team, building one countryside out of hexagonal tiles. On your turn a tile is drawn for you: "
        "choose a place beside the map, turn the tile as you like, and confirm.\n\n"
        "- Track must meet track, and stream must meet stream, on every edge that touches another tile.\n"
        "- Forest, grain, village and meadow may meet each other freely, but only like edges join into a territory.\n"
        "- Most points come from **tasks**. A forest 5 task wants the forest that it stands in to cover exactly five "
        "tiles, and then scores 5. Its progress shows as 3/5.\n\n"
        "Talk it over as much as you like; the player on turn decides.",
        picture="turn",
    ),
    Topic(
        "Tasks",
        "While fewer than three tasks are active, the next tile is a task tile, with a number drawn for it. Otherwise, "
        "or once the task tiles have run out, it is a landscape tile.\n\n"
        "- A task is completed when its territory, track or stream has exactly its number of tiles. After that the "
        "territory may go on growing.\n"
        "- It fails, and scores nothing, if the territory jumps past the number, or is closed while still too small. "
        "A territory is closed when it cannot grow, because none of its own edges faces an empty cell.\n"
        "- A task tile may not be laid where its own task would fail at once. It may be laid where it is completed at "
        "once, where it shares a territory with other tasks, or where it makes an older task fail.\n"
        "- One tile can complete or fail several tasks.\n\n"
        "Task tiles do not use up the landscape pile, so the sooner you complete tasks, the more of them you see.",
        picture="tasks",
    ),
    Topic(
        "The end and the score",
        "The game ends when a landscape tile is needed and none is left. If the last one completes or fails a task, "
        "you still lay task tiles until three tasks are active again or those tiles run out.\n\n"
        "- Each completed task scores its number.\n"
        "- Each flag scores the tiles in its territory if that is closed, and nothing if it is open.\n"
        "- The longest track and the longest stream each score 1 a tile.\n\n"
        "On the finished map, a coloured number is a completed task and a white badge is any other score. "
        "There is no losing: you play to better your score. A first game usually scores 110 to 160.",
        picture="scoring",
    ),
    Topic("Reading the map", MAP_KEY, picture="map"),
    Topic(
        "The campaign",
        "`/campaign` keeps a group's progress from game to game. Each score earns circles, which any of the game's "
        "players marks along a branching path. Every hex that you reach adds something to your later games, and some "
        "bring challenges with rewards of their own. Nothing is shown until you have earned it.",
    ),
)


TERMS = [
    Entry(name, "term", BASE, text)
    for name, text in {
        "Territory": "Tiles that are joined by touching edges of one terrain. Its size is its number of tiles. A "
        "track or a stream is a territory too.",
        "Closed": "A territory is closed when it cannot grow, because none of its own edges faces an empty cell.",
        "Marker": "The number that is drawn for a task tile: the size that its territory has to reach, and what it "
        "then scores. Your panel's **Sizes & markers** shows those still to come.",
        "Badge": "Such as 3/5, with a line to its task's tile: the territory has 3 tiles, and scores 5 at exactly 5.",
        "Arrow": "An open edge by which an active task can grow. It has its task's colour.",
        "Meadow": "Plain grass. It may meet anything but track and stream, and no task asks for it.",
        "Place": "An empty cell beside the map. Your panel numbers those where the tile fits, afresh for each tile: "
        "first the coloured ones, which touch a task or a flag, and then the rest clockwise from the top.",
    }.items()
]


def _challenges(box: str) -> list[str]:
    texts = [condition.text for condition in CONDITIONS if condition.box == box]
    return [f"{'Each' if texts[1:] else 'Its challenge'} is for one game: {'; '.join(texts)}."] if texts else []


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
    found.append(Entry("Flag", "scoring", BASE, _FLAG))
    found += [
        Entry(f"Longest {NAMES[line]}", "scoring", BASE, f"The longest {NAMES[line]} scores 1 for each of its tiles.")
        for line in LINES
    ]
    landscapes = sum(not tile.task for tile in base.tiles)
    text = f"The starting game has {landscapes}, of which {PUT_ASIDE} sit out unseen. The game ends when they run out."
    found.append(Entry("Landscape tile", "tile", BASE, text))
    found += [
        Entry(unlock.name, "unlock", f"box {unlock.box}", " ".join([unlock.rule, *_challenges(key)]))
        for key, unlock in rules_in_play(unlocks).items()
    ]
    found += [
        Entry(challenge.name, "challenge", f"box {UNLOCKS[challenge.box].box}", f"In one game, {challenge.text}.")
        for challenge in CONDITIONS
        if challenge.box in unlocks
    ]
    return found
