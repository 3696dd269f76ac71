"""What players are told: the options, and how to play."""

from collections.abc import Mapping

from msgspec.structs import replace

from engine.agricola import bans, cards, decks
from engine.agricola.core.card import CARDS
from engine.agricola.steps.packs import KINDS
from engine.options import NONE, items_of
from engine.values import Choice, Option, Preset, Requirement, Topic

__all__ = ["GUIDE", "OPTIONS", "PRESETS", "cards", "remarks", "switch"]  # importing the package defines its cards


def switch(key: str, label: str, on: tuple[str, str], off: tuple[str, str], *needs: Requirement) -> Option:
    """An option that is off unless asked for, as every new one must be. ``on`` and ``off`` are a label and a note."""
    return Option(key, label, (Choice("false", *off), Choice("true", *on)), needs)


def _on_by_default(option: Option) -> Option:
    return replace(option, choices=option.choices[::-1])


_PARTS = (
    switch(
        "cards", "Hand cards", ("Card game", "Secret occupations and minor improvements"), ("Family game", "No hands")
    ),
    switch("moor", "Farmers of the Moor", ("With the Moor", "Heating, horses, special actions"), ("No Moor", "")),
    switch(
        "expansion",
        "Improved Farming",
        ("With Improved Farming", "New hand cards and start cards, gravel and water"),
        ("No Improved Farming", ""),
        Requirement(("cards", "moor"), "the expansion needs hand cards or the Moor"),
    ),
    switch(
        "disasters",
        "Disasters",
        ("With Disasters", "Each hand holds one that hits everybody"),
        ("No Disasters", ""),
        Requirement(("cards",), "Disasters are hand cards, so they need cards=true"),
        Requirement(("expansion",), "Disasters are part of the expansion, so they need expansion=true"),
    ),
)
"""The only options that are on when left out. Commands and records rely on it."""


def _needs_hands(what: str) -> tuple[Requirement, ...]:
    return (Requirement(("cards", "moor-minors"), f"{what} needs hands to deal: cards=true or moor-minors=true"),)


def _hand_cards() -> tuple[Choice, ...]:
    keys = sorted(key for kind in KINDS for key in decks.ever_listed(decks.LISTS, kind))
    return tuple(Choice(key, CARDS[key].name, CARDS[key].text) for key in keys)


_DRAFT = Option(
    "draft",
    "Card draft",
    (
        Choice("none", "None", "Hands are dealt"),
        Choice("7of7", "7 of 7", "Pick your hand from packs of 7 that are passed round the table"),
        Choice("7of10", "7 of 10", "Pick your hand from packs of 10 that are passed round the table"),
        Choice("keep7", "Deal 10, keep 7", "You are dealt 3 cards too many of each kind, and choose which to discard"),
    ),
    _needs_hands("a draft"),
)

OPTIONS = (
    *map(_on_by_default, _PARTS),
    switch(
        "moor-minors",
        "The Moor's minor improvements",
        ("With the Moor's minors", "118 more minor improvements, even in the family game"),
        ("No Moor minors", ""),
        Requirement(("moor",), "the Moor's minor improvements need moor=true"),
    ),
    switch(
        "interactive",
        "Interactive deck",
        ("With the Interactive deck", "90 more hand cards, many of which act on other players' turns"),
        ("No Interactive deck", ""),
        Requirement(("cards",), "the Interactive deck is hand cards, so it needs cards=true"),
    ),
    switch(
        "complex",
        "Complex deck",
        ("With the Complex deck", "90 more hand cards, for experienced players"),
        ("No Complex deck", ""),
        Requirement(("cards",), "the Complex deck is hand cards, so it needs cards=true"),
    ),
    _DRAFT,
    Option(
        "bans",
        "Ban list",
        (
            Choice("none", "None", "Every card is dealt, unless you ban it by name"),
            Choice("tournament", "Tournament", "Leaves out the cards that the EuroQuest tournament bans"),
        ),
        _needs_hands("a ban list"),
    ),
    Option("ban", "Banned cards", (Choice(NONE, "None"),), _needs_hands("a ban"), _hand_cards(), "hand cards"),
)


