"""What players are told: the options, how to play, and our house rules."""

from collections.abc import Mapping

from msgspec.structs import replace

from engine.values import Choice, Option, Preset, Topic


def switch(key: str, label: str, on: tuple[str, str], off: tuple[str, str]) -> Option:
    """An option that is off unless asked for, as every new one must be. ``on`` and ``off`` are a label and a note."""
    return Option(key, label, (Choice("false", *off), Choice("true", *on)))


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
    ),
    switch(
        "disasters", "Disasters", ("With Disasters", "Each hand holds one that hits everybody"), ("No Disasters", "")
    ),
)
"""The only options that are on when left out. Commands and records rely on it."""

OPTIONS = tuple(map(_on_by_default, _PARTS))


def _preset(key: str, name: str, note: str, *on: str) -> Preset:
    options = {option.key: "false" for option in _PARTS} | dict.fromkeys(on, "true")
    return Preset(name, note, options, key)


PRESETS = (
    _preset("first game", "First game", "The family game: no hand cards, and everything in the open."),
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
        "clay for a Fireplace, so that you can cook animals.",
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
    ),
    Topic(
        "Harvest",
        "1. Take a crop from each sown field.\n2. Feed each person 2 food (3 solo), or 1 for a child born this round. "
        "Grain and vegetables are worth 1 food raw; animals need a cooker. Each missing food is a begging card, worth "
        "−3.\n3. Each kind of animal that you have two of bears one young, if it fits. It is too late to cook by "
        "then.\n\nEveryone feeds at the same time. Accept the proposal, or convert goods your own way first.",
    ),
    Topic(
        "Scoring",
        "An empty farm lacks nearly everything, so everyone starts below zero.\n\n"
        "These score 1/2/3/4 points from the amounts shown, and −1 below them:\nFields 2/3/4/5\nPastures 1/2/3/4\n"
        "Grain 1/4/6/8\nVegetables 1/2/3/4\nSheep 1/4/6/8\nBoar 1/3/5/7\nCattle 1/2/4/6\n\nEach person scores 3, each "
        "clay room 1, stone room 2 and fenced stable 1. Each unused space costs 1 and each begging card 3. Cards add "
        "their printed and bonus points. A tie is shared. Alone, aim for 50; with the Moor 65, or 72 with hand cards.",
    ),
    Topic(
        "Hand cards",
        "In the card game you hold 7 occupations and 7 minor improvements that nobody else sees. They do nothing until "
        "played, through the spaces that name them. You pay a card's cost, but only need to have its prerequisite. A "
        "travelling card acts once and passes to the next player's hand. Major improvements lie open for anyone to "
        "build.",
    ),
    Topic(
        "Farmers of the Moor",
        "Forests and moors cover much of your farm. Instead of placing a person you may take a **special action** "
        "card, as long as a healthy person is at home. The first player to take a card pays nothing; one other may "
        "take it after them for 2 food.\n\nAt each harvest you **heat** your home: 1 fuel a room, 1 less for clay and "
        "2 less for stone. Wood may stand in for fuel. Each missing fuel makes one person sick, who can only go to the "
        "Infirmary next round, and scores 1 instead of 3 at the end.\n\n**Horses** score 1 each, or −1 for none. Major "
        "improvements lie in stacks, and only the top one can be built.",
    ),
    Topic(
        "Improved Farming & Disasters",
        "**Gravel** blocks a space and costs 1 point. Any special card that clears land can clear gravel instead, and "
        "you get what lay on it. Each **water** tile gives 1 more food at Fishing. With the Moor, the highest start "
        "card begins.\n\nA **Disaster** is played in place of a minor improvement and hits everyone, you included. It "
        "scores 1 point if played and −1 if not. Nobody may cook or trade in response. You see whom it will hit "
        "before you confirm, and its victims make their choices privately, all at once.\n\nThe costs and points of the "
        "expansion's cards, and its start layouts, are our own stand-ins.",
    ),
)

