"""Cards about playing other cards."""

from engine.agricola.basics.goods import RESOURCES, Goods, plus
from engine.agricola.cards.basic.deck import minor, occupation
from engine.agricola.cards.patterns import as_minors
from engine.agricola.core.card import CARDS, Hook, Me, Need, TradeIn, occupations, owned
from engine.agricola.core.queries import ADVANCE, COST, Purchase
from engine.agricola.core.triggers import ACTED, PLAYED, Deed
from engine.agricola.state import Step
from engine.agricola.steps.card_play import play
from engine.agricola.steps.menus import may
from engine.agricola.steps.supply import gain


def _cheaper_oven(me: Me, costs: list[Goods], purchase: Purchase) -> list[Goods]:
    if purchase.key not in ("clay-oven", "stone-oven", "wood-fired-oven"):
        return costs
    return [plus(cost, {good: 1}, -1) for cost in costs for good in RESOURCES]


minor(
    "Baking Tray",
    "You may build the Clay Oven or Stone Oven as a minor improvement. They and the Wood-fired Oven cost 1 building "
    "resource less, of your choice.",
    as_minors(lambda me, major: major in ("clay-oven", "stone-oven")),
    COST.own(_cheaper_oven),
)
minor(
    "Ceramics",
    "Get 2 food now. The Pottery costs you nothing, and you may build it as a minor improvement.",
    as_minors(lambda me, major: major == "pottery"),
    COST.own(lambda me, costs, purchase: [{}] if purchase.key == "pottery" else costs),
    needs=(Need("an oven", lambda me: owned(me.player, "oven")),),
    on_play=gain(food=2),
)


def _again(title: str, *actions: str, food: int, or_by: str = "") -> Hook:
    """After such an action of a space, or of the card ``or_by``, the same again for a fee."""

    def react(me: Me, deed: Deed) -> Step | None:
        return may(title, play(deed.key, food=food)) if deed.card in ("", or_by) and deed.key in actions else None

    return ACTED.own(react)


minor(
    "Writing Desk",
    "After playing an occupation on a space, you may play a second for 2 food.",
    _again("Play a second occupation for 2 food?", "occupation", food=2),
)
occupation(
    "Merchant",
    "After an improvement action on a space, you may pay 1 food to take that action once more.",
    _again("Pay 1 food for another improvement?", "minor", "major-or-minor", food=1, or_by="scholar"),
)
occupation(
    "Patron",
    "Get 2 food for each later occupation that you play, before paying for it.",
    ADVANCE.own(lambda me, given, card: {**given, me.card: {"food": 2}} if CARDS[card].kind == "occupation" else given),
)
occupation("Academic", "This counts as 2 occupations for prerequisites, the Tutor and the Reeve.", weight=2)

_GUILDS = {
    "joinery": ("wood", 4),
    "cabinetmaker": ("wood", 4),
    "pottery": ("clay", 4),
    "potter": ("clay", 4),
    "basketmakers-workshop": ("reed", 3),
    "basketmaker": ("reed", 3),
}


def _back_dues(me: Me) -> Step:
    crafts = ["joinery" if card == "sawmill" else card for card in me.player.cards]
    goods = [_GUILDS[card][0] for card in crafts if card in _GUILDS]
    return gain({good: 2 * goods.count(good) for good in goods})


occupation(
    "Guildmaster",
    "Get 4 wood with the Joinery or Cabinetmaker, 4 clay with the Pottery or Potter, and 3 reed with the "
    "Basketmaker's Workshop or Basketmaker. For each that you already have, get 2 of its resource now.",
    PLAYED.own(lambda me, deed: gain(dict([_GUILDS[deed.key]])) if deed.key in _GUILDS else None),
    on_play=_back_dues,
)


def _someone_is_unschooled(me: Me) -> bool:
    return any(occupations(me.state.players[seat]) < 2 for seat in me.opponents or [me.seat])


minor(
    "Outhouse",
    "It only scores its points.",
    needs=(Need("an opponent with fewer than 2 occupations (solo: you)", _someone_is_unschooled),),
)
minor("Madonna Statue", "It only scores its points.", trade_in=TradeIn("2 improvements", cards=2))
