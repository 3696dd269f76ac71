"""The sign on each card's face: what the card is first about, so that the cards of a hand don't all look alike."""

from engine.agricola.view import CardView

_BY_SIGN = {
    "animals": "animal-pen barn cattle-stall ecological-niche large-livestock-market livestock-market night-pasture "
    "stock-breeding-prize",
    "begging": "mendicant yeoman-farmer",
    "boar": "brush-maker swineherd",
    "build": "animal-yard carpenter clay-roof farmhands-quarters hay-wagon head-of-the-family house-goat hut-builder "
    "maid master-builder pastor patio peat-hut peat-moss plough-driver porch sauna stone-house-extension stonecutter "
    "thatcher village-hall",
    "cattle": "butchers-block cattle-collar cattle-market cattle-whisperer leather-saddle",
    "clay": "baking-tray ceramics-stall chiefs-daughter clay-deliveryman clay-firer clay-mixer clay-seller "
    "clay-supports clogs loam potter pottery river-clay",
    "clear-gravel": "gravel-pit natural-gas strip-mine topiary wild-oats",
    "extension": "farm-extension moor-enclosures surveyors-map",
    "fell-trees": "alder-swamp clear-felling hedge-maze landscaper timber-mill",
    "fences": "drinking-trough farmer hedge-keeper manger mini-pasture shepherds-pipe special-pasture stablehand",
    "field": "deep-plough fallow-fields wild-fields",
    "fishing": "barge canoe fish-smokehouse fisherman fishing-rod flatboat hot-springs peat-barge peat-boat pond "
    "raft river riverside-woods",
    "food": "carp-pond ceramics dancer dovecote fruit-tree loan merchant pheromones resource-store routine-work well "
    "winter-storehouse witch-woman",
    "forest": "bog-forest edge-of-the-forest fire-brigade forest-hut forest-path forest-swamp home-wood land-parcel "
    "reforestation thicket tree-nursery wild-harvest",
    "fuel": "built-in-oven chiefs-brother chiefs-dog coal-seam drying-field firewood fuel-storage fuel-trader "
    "furnace groundskeeper hearth-brush heating-stove oven-damper peat-charcoal-kiln peat-iron peat-pellets "
    "peat-sled philanthropist village-church",
    "grain": "bread-seller conjurer corn-scoop farm-cart grain-distillery greengrocer malthouse master-brewer "
    "sack-cart seasonal-worker windmill",
    "grass": "arid-field fallow-land lawn-turf no-till-farming",
    "growth": "birthing-house forest-kindergarten wedding-coach",
    "horse": "bog-pony cowboy draughthorses horse-butcher horse-market horse-salesman nosebag ploughhorse-market "
    "pot-roast-recipe riding-stables wild-horses",
    "infirmary": "healing-clay nurse nursemaid peat-bath",
    "major": "baker bakers-oven charcoal-burner chimney-flue chimney-hood cook gypsys-crock master-baker meat-seller "
    "millstone open-grill rabbit-hutch register-of-craftsmen simple-fireplace wood-fired-oven",
    "moor": "bog-body living-history-museum nature-reserve peat-cutting-expedition peat-cutting-rights swamp",
    "occupation": "writing-desk",
    "plough": "agricultural-implement field fish-hatcher plough-maker riding-plough turnwrest-plough",
    "points": "administration chamber-of-commerce church pastoral-letter",
    "reed": "basket-stall basketmaker basketmakers-workshop grocer reed-collector reed-pond willow-bank",
    "renovate": "builders-trowel conservator renovator",
    "resources": "advance-payment basic-supplies co-operative-store hardware-store household-inventory "
    "out-on-the-wallaby tinker village-shop wheelbarrow workbench",
    "sheep": "animal-keeper estate-manager master-shepherd shepherd spinning-mill tenant-farmer",
    "slash-and-burn": "moor-fire natures-fertilizer peat-burn-off tool-shed",
    "sow": "bean-field butter-churn irrigation-system lettuce-patch lord-of-the-manor peat-ash-fertilizer "
    "peat-fertilizer rocky-fields sowing-machine spindle",
    "stable": "building-plan stable stablemaster stockman",
    "start": "taps",
    "stone": "chief half-timbered-house helpful-neighbours mason museum-of-the-moors quarry quarryman stone-carrier "
    "stone-quarry stone-tongs stone-wagon",
    "tombstone": "family-burial-plot",
    "trough": "horse-trough",
    "urn": "moor-archaeology",
    "vegetable": "feed-pellets field-warden hobby-farmer land-agent market-stall potato-dibber spices storyteller "
    "undergardener",
    "wood": "axe basket berry-picker building-material clear-cutter disaster-manager dock-worker foresters-lodge "
    "furniture-stall guildmaster joinery master-forester moor-birch-tree mushroom-collector oak-bark plane "
    "private-forest reeve turner wishing-well woodcutter wooden-hut-builder",
}
_COMPLEX = {
    "animals": "animal-handler veterinarian animal-trainer animal-tamer animal-breeder organic-farmer pelts",
    "boar": "boar-breeding pig-whisperer forest-pasture basin-maker",
    "build": "clay-hut-extension frame-builder wooden-strongbox house-steward",
    "cattle": "milking-stool tanner cattle-breeder",
    "clay": "clay-pit clay-worker tinsmith",
    "fences": "sawhorse fence-overseer",
    "fishing": "duck-pond swan-lake landing-net",
    "food": "beehive foreman spit-roast slaughterman",
    "grain": "corn-sheaf granary seed-seller brewery magician flail acreage",
    "growth": "sleeping-corner lover wet-nurse adoptive-parents reed-hut",
    "horse": "minor-horse",
    "major": "manufacturer bakehouse minor-hearth bread-paddle travelling-salesman",
    "occupation": "bookshelf",
    "plough": "swing-plough crooked-plough yoke ox-team ploughman acrobat",
    "points": "constable",
    "reed": "brushwood-roof brushwood-collector",
    "renovate": "stone-breaker",
    "resources": "storehouse-clerk resource-seller storehouse-keeper pieceworker",
    "sheep": "shepherd-boy weaver sheep-farmer loom",
    "sow": "liquid-manure smallholder serf clapper countryman",
    "stone": "stone-exchange stone-cart mansion",
    "vegetable": "herb-garden greenhouse turnip-field market-woman schnaps-distiller",
    "wood": "lumber wood-deliveryman wood-distributor wood-carver sawmill forester",
}
_INTERACTIVE = {
    "animals": "animal-dealer animal-feed butcher lasso slaughterhouse wildlife-reserve",
    "begging": "layabout",
    "boar": "pig-breeder pig-catcher",
    "build": "bricklayer straw-thatched-roof wooden-hut-extension",
    "cattle": "cowherd milking-hand milking-shed",
    "clay": "clay-deposit clay-digger clay-hut-builder",
    "fences": "fence-builder fence-deliveryman fencer",
    "field": "rake",
    "fishing": "fish-trap net-fisherman",
    "food": "alms chicken-coop flagon goose-pond juggler manservant strawberry-patch tavern village-well water-carrier",
    "forest": "copse",
    "grain": "corn-profiteer grain-cart hand-mill harvest-helper outrider street-musician sycophant "
    "threshing-board water-mill",
    "grass": "hide-farmer rancher",
    "growth": "farm-steward guest midwife",
    "major": "bakers-kitchen cooking-corner",
    "occupation": "puppeteer",
    "plough": "field-watchman harrow moldboard-plough punner",
    "points": "church-warden clay-path holiday-house paved-road village-elder wooden-path",
    "reed": "ladder reed-buyer reed-exchange",
    "renovate": "clay-plasterer social-climber",
    "sheep": "sheep-whisperer shepherds-crook",
    "sow": "corn-storehouse field-worker fieldsman manure planter-box",
    "stable": "groom",
    "start": "businessman taster",
    "stone": "stone-buyer stone-carver well-builder wooden-crane",
    "vegetable": "gardener market-crier schnaps-distillery weekly-market",
    "wood": "cabinetmaker spinney wood-buyer wood-cart wood-collector",
}
_DECKS = (_BY_SIGN, _COMPLEX, _INTERACTIVE)
EMBLEMS = {card: sign for deck in _DECKS for sign, cards in deck.items() for card in cards.split()}


def emblem(card: CardView) -> str:
    """A card that is not listed has the sign of its kind."""
    return EMBLEMS.get(card.key, card.kind)
