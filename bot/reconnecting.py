"""Why a connection to Discord failed, and how long to leave it before the next."""

import ssl
from collections.abc import Iterator
from typing import NamedTuple

import aiohttp
import discord

from bot.chat import platform
from bot.faults import log_fault
from bot.store.database import StoreError

BAD_CERTIFICATES = (
    "Check this machine's clock and its root certificates: install the ca-certificates package, or on macOS run"
    " Python's Install Certificates.command. Behind a proxy that inspects traffic, set SSL_CERT_FILE to its certificate"
)


class Setback(NamedTuple):
    reason: str
    wait: float = 0
    """The seconds that Discord asked to be left alone."""


def refuses_token(error: BaseException) -> bool:
    return any(
        isinstance(cause, discord.LoginFailure)
        or (isinstance(cause, discord.HTTPException) and cause.status == 401)
        or (isinstance(cause, discord.ConnectionClosed) and cause.code == platform.AUTHENTICATION_FAILED)
        for cause in _causes(error)
    )


def explain(error: BaseException) -> Setback:
    """A failure in plain words. One that is not Discord's or the network's is logged as a fault too."""
    match list(_causes(error)):
        case [*_, ssl.SSLCertVerificationError() as cause]:
            return Setback(f"Discord's certificate could not be verified ({cause.verify_message}). {BAD_CERTIFICATES}.")
        case [*_, discord.RateLimited(retry_after=wait)]:
            return Setback("Discord is limiting this bot's requests.", wait)
        case [*_, discord.HTTPException(status=429) as ban]:
            return Setback(
                "Discord has blocked this machine's address for a while, for too many requests. Another program that"
                " shares the address may be the cause.",
                platform.told_to_wait(ban),
            )
        case [*_, discord.HTTPException(status=status, code=code)]:
            return Setback(f"Discord answered with status {status}" + (f", error {code}." if code else "."))
        case [discord.ConnectionClosed(code=code), *_]:
            return Setback(f"Discord closed the connection with code {code}.")
        case [aiohttp.ClientError() | OSError(), *_]:
            return Setback("Discord could not be reached; check this machine's connection.")
        case [StoreError(), *_]:
            return Setback(str(error))
    log_fault("talking to Discord", error)
    return Setback("Something unexpected went wrong.")


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    """An error and those that it wraps, the outermost first."""
    while error:
        yield error
        error = error.__cause__
