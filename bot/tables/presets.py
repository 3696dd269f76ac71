"""A game's named ways to play."""

from collections.abc import Mapping

from engine.game import AnyGame
from engine.values import Preset


def presets_of(game: AnyGame) -> tuple[Preset, ...]:
    """The game's own, or else one for each value of its first option."""
    if game.presets or not game.options:
        return game.presets
    option = game.options[0]
    return tuple(
        Preset(choice.label, choice.note, {option.key: choice.value}, choice.value) for choice in option.choices
    )


def preset_of(game: AnyGame, options: Mapping[str, str]) -> Preset | None:
    """The preset that these options amount to. A table stored before an option existed has that option's default."""
    chosen = game.resolve(options)
    return next((preset for preset in presets_of(game) if game.resolve(preset.options) == chosen), None)


def way_of(game: AnyGame, options: Mapping[str, str]) -> Preset | None:
    """The preset that a lobby names. A table's own lists, such as its bans, are shown beside it."""
    lists = {option.key for option in game.options if option.items}
    return preset_of(game, {key: value for key, value in options.items() if key not in lists})
