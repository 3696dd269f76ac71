"""Copy each game's house rules into its page of the manual: ``python -m scripts.house_rules``."""

import re
import textwrap
from pathlib import Path

from engine.registry import GAMES, find_game

DOCS = Path(__file__).parents[1] / "docs"
BEGIN = "<!-- Written by python -m scripts.house_rules, from the game's house_rules.py -->"
END = "<!-- End of the house rules -->"


def _markdown(group):
    rules = "\n".join(
        textwrap.fill(rule, 120, initial_indent="- ", subsequent_indent="  ", break_on_hyphens=False)
        for rule in group.rules
    )
    if group.spoilers:
        return f"<details><summary>Spoilers: {group.heading}</summary>\n\n{rules}\n\n</details>"
    return f"### {group.heading}\n\n{rules}" if group.heading else rules


def updated(page, game):
    """The page's text with the game's house rules between its two marks."""
    section = "\n\n".join([BEGIN, *map(_markdown, game.house_rule_groups()), END])
    text, found = re.subn(f"{re.escape(BEGIN)}.*{re.escape(END)}", lambda _: section, page, flags=re.DOTALL)
    if not found:
        raise ValueError(f"docs/{game.name}.md needs these two lines where its house rules go:\n{BEGIN}\n{END}")
    return text


if __name__ == "__main__":
    for name in GAMES:
        path = DOCS / f"{name}.md"
        path.write_text(updated(path.read_text("utf-8"), find_game(name)), "utf-8")
