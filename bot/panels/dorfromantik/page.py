"""Dorfromantik on the map page, where the tile is moved by hand and the controls are only for what is left."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bot.panels.dorfromantik import controls, reading, wording
from bot.panels.dorfromantik.panes import panes
from bot.panels.dorfromantik.placing import placing
from bot.panels.screen import PanelInput, Screen
from bot.panels.touch import Touch, Use
from engine.dorfromantik.descriptions import tile_name
from engine.dorfromantik.forecast import forecast
from engine.dorfromantik.placing import check, legal_turns
from engine.dorfromantik.tiles import Tile
from engine.dorfromantik.view import View
from engine.values import who


def watch(view: View, names: Sequence[str]) -> Touch:
    return Touch(panes(view, names), "map")


def panel(inputs: PanelInput[View]) -> Screen:
    view, tile, ghost = inputs.view, inputs.view.tile, controls.recall(inputs)
    cursor, aim = (str(ghost), str(ghost._replace(heart=""))) if ghost else ("", "")
    touch = watch(view, inputs.names)
    if tile and any(legal_turns(view, place) for place in view.map.places.values()):
        # As a drawn tile, on the map and its tasks alone: the same job for every seat.
        bare = View(phase="place", map=view.map, drawn=tile, marker=view.marker, active=view.active)
        job = partial(placing, bare, tile, ghost.heart if ghost else "")
        use = Use("confirm" if inputs.may_move else "suggest", public=True)
        touch = Touch(touch.panes, touch.focus, job, [use], aim, cursor.removeprefix(aim))

    if asked := reading.screen(view, inputs.cursor, ghost, on_page=True):
        return replace(asked, touch=touch)
    # The first leads to the others, which would crowd out the preview. Here a piece gives its rule when tapped.
    buttons = [*controls.warehouse(inputs), reading.buttons(view, ghost)[0]]
    if tile is None:
        lines = [wording.idle(view)]
    elif ghost:
        lines = [*wording.effects(view, forecast(view, ghost), check(view, ghost)[0]), *wording.special(tile)]
        buttons = [*inputs.suggest_beside_confirm(aim), *controls.heart_buttons(inputs, ghost), *buttons]
    else:
        lines = [_lead(inputs, tile) if touch.placing else wording.must_draw(view, tile), *wording.special(tile)]
        lines += wording.how(view)
    return Screen("\n".join(lines), [buttons], touch=touch)


def _lead(inputs: PanelInput[View], tile: Tile) -> str:
    view = inputs.view
    name = tile_name(tile, view.marker)
    if not inputs.due:
        source = "may lay the warehouse's tile" if view.phase == "choose" else f"is to lay {name}"
        return f"**{who(view.turn)} {source}.** Tap a place to try it yourself, and {wording.offer(inputs.may_move)}."
    if view.phase == "choose":
        return f"**Your turn: lay the warehouse's tile, or draw.** It is {name}. Tap a place to try it."
    return f"**Your turn: lay {name}.** Tap a place, and tap the tile to turn it."
