"""Discord's limits, written out again from its documentation, for every request that the bot makes."""

import re

import regex

EMOJI = regex.compile(r"(?=\X\Z)(?:\p{Emoji_Presentation}|\p{Emoji}\uFE0F)")

MODAL = 9
BRACES = "{0} {m1} {"
"""What someone may type, and the bot then rightly repeats, though it looks like names that were not filled in."""


def check(method, path, payload, files):
    if path.endswith("/commands") and method == "PUT":
        for command in payload:
            _command(command)
    elif path.endswith("/callback") and payload["type"] == MODAL:
        assert all(len(it["label"]) <= 45 and len(it["description"]) <= 100 for it in payload["data"]["components"])
    elif isinstance(payload, dict):
        body = (payload.get("data") or {}) if path.endswith("/callback") else payload
        _choices(body.get("choices", []))
        _message(body, files)
        if method == "POST" and re.fullmatch(r"/channels/\d+/messages", path):
            assert 0 < len(payload["nonce"]) <= 25, "nonce length"
            assert payload["enforce_nonce"], "a repeat would not be dropped"
            assert payload["allowed_mentions"]["parse"] == [], "mentions are not limited"


def _command(command):
    assert re.fullmatch(r"[-_a-z0-9]{1,32}", command["name"]), command["name"]
    assert 0 < len(command["description"]) <= 100, f"description of {command['name']}"
    assert command["description"] != "…", f"{command['name']} has no description"
    assert len(command.get("options", [])) <= 25
    _choices(command.get("choices", []))
    for option in command.get("options", []):
        _command(option)


def _choices(choices):
    assert len(choices) <= 25, "more than 25 choices"
    for choice in choices:
        assert 0 < len(choice["name"]) <= 100, choice
        assert len(str(choice["value"])) <= 100, choice


def _message(body, files):
    text = body.get("content") or ""
    assert len(text) <= 2000, "content length"
    assert not (len(text) > 1990 and text.endswith("…")), "the text had to be cut to fit"
    assert not re.search(r"\{m?\d+\}", text.replace(BRACES, "")), f"a name was not filled in: {text}"
    for file in files:
        size = len(file.fp.getbuffer())
        assert 0 < size <= 10 * 2**20, "file size"
        if file.filename.endswith((".png", ".jpg", ".gif")):
            assert 0 < len(file.description or "") <= 1024, "alt text"
    rows = body.get("components") or []
    assert len(rows) <= 5, "rows"
    ids = []
    for row in rows:
        controls = row["components"]
        assert 0 < len(controls) <= (5 if all(control["type"] == 2 for control in controls) else 1), "row width"
        ids += [control["custom_id"] for control in controls if "custom_id" in control]
        for control in controls:
            _control(control)
    assert len(ids) == len(set(ids)), f"repeated custom_id in {ids}"
    assert all(len(custom_id) <= 100 for custom_id in ids), "custom_id length"


def _control(control):
    assert len(control.get("label") or "") <= 80
    assert len(control.get("placeholder") or "") <= 150
    assert 1 <= control.get("max_values", 1) <= 25
    options = control.get("options", [])
    if control["type"] == 3:
        assert control["max_values"] <= len(options) <= 25, "options"
        assert len({option["value"] for option in options}) == len(options), "repeated value"
        assert sum(option.get("default", False) for option in options) <= control["max_values"], "defaults"
    for option in options:
        assert all(0 < len(option[key]) <= 100 for key in ("label", "value", "description") if key in option), option
    for item in (control, *options):
        assert not item.get("emoji") or EMOJI.match(item["emoji"]["name"]), item["emoji"]
        assert not re.search(r"\{m?\d+\}", f"{item.get('label')} {item.get('description')}"), item
