"""What a finger and an eye would find on the map page."""

import pickle

from bot.panels.registry import find_panel
from bot.panels.screen import MAX_ARGUMENT, PanelInput
from render.registry import find_art

NAMES = ("ann", "bob", "cy", "di")


def opener(game, state, seat):
    """A function from a cursor to the seat's screen, on the page unless it is told otherwise."""
    view, preview, due = game.view(state, seat), game.preview(state, seat, ()), seat in game.waiting(state)

    def look(cursor="", on_page=True):
        inputs = PanelInput(
            game, find_art(game.name), seat, NAMES, view, (), preview, None, cursor, due, False, on_page
        )
        screen = find_panel(game.name)(inputs)
        assert all(len(act.argument) <= MAX_ARGUMENT for act in screen.acts)
        return screen

    return look


def run(job):
    """As the drawing process would."""
    return pickle.loads(pickle.dumps(job))()


def offered(look, verb):
    """Every move that the page can end with this verb, from each piece's first spot and the controls that follow."""
    moves, cursors, placings = set(), [""], {}
    for cursor in cursors:
        screen = look(cursor)
        touch = screen.touch
        moves |= {act.argument for act in screen.acts if act.verb == verb}
        onward = [act.argument for act in screen.acts if act.verb == "go"]
        if touch.placing:
            placing = placings[touch.extra] = placings.get(touch.extra) or touch.placing()
            for piece, use in zip(placing.pieces, touch.uses, strict=True):
                moves |= {spot.move + touch.extra for spot in piece.spots if use.verb == verb}
                onward.append(piece.spots[0].move + touch.extra)
        cursors += [each for each in dict.fromkeys(onward) if each not in cursors]
    return moves


def inside(shape, x, y):
    sides = zip(shape, [*shape[1:], shape[0]], strict=True)
    return sum((ay > y) != (by > y) and x < ax + (y - ay) * (bx - ax) / (by - ay) for (ax, ay), (bx, by) in sides) % 2


def under(pane, x, y):
    """The regions at a point, the top one first."""
    return [region for region in reversed(pane.regions) if any(inside(shape, x, y) for shape in region.shapes)]


def pixels(pane, image, x, y):
    """Where a point in a pane's units lies in its picture."""
    left, top, width, height = pane.box
    return round((x - left) * image.width / width), round((y - top) * image.height / height)


def piece_box(placing, piece, spot):
    """Its left, top, right and bottom, in the pane's units."""
    (x, y), (left, top, width, height) = placing.places[spot.place].at, piece.box
    return x + left, y + top, x + left + width, y + top + height


def holds(pane, box):
    left, top, width, height = pane.box
    return left <= box[0] and top <= box[1] and box[2] <= left + width and box[3] <= top + height


def cut_out(pane, box):
    image = run(pane.picture).image
    return image.crop((*pixels(pane, image, *box[:2]), *pixels(pane, image, *box[2:])))
