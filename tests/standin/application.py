"""The stand-in's side of logging in: the application's settings, its commands, and being turned away."""

import msgspec
from aiohttp import web

from tests.standin import payloads

ENTRY_POINT = 4


def _json(body, status=200, **headers):
    return web.Response(body=msgspec.json.encode(body), status=status, content_type="application/json", headers=headers)


def rate_limited(seconds):
    return _json({"message": "Rate limited", "retry_after": seconds, "global": False}, 429, Via="1.1 stand-in")


def banned(seconds):
    """Cloudflare's page, which never passed through Discord and so has no Via header."""
    return web.Response(text="error code: 1015", status=429, headers={"Retry-After": str(seconds)})


class Application:
    def __init__(self):
        self.settings = {}
        """What its owner has changed in the portal."""
        self.commands = []
        self.refusals = []
        """The responses that the next logins get."""

    def routes(self):
        commands = "/applications/{application}/commands"
        return {
            "login": ("GET", "/users/@me", self._login),
            "application": (
                "GET",
                "/oauth2/applications/@me",
                lambda *_: _json(payloads.application() | self.settings),
            ),
            "commands": ("GET", commands, lambda *_: _json(self.commands)),
            "sync": ("PUT", commands, self._sync),
        }

    def _login(self, path, given, picture):
        return self.refusals.pop(0) if self.refusals else _json(payloads.user(payloads.APPLICATION))

    def _sync(self, path, given, picture):
        had, has = ([command for command in each if command["type"] == ENTRY_POINT] for each in (self.commands, given))
        if had and not has:
            return _json({"code": 50240, "message": "The entry point command cannot be removed in a bulk update"}, 400)
        self.commands = given
        return _json(given)
