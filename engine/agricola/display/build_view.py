"""Building a view. It is made from a state whose secrets hold only what the seat has seen, so nothing else can leak."""

from msgspec.structs import replace

from engine.agricola.basics import grid
from engine.agricola.basics.goods import GOODS, Goods, counted, listed, plus, price_words, words
from engine.agricola.core.card import CARDS, Card, Me, printed
from engine.agricola.core.queries import SEES, Pen
from engine.agricola.course.board import GROUPS, area, in_play, owner_of, refill, space
from engine.agricola.course.play import waiting
from engine.agricola.course.turn import closed_spaces, placements
from engine.agricola.display.coming import coming_rounds
from engine.agricola.display.prompts import prompt
from engine.agricola.farm.lodging import stabling
from engine.agricola.farm.paying import Purse
from engine.agricola.farm.scoring import reckon, score
from engine.agricola.state import MAX_STABLES, Player, Printed, Secrets, State
from engine.agricola.steps.card_play import hindrance, on_sale
from engine.agricola.steps.feeding import food_needed, fuel_needed
from engine.agricola.steps.fences import built_fences, fences_left
from engine.agricola.steps.fields import stacks_on
from engine.agricola.steps.ground import deposited
from engine.agricola.steps.packs import open_pack, packs_held, packs_seen_by
from engine.agricola.steps.special import NAMES, actions, special_closed, special_text
from engine.agricola.steps.tiles import cached
from engine.agricola.view import (
    CardView,
    Cell,
    Change,
    Delivery,
    FarmView,
    Ground,
    LastingView,
    PenView,
    PersonView,
    SpaceView,
    SpecialAction,
    SpecialView,
    View,
)

_KINDS = ("occupation", "minor", "major", "disaster")


def known_to(state: State, seat: int | None) -> State:
    sees = () if seat is None else SEES.ask(state, seat, (), None)
    hands = tuple(
        tuple(card for card in hand if other == seat or CARDS[card].kind in sees)
        for other, hand in enumerate(state.secrets.hands)
    )
    discards = tuple(cards if other == seat else () for other, cards in enumerate(state.secrets.discards))
    known = state.fork()
    known.secrets = Secrets(0, hands, discards, packs=packs_seen_by(state, seat))
    known.peeking = known.revealed = False
    return known


def view(state: State, seat: int | None, *, drafted: bool = False) -> View:
    """``drafted`` is for the end of a draft, which takes no further move."""
    state = known_to(state, seat)
    rules, hands = state.rules, state.secrets.hands
    scores = score(state)
    farms = tuple(_farm(state, other, total) for other, total in enumerate(scores.totals))
    purse = None if seat is None else Purse(state, seat)
    seen = {other: hand for other, hand in enumerate(hands) if hand and other != seat}
    return View(
        seat=seat,
        hands=rules.hands,
        moor=rules.moor,
        expansion=rules.expansion,
        disasters=rules.disasters,
        round=state.round,
        phase=state.phase,
        next_harvest=state.next_harvest,
        starting=state.starting,
        turn=state.turn,
        waiting=waiting(state),
        farms=farms,
        spaces=_spaces(state, seat, [person for farm in farms for person in farm.people + farm.guests]),
        specials=_specials(state, seat),
        coming=coming_rounds(state.round, state.rounds, moor=rules.moor),
        majors=tuple(
            tuple(_unplayed(state, purse, key, "" if key == stack[0] else "It is covered.") for key in stack)
            for stack in state.stacks
        ),
        lasting=tuple(
            LastingView(
                _unplayed(state, None, it.card),
                it.owner,
                it.until,
                tuple(other for other, player in enumerate(state.players) if it.card not in player.struck),
            )
            for it in state.lasting
        ),
        changes=tuple(Change(other, grid.names(cells), state.losses.get(other, {})) for other, cells in state.changes),
        last_space=state.place,
        hand=() if seat is None else tuple(_unplayed(state, purse, key) for key in _by_kind(hands[seat])),
        seen={other: tuple(_unplayed(state, None, key) for key in hand) for other, hand in seen.items()},
        prompt=None if seat is None or drafted else prompt(state, seat),
        score=scores,
        known=state,
        card_draft=rules.card_draft,
        full_hand=rules.hand_sizes,
        pack=() if seat is None else tuple(_unplayed(state, None, key) for key in open_pack(state, seat)),
        harvest_ahead=state.harvest_ahead,
    )


