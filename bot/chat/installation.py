"""Two mistakes in setting up the application, which Discord reports to nobody."""

from typing import Any

import discord

from bot.chat.platform import invite_link
from bot.chat.refusals import Declined
from bot.faults import log


def check_endpoint(client: discord.Client) -> None:
    """Say so in the log if commands are being sent elsewhere. Boards and reminders still go out meanwhile."""
    if client.application and client.application.interactions_endpoint_url:
        log.error(
            "This application has an Interactions Endpoint URL, so Discord sends every command and click there and none"
            " reaches the bot. Clear it at https://discord.com/developers/applications/%d/information and save.",
            client.application.id,
        )


def require_bot(interaction: discord.Interaction[Any]) -> None:
    """Raises Declined in a server that has the commands without the bot, as the portal's own install link leaves it."""
    if interaction.guild_id is not None and interaction.client.get_guild(interaction.guild_id) is None:
        raise Declined(
            "This server has my commands but not my bot, so I can't post a board here. Someone with **Manage Server**"
            f" can add it with this link: <{invite_link(interaction.application_id)}>"
        )