_HOUSE_RULES = {
    (): (
        "A tie is shared. A solo game is a single game, with a target of 50 points.",
        "You may not pass while a space is open to you, and an empty pile cannot be taken unless it gives something "
        "else.",
        "The holder of the starting player token may take that space and keep it.",
        "If only some of the young fit, you choose which, and may release other animals for them.",
        "Conversions are offered before your turn, while feeding, and whenever they help to pay or to house animals. "
        "Baking fills your best ovens first.",
        "Family growth on the five-player space needs a spare room.",
    ),
    ("cards",): (
        "You may play a minor improvement on Starting Player and leave the token.",
        "House Goat and Chamberlain are dealt with the basic deck.",
        "When several of your cards react at once, those that ask nothing act first, and you may answer the others in "
        "any order. Harvest effects between players go in turn order.",
        "A standing answer that is not open gives way to the first that is, unless the card may be declined.",
        "Cards that work at any time, such as the Builder's Trowel, are offered before your turn and while feeding.",
        "Gypsy's Crock counts all that you cook in one turn or harvest together. Tenant Farmer gives back whichever "
        "animals leave the best score.",
        "A card that an opponent's Chief makes free can be played until your next other move; nobody waits for it.",
        "The Fisherman's fee goes to the cards' owners. The Dancer tops up what you keep after the Storyteller. The "
        "Stonecutter's discount applies to the Stone House Extension's own price.",
        "The Stockman's animals arrive once all of an action's stables are built. A room that the Master Builder or "
        "Mason still owes you is built before scoring.",
        "The Ratcatcher does not count a child born in that round. Whoever you have not placed is the one kept home.",
    ),
    ("moor",): (
        "The nine start layouts are our own stand-ins. Horses, fuel and tiles never run out.",
        "Wood is never turned into fuel, but may stand in for it whenever fuel is paid.",
        "A special action needs a healthy adult at home, and is not a person's action.",
        "Sick people eat and need a room. They are cured on reaching the Infirmary, and go there before the healthy.",
        "A cooker that is handed back goes on top of its stack. A Cookhouse counts as a Cooking Hearth; the Furnace "
        "and Heating Stove are not ovens.",
        "Fences may run along forests and moors. A horse that cannot be housed or cooked runs away.",
        "Wood counts for the Joinery or the Kiln at the end, whichever scores more.",
        "Solo, the special cards are shuffled and an unused one is lost. The target is 65, or 72 with hand cards.",
    ),
    ("moor", "cards"): ("The Moor's own minor improvements are not included; hands come from the other decks.",),
    ("moor", "expansion"): (
        "The 18 new start layouts are our own stand-ins, and all are used at every player count.",
        "Clear Gravel is an action of its own, with no bonus from the Kiln or the Lodge.",
        "A player with a water tile may go Fishing when its pile is empty.",
    ),
    ("cards", "expansion"): (
        "The costs, points, prerequisites and player counts of the expansion's cards are our own stand-ins, and are "
        "not playtested.",
        "Up to 3 of your occupations and 3 of your minor improvements come from the expansion. Llama, Llama, Duck is "
        "never dealt, and solo nor are the cards that need an opponent.",
        "A card that places tiles cannot be played without room for them, except Rocky Fields and Wild Oats.",
        "Gravel on a field stops it being sown or scored until it is cleared. Goods on gravel never score.",
        "The Traveler's deck is the action spaces of the other player counts; the Seer starts with the next round.",
        "The Hedge Maze counts cards' own tiles as improvements. A good won from the Wishing Well is not replaced.",
        "The Hard Worker pays one fee. The Fuel Trader takes no wood for fuel. Wood given to a player as fuel arrives "
        "as fuel.",
    ),
    ("disasters",): (
        "A Disaster is free and hits its player too. Victims lose what they can, and may not convert in response.",
        "A lost field saves 1 crop. Fences close up round a lost space for nothing, and you may not choose one that "
        "needs more fences unless all do. You never lose your last room, and only Drought removes water.",
        "A card's lost tile takes its effects and goods along; the card and its printed points stay.",
        "A card returned by Fire or Brain Drain takes its effects, tile, action space and promised goods along. Goods "
        "received, points earned, water, gravel and whatever is sown on the farm stay.",
        "The Disaster Manager does not protect the action board, or against your own Disaster, and is asked only "
        "when there is something to lose.",
        "Starvation lasts for every later harvest. Death comes after the rest of the action. The Fog lasts all game.",
        "The map of the action board that Plague uses is our own.",
    ),
}


def house_rules(options: Mapping[str, str] | None) -> list[str]:
    return [
        rule
        for needed, rules in _HOUSE_RULES.items()
        if options is None or all(options[key] == "true" for key in needed)
        for rule in rules
    ]
