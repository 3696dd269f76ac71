"""Our own rulings and stand-ins. After a change, ``python -m scripts.house_rules`` copies them into the manual."""

from collections.abc import Mapping

from engine.values import HouseRules

# By the options that must all be on for them to apply.
GROUPS = {
    (): HouseRules(
        "Every game",
        (
            "A tie is shared. A solo game is one game rather than a series, with a target of 50 points.",
            "You may not pass while a space is open to you. A space whose pile is empty cannot be taken, unless it "
            "also gives something else.",
            "The holder of the starting player token may take the Starting Player space, and so keep the token.",
            "If only some of your newborn animals fit on the farm, you choose which to keep, and may release other "
            "animals to make room.",
            "You may convert goods, such as by cooking, before your turn, while feeding, whenever it would help you "
            "to pay or to house animals, and at any time while others are playing. Nobody waits for you to do so out "
            "of turn. You cannot while an opponent decides whether to buy from you, or once you have fed your family "
            "at the last harvest.",
            "Feeding tells you if young animals will lack room, so that you can cook first. If you are then asked "
            "which to keep, you may still cook grown animals, as long as the same young would have been born.",
            "Baking fills your best ovens first.",
            "Family growth on the five-player space needs a spare room.",
        ),
    ),
    ("cards",): HouseRules(
        "Hand cards",
        (
            "You may use the Starting Player space just to play a minor improvement, and leave the token where it is.",
            "House Goat and Chamberlain are dealt with the basic deck.",
            "When several of your cards react at once, those that ask nothing act first, and you may answer the "
            "others in any order. Harvest effects between players go in turn order.",
            "For a card that asks the same question again and again, you may give a standing answer. When that answer "
            "is not possible, you are asked again if the card may be declined; otherwise the first possible answer "
            "is used.",
            "Cards that work at any time, such as the Builder's Trowel, can be used before your turn, while "
            "feeding and while others are playing.",
            "Gypsy's Crock adds up everything that you cook in one turn, or in one harvest, and its food counts "
            "towards a price.",
            "The Tenant Farmer gives back whichever animals leave you the best score.",
            "If an opponent's Chief lets you play a card for nothing, the game does not wait for you. You can play it "
            "until you next answer a question or take a turn. If a feeding phase has begun meanwhile, the Chief's Dog "
            "still gives its fuel, and anyone who might hold it is asked before they feed.",
            "The Fisherman's fee goes to the owners of the Fishing Rod, Raft and Canoe.",
            "If you have both the Storyteller and the Dancer, you first leave the Storyteller's food, and the Dancer "
            "then tops up what you took.",
            "The Stonecutter's discount applies to the price of the Stone House Extension card itself.",
            "The Stockman's animals arrive once all the stables of an action have been built.",
            "If you have not yet taken the free room that the Master Builder or the Mason offers you, it is built "
            "before scoring.",
            "The Ratcatcher does not count a child born in that round. The person who stays home is whichever one you "
            "have not placed.",
        ),
    ),
    ("interactive",): HouseRules(
        "The Interactive deck",
        (
            "The Punner's and Puppeteer's chances stay open until your next other move, even a queued one. If the game "
            "ends first, you are asked then.",
            "As a round starts, the Rancher acts before anything that was promised, and the Taster last of all. The "
            "Groom and Fence Deliveryman ask with your first turn, or sooner if you have animals to house.",
            "A standing answer to the Taster or to the Wood, Reed or Stone Buyer lapses whenever you have no food in "
            "hand.",
            "The Corn Profiteer works before your own turn and while you feed, and does not count towards a price or "
            "the proposal for feeding. An offer cannot be withdrawn, and only those with 2 food in hand may buy.",
            "The Slaughterhouse pays once for each opponent in a turn, a round's start or a harvest. You feed last "
            "only if you are short of food as feeding begins.",
            "Tolls are paid before the action, so food that lies on the space cannot pay one. The Clay Digger and Clay "
            "Deposit count as taking clay from a space.",
            "Each stack on the Copse is a field for the Fieldsman.",
            "The Drinking Trough's 2 places on the Wildlife Reserve take sheep, boar or cattle.",
            "At the end, the Hide Farmer pays from the food that you have left, and Animal Feed keeps the animals "
            "that score best.",
            "A Layabout who is played during a harvest skips the one after it.",
        ),
    ),
    ("interactive", "moor"): HouseRules(
        "The Interactive deck with the Moor",
        (
            "The Gardener works on only 2 fields, and the Corn Profiteer on only 8 grain. We found these errata in "
            "just one source.",
            "Special actions set off no card that speaks of a space or a person, so Slash and Burn takes no plough "
            "card or Threshing Board. They are never one of the Lasso's two turns or the Taster's early one. They do "
            "not count for the Church Warden, but visits to the Infirmary do.",
            "Horses count for Manure, Animal Feed and the Slaughterhouse. The Cooking Corner, Butcher, Wildlife "
            "Reserve and Animal Dealer do not take them.",
            "A Cookhouse can pay for the Cooking Corner. The Village Church is no Well, and the Black Market cannot "
            "build the Well for the Well Builder. His price holds for Clandestine Work, and the Museum lowers it.",
            "Every space with a tile is used for the Rancher.",
            "A guest counts as a healthy person at home, and never falls sick or dies.",
            "With the Holiday House, whoever is sick in round 14 stays in bed. The Layabout skips heating too.",
            "Spaces that are sown by No-Till Farming are not fields for any card of this deck.",
        ),
    ),
    ("interactive", "expansion"): HouseRules(
        "The Interactive deck with the expansion",
        (
            "Sown water and the Irrigation System are not fields for any card of this deck, and the Porch is no room "
            "for the Planter Box. The Fish Hatcher cannot swap the Punner's or Field Watchman's field.",
            "The Hide Farmer also pays off the Landscaper's loss for unused spaces, but not gravel.",
            "The Fish Trap works when only your water tiles open Fishing, and the Net Fisherman gets no food for them.",
            "The Resource Store and the Traveler's spaces set off this deck's cards as other spaces do, but never the "
            "Spinney. The Seer's early space gives the Outrider nothing.",
            "The Layabout still pays the Chief's Brother, and can be given the Philanthropist's alms.",
            "The Nursemaid's child pays the Midwife, and may use the Farm Steward.",
            "A home that starts as clay takes no rank for the Social Climber, and serves the Farm Steward and Clay Hut "
            "Builder at once. A field under gravel does not count for the Rake.",
            "The Philosopher counts the Village Elder and Church Warden only if they score for you.",
        ),
    ),
    ("interactive", "disasters"): HouseRules(
        "The Interactive deck with Disasters",
        (
            "A Disaster does not count for the Village Elder or set off the Businessman, but may be his further card.",
            "The Fog can lie on the Tavern, Clay Deposit and Clay Digger, which have no neighbours for Plague. Raiders "
            "empty the Clay Digger.",
            "Crop Rot takes from each stack of the Copse and from the Gardener's fields, and Pestilence from the "
            "Wildlife Reserve. Devaluation leaves the Rake, Schnaps Distillery and Milking Hand alone.",
            "Animals that are lost do not pay the Slaughterhouse. Fences that are redrawn do not pay the Shepherd's "
            "Crook or the Fencer.",
            "The Layabout escapes Blizzard and Starvation at the harvest that he skips. Someone who was placed and "
            "then died counts for the Church Warden.",
            "When Fire or Brain Drain takes one of these cards, its fences go back to your stock, the Copse's wood is "
            "lost, and the Holiday House and Layabout hold you back no longer. Playing it again costs all that it did "
            "before, and renews its uses, but not the Corn Profiteer's 8 grain.",
        ),
    ),
    ("complex",): HouseRules(
        "The Complex deck",
        (
            "The Educator's chance stays open until your next other move, and lapses when the game ends.",
            "The Broom draws from the undealt minor improvements of all decks in use, and fewer than 7 if they run "
            "out. A Disaster stays in your hand.",
            "The Serf's seed may be what makes Sow and Bake possible, but the grain that he swaps must be your own.",
            "With 5 people, the Lover does nothing but still counts as an occupation.",
            "The Market Woman gives nothing for vegetables that you harvest, even from a card.",
            "The Foreman's food may be all that lies on a space with a pile. On any other space you must still do the "
            "action. That food counts as part of a pile of food.",
            "The Clay Mixer gives nothing if other goods lie with the clay, and the Fisherman doubles only food.",
            "The Acrobat and Countryman move in turn order, and the space that a person leaves stays taken.",
            "If a deadline passes, you decline any offer from these cards that can be declined.",
            "The Slaughterman pays once for each opponent in a turn, a round's start or a harvest. You feed last only "
            "if you are short of food as feeding begins.",
            "The Smallholder's extra crop and the Wood Carver's saving are always taken, the saving at the first "
            "chance in each round.",
            "With the Sawhorse, the Hedge Keeper's free fences are the last that you build.",
            "The Fence Overseer may fence a stable off from the pasture that it stands in.",
            "If you cook an animal in order to pay for something, Pelts and the Basin Maker ask once you have paid. "
            "They also ask, despite a standing yes, if your family could otherwise go hungry or cold.",
            "The Sawhorse and Wood Carver also apply to a stable that another card lets you buy.",
            "The Organic Farmer scores the best arrangement of your animals. Boar that both the Tanner and the Brush "
            "Maker have counted are shared between them for the best total.",
        ),
    ),
    ("complex", "moor"): HouseRules(
        "The Complex deck with the Moor",
        (
            "Horses are animals for every card of this deck, and may be the kind that you lack for the Horse card, "
            "which is no horse itself. Without a horse you lose the Constable's points.",
            "Special actions set off no card that speaks of a space or a person. Fell Trees does count for the "
            "Resource Seller, and the Black Market cannot build the Manufacturer's workshops.",
            "A major improvement that pays for the Bakehouse, Sawmill or this deck's Cooking Hearth goes on top of "
            "its stack. That Cooking Hearth can pay for a Cookhouse, and then leaves the game.",
            "Discounts apply on the Black Market and to Clandestine Work, but the Travelling Salesman does not.",
            "The Wood Carver never saves wood that is paid as fuel, and wood on a card is never fuel. At the end, each "
            "wood counts for the Sawmill or for the Peat-charcoal Kiln, not both.",
            "The Infirmary is no family growth space for the Clapper or Sleeping Corner. A sick person does not lose "
            "you the Constable's points, and cannot move on with the Acrobat or Countryman.",
            "The Forest Pasture and the Forester's wood are not forests.",
            "The Reed Hut needs no heat. Its lodger never falls sick, and counts as being at home for special actions.",
        ),
    ),
    ("complex", "expansion"): HouseRules(
        "The Complex deck with the expansion",
        (
            "The Porch is a room for the Wooden Strongbox, Mansion and House Steward, but not for the Wet Nurse, "
            "Animal Tamer or Pelts. The Chief's Dog keeps the Animal Tamer's animals out of the house.",
            "The Barn is no pasture for the Organic Farmer or Smallholder, who also ignores a field under gravel. The "
            "Duck Pond and Swan Lake are not water.",
            "The Nursemaid's child can be adopted, and the Farmer's Daughter pays for each child. A room that comes "
            "only at scoring brings the Wet Nurse no child. The Nurse gets the Clay Pit's clay at the Infirmary.",
            "The Mayor counts the Bakehouse, Sawmill and this deck's Cooking Hearth only with the Moor. The "
            "Philosopher counts the Constable and House Steward only if their owner scores them.",
            "A Disaster may be the minor improvement that the Broom, Scholar or Travelling Salesman lets you play.",
            "Any gravel, or an unplayed Disaster, loses you the Constable's points unless the Yeoman Farmer makes it "
            "good.",
            "Liquid Manure and the Clapper add to the Fish Hatcher's food, and the Smallholder does not. None of "
            "them adds to the Irrigation System.",
            "Death, Plague and Starvation ignore the lodger. Drought and Forest Fire spare the wood that the Wood "
            "Distributor has moved, and Raiders take it. Raiders leave the Foreman's food.",
            "Crop Rot reaches every stack on a card, and Rocky Soil none. Pestilence reaches the Forest Pasture and "
            "the Animal Tamer's animals, but not the Veterinarian's bag. Famine spares the food on Pelts.",
            "Nobody may move into the Fog or share a space under it, but the Wood Distributor and Foreman may put "
            "goods there. For the Plague, a person who has moved on is on the new space.",
            "A card that Fire or Brain Drain takes loses its offers and all that is on it or counted for it, but each "
            "field on it gives you 1 of its grain or vegetables. Children stay, and what paid for it does not return.",
            "Fences that are redrawn after a Disaster set off no card, and the Sawhorse counts those then standing. "
            "Housing Crisis and Devaluation change none of this deck's bonus points.",
            "If you lose a room, Pelts score no more than the rooms that are left.",
        ),
    ),
    ("draft",): HouseRules(
        "The card draft",
        (
            "Each pick is one occupation and one minor improvement, and packs pass to the next seat. The start cards "
            "and the starting player are known before the first pick. A solo game deals 10 and keeps 7.",
            "A pack of 7 is made up like a hand. A pack of 10 has 3 more occupations from the basic deck, and 3 more "
            "minor improvements from the Moor's deck if that is in use, or else from the basic deck.",
            "Cards that nobody keeps leave the game face down, and no card can draw them.",
            "Disasters are never passed. Each player keeps 1 of 2 before the first pick, and the seventh pick is then "
            "an occupation alone.",
            "If a deadline passes, the pick is made for you: the card with the most printed points, and among equals "
            "the one with the fewest prerequisites, then the cheapest, then the first in the pack.",
        ),
    ),
    ("moor",): HouseRules(
        "The Moor",
        (
            "The nine start layouts are our own stand-ins.",
            "Horses, fuel and tiles never run out.",
            "Wood is never turned into fuel, but may stand in for it whenever fuel is paid.",
            "To take a special action you need a healthy adult at home. It does not count as a person's action for "
            "cards that react to those.",
            "Sick people eat and need a room. They are placed before your healthy people, and are cured on reaching "
            "the Infirmary.",
            "A Fireplace or Cooking Hearth that is handed back goes on top of its stack.",
            "A Cookhouse counts as a Cooking Hearth. The Furnace and the Heating Stove do not count as ovens.",
            "Fences may run along forests and moors.",
            "A horse that cannot be housed or cooked runs away.",
            "At the end, each wood counts either for the Joinery or as fuel for the Peat-charcoal Kiln, whichever "
            "scores more with all your cards counted.",
            "In a solo game the special action cards come up in shuffled order, and one that you do not use is lost. "
            "The target is 65 points, or 72 with hand cards.",
        ),
    ),
    ("moor-minors",): HouseRules(
        "The Moor's minor improvements",
        (
            "Both of the Moor's decks are shuffled together. In the family game a hand is 7 of them, the Black Market "
            "can play them, and the solo target is 70 points.",
            "In the card game a hand has 4 of them. With the expansion it has 3, and 2 of the expansion's.",
            "A guest is placed after your healthy family, and until then is a person at home for special actions. It "
            "is not family, so it needs no room or food, scores nothing, and is never sick, kept home or lost.",
            "Wood may stand in for fuel that a card asks you to pay, but not for fuel that it only counts, and not to "
            "buy wood from the Peat Boat. Goods that a card needs you to hold cannot go to pay for it.",
            "A pile counts as large as it was when your person came, even if you leave wood behind.",
            "For heating, the Peat Hut adds a room before any saving or limit. The Built-in Oven does not stop a "
            "Blizzard's 2 fuel, and the Spinning Mill's saving comes last.",
            "The Peat Hut is a room only for having children and for heating. Swapping it for a room counts as the "
            "renovation that a space or the Hay Wagon asks for, but not for the Builder's Trowel.",
            "An opponent's animal stands in the Night Pasture only if it fits nowhere else. Its owner chooses the kind "
            "before breeding, and it is theirs for everything else. Their young may go there, and then count towards "
            "the pairs of the card's owner.",
            "Horses that lie down for the Bog Pony are the first to be cooked, lost or lodged. Half a point that is "
            "left over is dropped, but any horse avoids the −1 for having none.",
            "Peat Moss needs exactly 1 moor, and Administration counts itself among the 4 minor improvements in hand. "
            "With three players the Stone Quarry has 3 uses. The whole Village Shop is our own stand-in.",
            "The Hardware Store, Winter Storehouse, Village Shop and Bog Pony count towards a price. The proposal for "
            "feeding uses them only if nothing else will do, or for food at the last harvest.",
            "The Open Grill, Built-in Oven, Living History Museum, Horse Butcher and Church are not major "
            "improvements, Fireplaces, Cooking Hearths or ovens. The Open Grill is a baking improvement.",
            "The Grain Distillery, Malthouse and Chimney Hood do not bake. Any animal that is turned into food counts "
            "for the Leather Saddle and Oak Bark, even on an opponent's Butcher's Block.",
            "Discounts apply when the Register of Craftsmen, Hay Wagon, Hearth Brush or Pastoral Letter lets you "
            "build, but the Merchant does not repeat it.",
            "At the end, the Grain Distillery and Administration spend whatever gives you the best score.",
            "The Forest Path's lost point stays with whoever was passed it last, even if they discard it.",
        ),
    ),
    ("moor-minors", "expansion", "cards"): HouseRules(
        "The Moor's minor improvements, with the expansion",
        (
            "Taps and the Agricultural Implement allow Clear Gravel, and it sets off the Sowing Machine. The Tool Shed "
            "and Peat-Cutting Rights do not allow it.",
            "For the Hard Worker, the Tool Shed's two actions are one. A card that Taps, the Agricultural Implement or "
            "Peat-Cutting Rights let you take can be his first, and cannot be taken after he has worked twice.",
            "A fogged Infirmary gives nothing for Healing Clay or the Peat Bath, and nor does the Witch Woman's cure. "
            "The Fog never stops an action that a card gives you.",
            "When Fire takes one of these cards, a guest stays, lying horses stand up, everyone's animals leave the "
            "Night Pasture, and nobody is lost with the Peat Hut. A major improvement that paid for the card does not "
            "come back, and a card that is played again starts afresh.",
        ),
    ),
    ("moor", "moor-minors"): HouseRules(
        "The Moor's minor improvements and the land",
        (
            "A stack has two tiles at most. Only Fell Trees works on it, and a covered moor counts for nothing. "
            "A forest on a forest is 2 forests, for the Forester's Lodge too, but 1 forest space.",
            "A field that a card makes must lie beside another, as a ploughed one must. Wild Fields are the exception, "
            "and only the Cattle Collar's field counts as ploughed.",
            "The Cattle Collar's field follows one that you plough on the space, but the Deep Plough also works if you "
            "only sow there. They can be used together, and with other ploughs.",
            "A tile that a card offers at the start of a round is lost unless you place it then.",
            "Farm Extension and Moor Enclosures each enlarge your farm once, even if you play them again.",
            "Special Pasture and Nature Reserve take fences from your stock, and count as building fences. Until it "
            "is cleared, a reserve is no pasture, and does not let a new pasture lie beside it.",
            "Goods that a card would leave on a reserve as you clear it are yours at once.",
            "The space of the Horse Trough, and those sown by No-Till Farming, count as unused. The Land Parcel's "
            "points come on top of what unused spaces cost.",
            "Cards that enlarge pastures and stables do nothing for Home Wood or the Horse Trough.",
        ),
    ),
    ("moor-minors", "cards", "expansion"): HouseRules(
        "The land of the Moor's minor improvements, with the expansion",
        (
            "A field under gravel keeps the food of Fallow Fields, and Wild Fields may not touch it. Other cards of "
            "the Moor do not count it as a field.",
            "The Landscaper and the Hedge Maze count a stack once, by its top tile. They count a tombstone or a dig "
            "as a card's tile.",
            "The Fish Hatcher may make water of the Cattle Collar's field, but not of one that another of the Moor's "
            "cards makes, nor of one that has been sown.",
            "For the River, a space touches each side of the farmyard on which it has no neighbour.",
        ),
    ),
    ("moor-minors", "disasters"): HouseRules(
        "The land of the Moor's minor improvements, with Disasters",
        (
            "A Disaster that wrecks a space takes a whole stack and any goods that wait there. The fences of a "
            "reserve or a dig go back to your stock. An added space stays part of your farm.",
            "For a Mudslide, an edge space is one that has a side with no neighbour, so added spaces can shelter "
            "others.",
            "Crop Rot hits the crops of No-Till Farming, and Rocky Soil does not. Famine, Vermin and Raiders spare "
            "goods that wait on your spaces.",
            "When Fire takes a card, the forests, moors, fields, fences and spaces that it gave you stay. You lose "
            "its markers, the goods that it left on spaces, and the tiles that it has yet to offer. Of each unused "
            "space that was sown, you keep 1 crop.",
        ),
    ),
    ("moor", "expansion"): HouseRules(
        "The expansion with the Moor",
        (
            "The 18 new start layouts are our own stand-ins, and all are used at every player count.",
            "Clear Gravel is an action of its own, so it earns no bonus from the Peat-charcoal Kiln or the Forester's "
            "Lodge.",
            "A player with a water tile may go Fishing when its pile is empty.",
        ),
    ),
    ("cards", "expansion"): HouseRules(
        "The expansion's cards",
        (
            "The costs, points, prerequisites and player counts of the expansion's cards are our own stand-ins, and "
            "are not playtested.",
            "Up to 3 of your occupations and 3 of your minor improvements come from the expansion.",
            "The card Llama, Llama, Duck is never dealt. In a solo game, cards that need an opponent are not dealt "
            "either.",
            "A card that places tiles cannot be played unless you have room for them. Rocky Fields and Wild Oats are "
            "the exceptions.",
            "A field under gravel cannot be sown and does not score, until the gravel is cleared. Goods that lie on "
            "gravel never score.",
            "The Traveler's deck is made of the action spaces that are used only with other numbers of players.",
            "The Seer first acts at the start of the round after it is played.",
            "The only improvements that the Hedge Maze scores for are those with a tile of their own on the farm, "
            "such as the Barn.",
            "The Irrigation System gets its crop from the general supply, 1 of the kind sown for each field sown "
            "beside it. You choose which crop to take from it. It is not a field, but the crops on it score as if "
            "they were sown, and Crop Rot spares them.",
            "A good that you win from the Wishing Well is not replaced.",
            "The starting player must pay the Chief's Brother if they can: with food, fuel or wood, or if they have "
            "none, by converting goods as they could at any time. Nobody begs on that account.",
            "The Hard Worker pays a special action card's fee once, even when taking two actions from it.",
            "Wood cannot stand in for the fuel that you give the Fuel Trader. When you pay another player wood in "
            "place of fuel, they receive fuel.",
        ),
    ),
    ("disasters",): HouseRules(
        "Disasters",
        (
            "A Disaster costs nothing to play, and also hits the player who plays it. Victims who have less than it "
            "takes lose what they have, and may not convert goods in response.",
            "Nobody is waited for to cook before Pestilence. Instead, if you had a card that cooks, then until you "
            "next feed your family you may cook as if you had done so first. As Pestilence would take from whatever "
            "was left, that means cooking the whole herd.",
            "When you lose a sown field, on the farm or on a card, you keep 1 of the crops on it.",
            "A field under gravel survives when more gravel replaces that gravel, but not when water does.",
            "A Mudslide must take two spaces without gravel. If you have no such pair, it takes a pair with as "
            "little gravel as possible.",
            "When you lose a space of a pasture, the rest is fenced again at no cost, with fences from your stock if "
            "need be. You may not give up a space if that would take more than all 15, unless every choice would.",
            "You never lose your last room, and only Drought removes water.",
            "When you lose a card's tile, you also lose the tile's effects and the goods on it. You keep the card and "
            "its printed points.",
            "When Fire or Brain Drain takes a card out of play, you lose its effects, its tile, its action space and "
            "any goods that it has yet to deliver. You keep the goods and points that it has already given you, any "
            "water or gravel that it placed, and whatever is sown on the farm.",
            "The Disaster Manager does not protect the action board, and does not protect you from your own Disaster. "
            "You are asked about it only when you have something to lose.",
            "Starvation applies to every later harvest, and the Fog stays for the rest of the game.",
            "Death strikes only after the rest of the action in which it is played.",
            "Plague spreads to neighbouring action spaces. Which spaces are neighbours follows our own map of the "
            "action board.",
        ),
    ),
}


def house_rules(options: Mapping[str, str] | None) -> list[str]:
    """Those that apply to a game with these resolved options, or with None all."""
    return [
        rule
        for needed, group in GROUPS.items()
        if options is None or all(options[key] not in ("false", "none") for key in needed)
        for rule in group.rules
    ]
