"""Reading a game's options, and keeping those that depend on others in step."""

import re
from collections.abc import Mapping, Sequence

from engine.errors import BadInput
from engine.text_files import quoted
from engine.values import Option

NONE = "none"
"""The value of a list with nothing in it."""


def items_of(value: str) -> list[str]:
    """What a list's value names."""
    return [] if value == NONE else value.split("+")


def as_list(items: Sequence[str]) -> str:
    return "+".join(sorted(set(items))) or NONE


def _letters(text: str) -> str:
    return re.sub(r"[\W_]", "", text)


def _read_list(option: Option, value: str) -> str:
    if value == NONE:
        return NONE
    known = {_letters(item.value): item.value for item in option.items}
    for name in items_of(value):
        if _letters(name) not in known:
            raise BadInput(
                f"option {option.key} cannot name {quoted(name.strip())}; "
                f"it takes {option.items_are}, as in {as_list([item.value for item in option.items[:2]])}"
            )
    return as_list([known[_letters(name)] for name in items_of(value)])


def _read(option: Option, value: str) -> str:
    if option.items:
        return _read_list(option, value)
    values = [choice.value for choice in option.choices]
    if value not in values:
        raise BadInput(f"option {option.key} cannot be {quoted(value)}; choose from {', '.join(values)}")
    return value


def _unmet(option: Option, chosen: Mapping[str, str]) -> str:
    """Why the option cannot be on beside these others, or ""."""
    return next((need.reason for need in option.needs if all(chosen[key] == "false" for key in need.any_of)), "")


def resolve(title: str, options: Sequence[Option], given: Mapping[str, str]) -> dict[str, str]:
    """Every option's value. One left out has its default, or is off if the others rule that out. Raises BadInput."""
    known = {option.key: option for option in options}
    stated = {}
    for typed, value in given.items():
        key = typed.strip().lower()
        if key not in known:
            raise BadInput(f"{title} has no option {quoted(key)}; it has {', '.join(known)}")
        stated[key] = _read(known[key], value.strip().lower())
    chosen = {option.key: stated.get(option.key, option.choices[0].value) for option in options}
    for option in options:
        if chosen[option.key] != option.off and (reason := _unmet(option, chosen)):
            if option.key in stated:
                raise BadInput(reason)
            chosen[option.key] = option.off
    return chosen


def follow(options: Sequence[Option], chosen: Mapping[str, str], wanted: Mapping[str, str]) -> dict[str, str]:
    """Resolved options with the wanted changes, and with the others following so that the whole can be played.

    What is switched on brings what it needs, and what is switched off takes its dependants with it. If one change
    needs what another switches off, the switching off wins.
    """
    changed = {key for key, value in wanted.items() if value != chosen.get(key)}
    result, rising = {**chosen, **wanted}, set(changed)
    for option in reversed(options):
        if option.key not in rising or result[option.key] == option.off:
            continue
        lacking = [need.any_of for need in option.needs if all(result[key] == "false" for key in need.any_of)]
        bring = [next((key for key in any_of if key not in changed), "") for any_of in lacking]
        if all(bring):
            result |= dict.fromkeys(bring, "true")
            rising.update(bring)
    for option in options:
        if _unmet(option, result):
            result[option.key] = option.off
    return result
