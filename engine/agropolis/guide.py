"""Agropolis in words: how to play, and every card and goal."""

from collections.abc import Iterable

from engine.agropolis.cards import Block, Card
from engine.agropolis.goals import GOALS, Goal
from engine.agropolis.scoring import CHARGES, strip
from engine.values import Entry, Topic
from engine.wording import counted

GUIDE = (
    Topic(
        "Taking a turn",
        "You are all on one team, building one farm out of 15 cards. Each card is four **blocks**: a cornfield, an "
        "orchard, a vineyard and some livestock. You win together if the finished farm reaches the **target**.\n\n"
        "**On your turn, place one card from your hand.** Press **Play**, pick a card and a place, look at what it "
        "would score, and press **Confirm**.\n"
        "- It may be upright or turned upside down, but never sideways.\n"
        "- It must share a side with a block on the map, or lie on top of some. A corner is not enough.\n"
        "- Covering is often good: only the blocks that you can see count.\n\n"
        "Your other cards then pass to the next player, and you draw the top card of the deck, which everyone can "
        "see. Alone, you keep your hand and draw.\n\n"
        "**To score well,** grow one big group of each kind of block, join roads up (each separate road costs a "
        "point), and follow the three **goals** on the board.",
        picture="turn",
    ),
    Topic(
        "Scoring",
        "The board always shows what the farm would score now. Only the score after the last card counts.\n\n"
        "**Groups.** Blocks of one kind that share sides are a group. Your largest group of each of the four kinds "
        "earns 1 a block. Cows, pigs and chickens are all livestock, and group together.\n\n"
        "**Roads.** Every crop block has a piece of road. Two pieces join when both run up to the side between them. "
        "Each separate road costs 1, however long it is; a loop is one road. Covering a piece can split a road.\n\n"
        "**Goals.** Each game has three of the 18, and they can earn or cost points. Their numbers add up to the "
        "target: reach it or beat it, and you win. Look any goal up with `/rules`.",
        picture="scoring",
    ),
    Topic(
        "Reading a goal",
        "**Beside** means sharing a side; touching at a corner never counts.\n\n"
        "A livestock block has one **pen** or two, of one animal. A goal about pens counts a double block twice. "
        "A goal about blocks counts it once, and so do groups.\n\n"
        "A road's **length** is the number of blocks that it runs through.\n\n"
        "**Rows** and **columns** are lines of blocks, right across the map and over any gaps.\n\n"
        "When several roads, groups or lines tie for longest or largest, a goal uses the one that is best for you.",
        picture="pens",
    ),
    Topic(
        "Playing together",
        "Talk about the farm as much as you like, but keep your hand to yourself. The player on turn holds three "
        "cards and everyone else holds one. Once the deck runs out, you play on until no cards are left.\n\n"
        "On your turn you may **show** one card to the table, so that the others can help you find its place. "
        "You must then place that card, and no other. They press **Play** to try it and **Suggest this**; you may "
        "**Adopt** a suggestion, or **Try this** to adjust it first.\n\n"
        "The two cards that you leave go to the next player, and the top card of the deck comes to you, so you can "
        "plan for both.",
    ),
    Topic(
        "Modes",
        "**Standard** is the game as described.\n\n"
        "**Easy** makes roads free. Goals about roads still count.\n\n"
        "**Feed fees** is harder. Every goal has a strip of animals, and seven goals charge for one kind of animal. "
        "If one of your goals charges for pigs, say, count the pigs on the strips of all three of your goals, and "
        "add that many to the target. Do the same for each goal that charges. "
        "The target on the board includes the fees.",
    ),
    Topic(
        "Typing a move",
        "You never have to type, but `/move` takes a move in a few words.\n\n"
        "`place 7 M32` puts card 7 upright, with its top left block in column M, row 32.\n"
        "`place 7 M32 turned` puts it upside down on the same four places.\n"
        "`show 7` shows it to the table.\n\n"
        "The letters and numbers are along the edges of the map, and mean the same places all game. "
        "The first card always lies on M30.",
        teaches_notation=True,
    ),
)

_ROADS = {
    "ns": "top to bottom",
    "ew": "left to right",
    "ne": "top to right",
    "nw": "top to left",
    "es": "bottom to right",
    "sw": "bottom to left",
}
_CORNERS = ("Top left", "Top right", "Bottom left", "Bottom right")


def block_words(block: Block) -> str:
    """``orchard, road left to right`` or ``two pig pens``."""
    if block.animal:
        return f"two {block.animal} pens" if block.pens == 2 else f"one {block.animal} pen"
    return f"{block.kind}, road {_ROADS[block.road]}"


def card_words(card: Card, turned: bool = False) -> str:
    """A sentence for each corner of a card."""
    blocks = card.facing(turned)
    return " ".join(f"{corner}: {block_words(block)}." for corner, block in zip(_CORNERS, blocks, strict=True))


def entries(cards: Iterable[Card]) -> list[Entry]:
    """The 18 goals, then the 18 block sides."""
    return [
        *(Entry(goal.name, "goal", "goals", _goal_words(goal)) for goal in GOALS.values()),
        *(Entry(f"Card {card.number}", "card", "blocks", card_words(card)) for card in cards),
    ]


def _goal_words(goal: Goal) -> str:
    animals = [counted(count, animal) for animal, count in strip(goal.number).items() if count]
    charge = f"charges for {CHARGES[goal.number]}s" if goal.number in CHARGES else "charges nothing"
    return (
        f"{goal.text} This is goal {goal.number}, and adds {goal.number} to the target. "
        f"With feed fees it {charge}, and its strip shows {', '.join(animals)}."
    )
