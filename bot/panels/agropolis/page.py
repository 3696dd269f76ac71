"""Agropolis on the map page, where cards are moved by hand and the controls are only for what is left."""

from collections.abc import Sequence
from functools import partial

from bot.panels.agropolis import controls, wording
from bot.panels.agropolis.panes import panes
from bot.panels.agropolis.placing import placing
from bot.panels.screen import Button, PanelInput, Screen, go
from bot.panels.touch import Touch, Use
from engine.agropolis.cards import Card
from engine.agropolis.grid import Placement, spots
from engine.agropolis.view import View
from engine.values import who


def watch(view: View, names: Sequence[str]) -> Touch:
    return Touch(panes(view), "map")


def panel(inputs: PanelInput[View]) -> Screen:
    view = inputs.view
    cards = controls.cards_to_try(view)
    ghost = controls.recall(inputs.cursor, cards, spots(view.blocks))
    aim = str(ghost) if ghost else ""
    job = partial(placing, view.blocks, view.goals, view.mode, tuple(cards)) if cards else None
    touch = Touch(panes(view), "map", job, [_use(inputs, card) for card in cards], aim)

    if ghost and inputs.cursor.startswith(controls.ASKING) and controls.may_show(inputs, ghost):
        return Screen(wording.warning(ghost), [controls.show_buttons(ghost, aim)], touch=touch)
    if inputs.cursor.startswith(controls.READING.strip()):
        return Screen(wording.scoring(view), [[Button("Back", go(aim), "primary")]], touch=touch)
    how = Button("How to score", go(f"{controls.READING}{aim}".strip()))
    if not cards:
        return Screen(wording.idle(view), [[how]], touch=touch)
    if not ghost:
        return Screen("\n".join([_lead(view), *wording.how(view)]), [[how]], touch=touch)
    lines = [*wording.forecast(view, ghost, f"card {ghost.card} here"), *_privacy(inputs, ghost)]
    suggesting = inputs.suggest_beside_confirm(aim) if view.card(ghost.card) == view.shown else []
    return Screen("\n".join(lines), [[*suggesting, *controls.offer_to_show(inputs, ghost, aim), how]], touch=touch)


def _use(inputs: PanelInput[View], card: Card) -> Use:
    shown = card == inputs.view.shown
    if card in inputs.view.playable or (shown and inputs.may_move):
        return Use("confirm", public=shown)
    return Use("suggest" if shown else "", public=shown)


def _lead(view: View) -> str:
    if view.playable:
        card = f"You showed card {view.shown.number}, so tap where it goes" if view.shown else "Tap where a card goes"
        return f"**Your turn.** {card}, and tap the card to turn it."
    player = who(view.active or 0)
    if view.shown:
        return f"**{player} has shown card {view.shown.number}.** Tap the map to try it, and suggest a place."
    return f"**{player} is to play.** Meanwhile, tap the map to try your card; nobody else sees it."


def _privacy(inputs: PanelInput[View], ghost: Placement) -> list[str]:
    view = inputs.view
    planning = not _use(inputs, view.card(ghost.card)).verb
    return [f"-# {who(view.active or 0)} is to play. Nobody else sees this card."] if planning else []
