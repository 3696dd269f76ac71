"""Whole pictures: the board, the ending, and the board with a card that is only being considered."""

from collections.abc import Sequence

from PIL import Image as Images
from PIL.Image import Image

from engine.agropolis.cards import KINDS
from engine.agropolis.grid import Cell, Placement, extent
from engine.agropolis.scoring import Reckoning, explain, lines
from engine.agropolis.view import View, with_placement
from engine.values import Line
from render.agropolis import captions, ending
from render.agropolis.land import WIDTH, Grid, draw_land, foot, ring, survey
from render.agropolis.scenery import farmstead
from render.agropolis.score_sheet import (
    BASE,
    BASE_LINES,
    GOAL,
    HEAD,
    Exhibit,
    draw_base,
    draw_cards,
    draw_goal,
    draw_total,
)
from render.canvas import paste
from render.lettering import short_names
from render.names import player_names
from render.palette import BAD, GHOST, GOOD, MARK, PAPER, Colour

_FOOT = 12
_CLOSE_UP = (20, 17)
"""The most rows and columns around a ghost."""
_GHOST_BLOCK = 105
"""The widest block around a ghost, so that a small farm leaves room on a phone for the controls."""


def blank(top: int, goals_height: int) -> Image:
    """A picture whose lines of the score start at ``top``."""
    return Images.new("RGB", (WIDTH, top + BASE + goals_height + _FOOT), PAPER)


def _total(account: Sequence[Line]) -> int:
    return sum(line.points for line in account)


def outline(picture: Image, grid: Grid, placement: Placement | None, colour: Colour) -> None:
    if placement:
        ring(picture, grid.box(placement.cells[0], placement.cells[-1]), colour, max(4, min(9, grid.width // 11)))


def draw_lines(picture: Image, top: int, view: View, now: Sequence[Line], before: Sequence[Line]) -> None:
    changes = [line.points - old.points for line, old in zip(now, before, strict=True)]
    draw_base(picture, top, now[:BASE_LINES], changes[:BASE_LINES])
    for index, goal in enumerate(view.goals):
        draw_goal(picture, top + BASE + index * GOAL, goal, now[BASE_LINES + index], changes[BASE_LINES + index])


def public_cards(view: View) -> list[Exhibit]:
    shown = [Exhibit(f"Shown: {view.shown.number}", view.shown.blocks, GHOST)] if view.shown else []
    return shown + _deck(view)


def _deck(view: View) -> list[Exhibit]:
    return [Exhibit("Top of deck", view.top.blocks)] if view.top else []


def draw_board(view: View, names: Sequence[str]) -> Image:
    """A game in progress."""
    grid, account = survey(view.blocks, HEAD), lines(view)
    picture = blank(foot(grid), GOAL * len(view.goals))
    right = draw_cards(picture, public_cards(view))
    seat = view.active or 0
    caption = captions.cards_left(view)
    if len(view.hand_sizes) > 1:
        name = short_names(player_names(names, len(view.hand_sizes)), right - 390, 31, "Bold")[seat]
        caption = f"{name} to play · {caption}"
    draw_total(picture, right, _total(account), view.target, caption)
    draw_land(picture, grid, view, view.last.cells if view.last else (), MARK)
    outline(picture, grid, view.last, MARK)
    draw_lines(picture, foot(grid), view, account, account)
    return picture


def draw_ending(view: View) -> Image:
    """A finished game, or a map typed from a real table."""
    grid, marked = survey(view.blocks, HEAD, growing=False, below=BASE + _goals_height(view) + _FOOT), explain(view)
    picture = draw_account(view, marked, foot(grid))
    draw_land(picture, grid, view, view.last.cells if view.last else (), MARK)
    mark_ending(picture, grid, view, marked)
    return picture


def mark_ending(picture: Image, grid: Grid, view: View, marked: Sequence[Reckoning]) -> None:
    """Show on the map what the groups earned and the roads cost."""
    ending.outline_groups(picture, grid, marked[: len(KINDS)])
    outline(picture, grid, view.last, MARK)
    ending.draw_badges(picture, grid, view, marked[:BASE_LINES])


def _goals_height(view: View) -> int:
    """In an ending."""
    goals = len(view.goals)
    return -(-goals // ending.ACROSS) * ending.TILE if goals <= ending.MOST_TILES else GOAL * goals


def draw_account(view: View, marked: Sequence[Reckoning], top: int) -> Image:
    """The ending without its map: the verdict, and from ``top`` down the lines of the score."""
    account = [line for line, _ in marked]
    tiled = len(view.goals) <= ending.MOST_TILES
    picture = blank(top, _goals_height(view))
    total = _total(account)
    colour = GOOD if total >= view.target else BAD
    scene = farmstead(total >= view.target)
    paste(picture, scene, WIDTH - scene.width, HEAD - scene.height)
    draw_total(picture, WIDTH - scene.width + 28, total, view.target, captions.verdict(total, view.target), colour)
    if tiled:
        draw_base(picture, top, account[:BASE_LINES], [0] * BASE_LINES)
        for index, reckoning in enumerate(marked[BASE_LINES:]):
            ending.draw_goal_tile(picture, top + BASE, index, view, reckoning)
    else:
        draw_lines(picture, top, view, account, account)
    return picture


def _window(view: View, ghost: Placement) -> list[Cell]:
    """The corners of what a ghost's picture shows.

    Two cells above and to the left of the farm, and one below and to the right, hold every legal place's top left
    block, by which the menus name it. Of a farm too long for that to be legible, it is the stretch around the ghost.
    """
    ends = []
    for span, at, most in zip(extent(view.blocks), ghost.cells[0], _CLOSE_UP, strict=True):
        first, last = span.start - 2, max(span.stop, at + 1)
        first = max(first, min(at + 1 - most // 2, last + 1 - most))
        ends.append((first, min(last, first + most - 1)))
    (top, bottom), (left, right) = ends
    return [(top, left), (bottom, right)]


def draw_ghost(view: View, ghost: Placement, *, private: bool) -> Image:
    """The map and score as they would be. Only a ``private`` picture has the view's hand."""
    after = with_placement(view, ghost)
    grid, account, before = survey(_window(view, ghost), HEAD, widest=_GHOST_BLOCK), lines(after), lines(view)
    picture = blank(foot(grid), GOAL * len(view.goals))
    cards = public_cards(view)
    if private:
        cards = [
            Exhibit(
                f"Card {card.number}" if card in view.hand else f"Shown: {card.number}",
                card.facing(ghost.turned and card.number == ghost.card),
                GHOST if card.number == ghost.card else None,
            )
            for card in captions.within_reach(view)
        ] + _deck(view)
    caption = captions.effect(_total(account) - _total(before))
    draw_total(picture, draw_cards(picture, cards), _total(account), view.target, caption, GHOST)
    draw_land(picture, grid, after, ghost.cells, GHOST)
    outline(picture, grid, ghost, GHOST)
    draw_lines(picture, foot(grid), view, account, before)
    return picture