def remarks(options: Mapping[str, str]) -> list[str]:
    """For a lobby: how hands are drafted, and which cards are banned."""
    said = [f"🃏 {it.note}." for it in _DRAFT.choices[1:] if it.value == options["draft"]]
    if options["bans"] == "tournament":
        said.append(f"🚫 Tournament bans: {', '.join(CARDS[key].name for key in bans.TOURNAMENT)}.")
    if own := items_of(options["ban"]):
        said.append(f"🚫 Banned at this table: {', '.join(CARDS[key].name for key in own)}.")
    return said


def _preset(key: str, name: str, note: str, *on: str, **others: str) -> Preset:
    options = {option.key: "false" for option in _PARTS} | dict.fromkeys(on, "true") | others
    return Preset(name, note, options, key)


PRESETS = (
    _preset("first game", "First game", "The family game, with no hand cards and everything in the open."),
    _preset("classic", "Classic", "Each player holds 7 occupations and 7 minor improvements.", "cards"),
    _preset(
        "family on the moor",
        "Family on the Moor",
        "No hand cards. Clear forest, cut peat, heat your home, keep horses.",
        "moor",
    ),
    _preset("cards on the moor", "Cards on the Moor", "Hand cards and Farmers of the Moor.", "cards", "moor"),
    _preset(
        "improved farming",
        "Improved Farming",
        "Adds new cards, gravel and water, without Disasters.",
        "cards",
        "moor",
        "expansion",
    ),
    _preset(
        "everything",
        "Everything",
        "All of that, and a Disaster in every hand.",
        "cards",
        "moor",
        "expansion",
        "disasters",
    ),
    _preset("classic draft", "Classic with a draft", "Hand cards, which you pick yourselves.", "cards", draft="7of7"),
    _preset(
        "tournament",
        "Tournament",
        "Hand cards from bigger packs, without the strongest few.",
        "cards",
        draft="7of10",
        bans="tournament",
    ),
    _preset(
        "whole moor",
        "The whole Moor",
        "Hand cards, and Farmers of the Moor with its own minor improvements.",
        "cards",
        "moor",
        "moor-minors",
    ),
    _preset(
        "grand draft",
        "Grand draft",
        "The whole Moor, Improved Farming and Disasters, with a draft.",
        "cards",
        "moor",
        "expansion",
        "disasters",
        "moor-minors",
        draft="7of7",
    ),
    _preset(
        "whole box",
        "The whole box",
        "Hand cards from the basic, Interactive and Complex decks, shuffled together.",
        "cards",
        "interactive",
        "complex",
    ),
)

