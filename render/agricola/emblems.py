"""The sign on each card's face: what the card is first about, so that the cards of a hand don't all look alike."""

from engine.agricola.view import CardView

_BY_SIGN = {
    "animals": "animal-pen barn",
    "begging": "mendicant yeoman-farmer",
    "boar": "brush-maker swineherd",
    "build": "animal-yard carpenter clay-roof head-of-the-family house-goat hut-builder maid master-builder "
    "pastor patio plough-driver porch sauna stone-house-extension stonecutter thatcher",
    "cattle": "cattle-collar cattle-market cattle-whisperer",
    "clay": "baking-tray ceramics-stall chiefs-daughter clay-deliveryman clay-firer clay-mixer clay-seller "
    "clay-supports clogs potter pottery",
    "clear-gravel": "gravel-pit natural-gas strip-mine topiary wild-oats",
    "extension": "farm-extension moor-enclosures surveyors-map",
    "field": "deep-plough fallow-fields wild-fields",
    "forest": "bog-forest edge-of-the-forest forest-swamp home-wood land-parcel reforestation thicket tree-nursery",
    "grass": "arid-field fallow-land no-till-farming",
    "moor": "nature-reserve peat-cutting-expedition swamp",
    "slash-and-burn": "moor-fire natures-fertilizer peat-burn-off",
    "tombstone": "family-burial-plot",
    "trough": "horse-trough",
    "urn": "moor-archaeology",
    "fell-trees": "clear-felling hedge-maze landscaper",
    "fences": "drinking-trough farmer hedge-keeper manger mini-pasture shepherds-pipe special-pasture stablehand",
    "fishing": "canoe fisherman fishing-rod hot-springs pond raft river",
    "food": "carp-pond ceramics dancer dovecote fruit-tree merchant resource-store well witch-woman",
    "fuel": "chiefs-brother chiefs-dog fuel-trader furnace groundskeeper heating-stove peat-charcoal-kiln "
    "philanthropist village-church",
    "grain": "bread-seller conjurer corn-scoop greengrocer master-brewer sack-cart seasonal-worker windmill",
    "horse": "cowboy horse-market horse-salesman riding-stables wild-horses",
    "infirmary": "nurse nursemaid",
    "major": "baker bakers-oven charcoal-burner chimney-flue cook gypsys-crock master-baker meat-seller "
    "millstone rabbit-hutch simple-fireplace wood-fired-oven",
    "occupation": "writing-desk",
    "plough": "field fish-hatcher plough-maker riding-plough turnwrest-plough",
    "reed": "basket-stall basketmaker basketmakers-workshop grocer reed-collector reed-pond",
    "renovate": "builders-trowel conservator renovator",
    "sheep": "animal-keeper estate-manager master-shepherd shepherd tenant-farmer",
    "sow": "bean-field butter-churn irrigation-system lettuce-patch lord-of-the-manor peat-ash-fertilizer "
    "peat-fertilizer rocky-fields spindle",
    "stable": "stable stablemaster stockman",
    "stone": "chief half-timbered-house helpful-neighbours mason museum-of-the-moors quarry quarryman "
    "stone-carrier stone-tongs",
    "vegetable": "feed-pellets field-warden hobby-farmer land-agent market-stall potato-dibber spices storyteller "
    "undergardener",
    "wood": "axe basket berry-picker building-material clear-cutter disaster-manager dock-worker "
    "foresters-lodge furniture-stall guildmaster joinery master-forester mushroom-collector plane "
    "private-forest reeve turner wishing-well woodcutter wooden-hut-builder",
}
EMBLEMS = {card: sign for sign, cards in _BY_SIGN.items() for card in cards.split()}


def emblem(card: CardView) -> str:
    """A card that is not listed has the sign of its kind."""
    return EMBLEMS.get(card.key, card.kind)