def _by_kind(cards: tuple[str, ...]) -> list[str]:
    return sorted(cards, key=lambda key: _KINDS.index(CARDS[key].kind))


def price(card: Card, figures: Printed) -> str:
    goods = price_words(figures.costs)
    if card.trade_in:
        joint = ", or " if card.trade_in.instead else ", and "
        goods = f"{goods}{joint if goods else ''}hand back {card.trade_in.text}"
    return ", and ".join(part for part in (goods, words(card.surcharge) if card.surcharge else "") if part)


def needs(card: Card, figures: Printed) -> str:
    counts = {"occupation": figures.occupations, "improvement": figures.improvements}
    parts = [counted(count, what) for what, count in counts.items() if count] + [need.text for need in card.needs]
    return listed(parts) if parts else ""


def face_of(key: str, figures: Printed) -> CardView:
    """A card with these figures, outside any game."""
    card = CARDS[key]
    face = (key, card.name, card.kind, card.deck, card.text, figures.costs, price(card, figures), needs(card, figures))
    return CardView(*face, figures.points, card.travels, asks_more=bool(card.trade_in or card.surcharge))


def _face(state: State, key: str, goods: Goods, note: str = "", bonus: int = 0, obstacle: str = "") -> CardView:
    return replace(face_of(key, printed(state.rules, key)), goods=goods, note=note, bonus=bonus, obstacle=obstacle)


def _unplayed(state: State, purse: Purse | None, key: str, covered: str = "") -> CardView:
    """With the viewer's purse, it says what stops them playing the card."""
    action = "occupation" if CARDS[key].kind == "occupation" else "major-or-minor"
    if purse is None:
        return _face(state, key, {})
    if covered and key not in on_sale(state, purse.seat, action):
        return _face(state, key, {}, obstacle=covered)
    return _face(state, key, {}, obstacle=hindrance(purse, key, action, {}))


def _sown(player: Player, place: str) -> Goods:
    return dict([player.crops[place]]) if place in player.crops else {}


def _markers(state: State, seat: int) -> dict[int, str]:
    """By cell, the name of the card that has marked it."""
    return {
        cell: CARDS[key].name
        for key in state.players[seat].cards
        if (marker := CARDS[key].marker)
        for cell in grid.each(marker(Me(state, seat, key, seat)))
    }


def _cells(player: Player, markers: dict[int, str]) -> tuple[Cell, ...]:
    farm = player.farm
    layers: list[tuple[Ground, int]] = [("gravel", farm.gravel), ("water", farm.water), ("room", farm.rooms)]
    layers += [("field", farm.fields), ("forest", farm.forests), ("moor", farm.moors), ("tile", farm.tiled)]
    layers += [("empty", farm.yard)]
    grounds = {cell: ground for ground, covered in reversed(layers) for cell in grid.each(covered)}
    tiles = {cell: card for card, covered in reversed(farm.tiles) for cell in grid.each(covered)}
    pastures = {cell: at for at, pasture in enumerate(farm.pastures) for cell in grid.each(pasture)}
    cells = []
    for cell in grid.each(farm.yard):
        name, tile = grid.NAME[cell], tiles.get(cell, "")
        cells.append(
            Cell(
                name,
                *grid.PLACE[cell],
                ground=grounds[cell],
                buried_field=bool(farm.gravel & farm.fields & cell),
                tile=tile,
                marked_by=markers.get(cell, ""),
                stable=bool(farm.stables & cell),
                pasture=pastures.get(cell),
                goods=_sown(player, name) or cached(farm, cell) or player.stores.get(tile, {}),
                beneath="forest" if farm.covered_forests & cell else "moor" if farm.covered_moors & cell else "",
                reserve=bool(farm.reserves & cell),
                deposit=deposited(farm, cell),
                added=bool(farm.added & cell),
            )
        )
    return tuple(cells)