GUIDE = (
    Topic(
        "Taking a turn",
        "You have two people, a wooden hut and 14 rounds to build the best farm. In each round, players take turns to "
        "send one person to a free action space and do what it says, until everyone is out. Then all go home, a new "
        "space opens and the piles grow.\n\nPress **Play**, choose a space, make any choices that it asks for, and "
        "**Confirm**. The list shows what each space gives you now.\n\nA harvest follows rounds 4, 7, 9, 11, 13 and "
        "14, and each person then eats 2 food (3 in a solo game). Every missing food costs 3 points, so plan for it. "
        "A good start: collect 5 wood and 2 reed for a room, so that you can have a child and take more turns, and "
        "clay for a Fireplace, so that you can cook animals.\n\nScores begin below zero, because unused land and "
        "each kind of crop or animal that you lack cost points.",
        picture="turn",
    ),
    Topic(
        "The farm",
        "**Rooms** go beside rooms and cost 5 of the house's material and 2 reed. **Renovating** turns wood to clay or "
        "clay to stone, for 1 of the new material a room and 1 reed. A **child** needs a spare room and works from the "
        "next round; a family has at most 5 people.\n\n**Fields** go beside fields. Sow 1 grain to grow 3, or 1 "
        "vegetable to grow 2; each harvest brings one in from every field. An oven or cooker **bakes** grain into food "
        "when an action allows it.\n\n**Pastures** cost 1 wood a fence, and you have 15 fences. They go beside other "
        "pastures and can be split later. A pasture holds 2 animals of one kind a cell, doubled by each **stable** in "
        "it. A lone stable holds 1 animal, and so does your house. Animals arrange themselves; you are asked only when "
        "some do not fit.",
        picture="farm",
    ),
    Topic(
        "Harvest and feeding",
        "1. Take a crop from each sown field.\n2. Feed each person 2 food (3 solo), or 1 for a child born this round. "
        "Grain and vegetables are worth 1 food raw; animals need a cooker. Each missing food is a begging card, worth "
        "−3.\n3. Each kind of animal that you have two of bears one young, if it fits. By then it is too late to cook "
        "animals to make room.\n\nEveryone feeds at the same time. The game proposes a way to feed your family: "
        "accept it, or convert goods your own way first.",
        picture="harvest",
    ),
    Topic(
        "Reading the pictures",
        "The track at the top has the 14 rounds, with a sheaf after each that ends in a harvest. A space shows what "
        "it gives now, and a pawn shows who has taken it. The space and the cells that changed last are outlined.\n\n"
        "Each player has a colour and a letter. Their box shows the people that they have still to place, and their "
        "points if the game ended now. Cells are named by column and row, from a1 at the top left.\n\nYour panel's "
        "**Look at…** menu has every farm, every card in play, what each space does, and the **Coming rounds**.",
        picture="signs",
    ),
    Topic(
        "Scoring",
        "An empty farm lacks nearly everything, so everyone starts below zero.\n\nEach line below gives the amounts "
        "that score 1, 2, 3 and 4 points. Less than the first amount scores −1.\nFields 2/3/4/5\nPastures "
        "1/2/3/4\nGrain 1/4/6/8\nVegetables 1/2/3/4\nSheep 1/4/6/8\nBoar 1/3/5/7\nCattle 1/2/4/6\n\nEach person "
        "scores 3, each clay room 1, stone room 2 and fenced stable 1. Each unused space costs 1 and each begging "
        "card 3. Cards add their printed and bonus points. A tie is shared.\n\nIn a solo game, aim for 50 points. "
        "With the Moor aim for 65, for 70 with its minor improvements alone, or for 72 in the card game.",
    ),
    Topic(
        "Hand cards",
        "In the card game you hold 7 occupations and 7 minor improvements that nobody else sees. They do nothing "
        "until played, through the spaces that name them. You pay a card's cost, but keep whatever it lists as a "
        "prerequisite, such as 2 occupations. A travelling card acts once and passes to the next player's hand. Major "
        "improvements lie open for anyone to build.\n\nThe **Interactive** and **Complex** decks are shuffled into the "
        "basic deck. Some of their cards ask you something during another player's turn. You can tell such a card to "
        "answer the same way every time, so that nobody waits for you.",
    ),
    Topic(
        "Drafting and bans",
        "With a **card draft** you pick your hand before round 1. Everyone opens a pack, keeps 1 occupation and 1 "
        "minor improvement, and passes the rest to the next seat, until all have 7 of each. Packs start with 7 or 10 "
        "of each kind, and whatever is left over leaves the game unseen.\n\nEveryone picks at once. Packs queue up "
        "before a slow player, so you wait only when you have none. A last card that leaves no choice is taken for "
        "you.\n\nIn **deal 10, keep 7** nothing is passed: you discard 3 cards of each kind. A solo game always "
        "drafts that way. With Disasters you first keep 1 of 2, and then pick one minor improvement fewer.\n\nA "
        "table can **ban** cards under **Options** in its lobby. A banned card is never dealt or drawn.",
    ),
    Topic(
        "Farmers of the Moor",
        "Forests and moors cover much of your farm. Instead of placing a person you may take a **special action** "
        "card, as long as a healthy person is at home. The first player to take a card pays nothing; one other may "
        "take it after them for 2 food.\n\nAt each harvest you **heat** your home: 1 fuel a room, less 1 in all for a "
        "clay house or 2 for a stone one. Wood may stand in for fuel. Each missing fuel makes one person sick, who "
        "can only go to the Infirmary next round, and scores 1 instead of 3 at the end.\n\n**Horses** score 1 each, "
        "or −1 for none. Major improvements lie in stacks, and only the top one can be built.",
        picture="moor",
    ),
    Topic(
        "Improved Farming & Disasters",
        "**Gravel** blocks a space and costs 1 point. Any special card that clears land can clear gravel instead, and "
        "you get what lay on it. Each **water** tile gives 1 more food at Fishing. With the Moor, the player with the "
        "highest start card goes first.\n\nA **Disaster** is played in place of a minor improvement and hits "
        "everyone, you included. It scores 1 point if played and −1 if not. Nobody may cook or trade in response. You "
        "see whom it will hit before you confirm, and its victims make their choices privately, all at once.\n\nThe "
        "costs and points of the expansion's cards, and its start layouts, are our own stand-ins.",
        picture="expansion",
    ),
)
