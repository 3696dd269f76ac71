"""A member of the simulated server: the messages that they see, and what they can type and press."""

import io

import simcord
from PIL import Image
from simcord import actors

from tests.e2e import limits


class Shown:
    """A message as it is now. Its controls are kept as they were when it was first looked at, in ``then``."""

    def __init__(self, server, stored):
        self.server, self.stored, self.id = server, stored, stored.id
        self.then = self.controls
        self.handle = simcord.ResponseMessage(server.env, stored)

    @property
    def text(self):
        return self.stored.content

    @property
    def private(self):
        return self.stored.is_ephemeral

    @property
    def controls(self):
        return [dict(control) for row in self.stored.components for control in row["components"]]

    @property
    def labels(self):
        return [control["label"] for control in self.controls if control["type"] == 2 and not control.get("disabled")]

    @property
    def menus(self):
        return {control["placeholder"]: control.get("options", []) for control in self.controls if control["type"] != 2}

    @property
    def alt(self):
        return self.stored.attachments[0]["description"]

    @property
    def file(self):
        return self.server.env.backend.cdn.get(self.stored.attachments[0]["url"]) if self.stored.attachments else None

    @property
    def image(self):
        return Image.open(io.BytesIO(self.file))

    def __repr__(self):
        return f"<{self.text!r} {self.labels} {list(self.menus)}>"


def _named(controls, name, key):
    found = [control for control in controls if control.get(key) == name]
    found = found or [control for control in controls if name in (control.get(key) or "")]
    assert found, f"no {name!r} among {[control.get(key) for control in controls]}"
    return found[0]


class Person:
    """A member of the server. Each action gives the bot's answer, and keeps it as ``last``."""

    def __init__(self, server, actor, user):
        self.server, self.actor, self.user, self.id, self.name = server, actor, user, user.id, user.name
        self.last = None

    async def slash(self, command, /, *, at=None, **options):
        """``at`` is a channel, or "dm"."""
        options = {key: value.actor if isinstance(value, Person) else value for key, value in options.items()}
        if at == "dm":
            return self._answer(await self.user.slash(command, **options))
        return self._answer(await self.actor.slash(at or self.server.channel, command, **options))

    async def complete(self, command, option, typed="", /, *, at=None, **filled):
        if at == "dm":
            return await self.user.autocomplete(command, option, typed, **filled)
        return await self.actor.autocomplete(at or self.server.channel, command, option, typed, **filled)

    async def press(self, label, on=None):
        """A button on a message; by default on the last answer."""
        on = self._still_showing(on or self.last)
        return self._answer(
            await self._who(on).click(on.handle, custom_id=_named(on.controls, label, "label")["custom_id"])
        )

    async def pick(self, prompt, choice, on=None):
        """An option by its label, or people, channels or roles."""
        on = self._still_showing(on or self.last)
        menu = _named(on.controls, prompt, "placeholder")
        values = (
            [_named(menu["options"], choice, "label")["value"]]
            if isinstance(choice, str)
            else [getattr(item, "actor", item) for item in choice]
        )
        return self._answer(await self._who(on).select(on.handle, values, custom_id=menu["custom_id"]))

    async def tick(self, prompt, labels, on=None):
        """Leave just these options of a menu ticked."""
        on = on or self.last
        menu = _named(on.controls, prompt, "placeholder")
        values = [_named(menu["options"], label, "label")["value"] for label in labels]
        return self._answer(await self._who(on).select(on.handle, values, custom_id=menu["custom_id"]))

    async def type_into(self, label, edit, on=None):
        """Press a button that opens a text box, and send what ``edit`` makes of the text that it holds."""
        on = on or self.last
        opened = await self._who(on).click(on.handle, custom_id=_named(on.controls, label, "label")["custom_id"])
        return await self._fill_in(on, opened, edit)

    async def _fill_in(self, on, opened, edit):
        field = opened.modal["components"][0]["component"]
        text = edit(field.get("value") or "")
        return self._answer(await self._who(on).submit_modal(opened, {field["custom_id"]: text}))

    async def press_old(self, label, on):
        """A button that the message had when it was first looked at, as a phone that has not caught up would."""
        return await self.use(on, _named(on.then, label, "label"))

    async def use(self, on, control, value=None):
        data = {"custom_id": control["custom_id"], "component_type": control["type"]}
        data |= {} if value is None else {"values": [value]}
        self.server.env.backend.messages.setdefault(on.stored.channel_id, {}).setdefault(on.id, on.stored)
        result = await actors._component_interaction(self._who(on), on.stored, data)
        return await self._fill_in(on, result, lambda text: limits.BRACES) if result.modal else self._answer(result)

    async def play(self, at=None):
        return await self.press("Play", self.server.board(at))

    def dms(self):
        stored = self.server.env.backend.messages.get(self.user.dm_channel.id, {}).values()
        return [Shown(self.server, message) for message in stored if not message.is_ephemeral]

    def _still_showing(self, on):
        """A newer panel deletes an older one, which a phone that has not caught up may go on showing."""
        if on.private:
            self.server.env.backend.messages[on.stored.channel_id].setdefault(on.id, on.stored)
        return on

    def _who(self, on):
        return self.actor if self.server.env.backend.get_channel(on.stored.channel_id).guild_id else self.user

    def _answer(self, result):
        assert result.acknowledged, "the interaction was not answered"
        message = (result.followups or [result.response])[-1]
        self.last = Shown(self.server, message._message)
        assert self.last.text or self.last.file, "the interaction was left thinking"
        in_dm = self.server.env.backend.get_channel(message.channel_id).guild_id is None
        assert self.last.private or in_dm, "an answer was public"
        return self.last