def _capacity(pen: Pen, animals: Goods) -> int:
    kind, more = pen.extra
    return pen.size + more if kind in animals else pen.size


def _farm(state: State, seat: int, points: int) -> FarmView:
    player = state.players[seat]
    farm = player.farm
    placed, left = stabling(state, seat)
    bonus = reckon(state, seat)[1]
    cards = []
    for key in player.cards + player.disasters:
        note = CARDS[key].note
        goods = player.stores.get(key, {})
        for good, count in stacks_on(player, key) if player.crops else ():
            goods = plus(goods, {good: count})
        cards.append(_face(state, key, goods, note(Me(state, seat, key, seat)) if note else "", bonus.get(key, 0)))
    promises = sorted(player.promises, key=lambda it: it.round)
    return FarmView(
        seat=seat,
        house=farm.house,
        cells=_cells(player, _markers(state, seat)),
        pastures=tuple(map(grid.names, farm.pastures)),
        fences=grid.segments(built_fences(farm)),
        pens=tuple(
            PenView(pen.kind, grid.names(pen.cells), pen.card, _capacity(pen, there), there, pen.host)
            for pen, there in placed
        ),
        homeless=left,
        goods={good: player.goods[good] for good in GOODS if state.rules.moor or good not in ("fuel", "horse")},
        people=tuple(PersonView(seat, it.place, it.sick, it.newborn) for it in player.people),
        placements=placements(state, seat) if state.phase in ("start", "work") else 0,
        fences_left=fences_left(state, seat),
        stables_left=MAX_STABLES - farm.stables.bit_count(),
        begging=player.begging,
        cards=tuple(cards),
        hand={kind: player.held.get(kind, 0) for kind in _KINDS if kind != "major"},
        deliveries=tuple(Delivery(it.round, it.goods, CARDS[it.card].name, it.offer) for it in promises),
        food_needed=food_needed(state, seat),
        fuel_needed=fuel_needed(state, seat),
        start_card=player.start_card,
        points=points,
        guests=tuple(
            PersonView(seat, it.place, sick=False, newborn=False, guest=True, lodger=bool(it.home))
            for it in player.guests
        ),
        lying=len(player.lying),
        packs=packs_held(state, seat),
    )


def _spaces(state: State, seat: int | None, people: list[PersonView]) -> tuple[SpaceView, ...]:
    closed = {} if seat is None else closed_spaces(state, seat)
    return tuple(
        SpaceView(
            key=it.key,
            name=it.name,
            text=it.text,
            icon=it.icon,
            group=GROUPS[it.icon],
            pile=state.piles.get(it.key, {}),
            refill=refill(state, it.key),
            gives=it.gives,
            occupants=tuple(person for person in people if person.place == it.key),
            area=area(state, it.key),
            round=state.rounds.index(it.key) + 1 if it.key in state.rounds else None,
            owner=owner_of(state, it.key),
            markers=tuple(card for card, key in state.markers.items() if key == it.key),
            closed=closed.get(it.key, ""),
        )
        for it in [space(state, key) for key in in_play(state)]
    )


def _specials(state: State, seat: int | None) -> tuple[SpecialView, ...]:
    views = []
    for card in state.specials:
        shown = tuple(
            SpecialAction(
                key,
                NAMES[key],
                special_text(card.key, key),
                "" if seat is None else special_closed(state, seat, card, key),
            )
            for key in actions(state, card.key)
        )
        views.append(SpecialView(card.key, shown, card.holder, card.spent))
    return tuple(views)
