import tomllib
from pathlib import Path

import pytest

from bot import config
from engine.errors import BadInput

EXAMPLE = Path(__file__).parents[2] / "config.example.toml"
PLAIN = 'database = "my games.db"\nbackup_keep = 3\n[components]\nagropolis = "deck.txt"\n'


@pytest.fixture(autouse=True)
def no_token(monkeypatch):
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)


def load(tmp_path, text):
    (file := tmp_path / "config.toml").write_bytes(text if isinstance(text, bytes) else text.encode())
    return config.load(file)


def test_the_example_explains_every_key_and_gives_the_defaults(tmp_path):
    text = EXAMPLE.read_text()
    assert all(f"\n{key} =" in text or f"\n[{key}]" in text for key in config.Config.__struct_fields__)
    assert load(tmp_path, text) == load(tmp_path, "") == config.Config(tmp_path / "acreage.db")


@pytest.mark.parametrize(
    "text",
    [
        PLAIN,
        PLAIN.replace("\n", "\r\n").encode("utf-8-sig"),
        PLAIN.encode("utf-16"),
        f'```toml\nlog_level = ""\n{PLAIN}```',
        PLAIN.replace("\n", "\r"),
        "  DATABASE=“my games.db”  # mine\n\nBackup-Keep: '3'\n[Components]\n\tAgropolis\u00a0= deck.txt \n",
        "database = my games.db # mine\nbackup_keep = 3\ncomponents = { agropolis = 'deck.txt' }",
        'database = "my games.db"\nbackup_keep = 3\ncomponents.agropolis = "deck.txt"',
    ],
)
def test_a_config_means_the_same_however_it_was_saved_or_typed(tmp_path, text):
    expected = config.Config(tmp_path / "my games.db", components={"agropolis": tmp_path / "deck.txt"}, backup_keep=3)
    assert load(tmp_path, text) == expected


@pytest.mark.parametrize(
    "typed",
    [
        '"https://example.org/acreage/"',
        "https://example.org/acreage # ours",
        "“HTTPS://Example.org:443/acreage”",
        "<https://example.org/acreage>",
    ],
)
def test_the_pages_address_means_the_same_however_it_was_typed(tmp_path, typed):
    assert load(tmp_path, f"web_url = {typed}").web_url == "https://example.org/acreage"


@pytest.mark.parametrize("url", ["http://localhost:8080", "http://192.168.1.7", "http://[::1]:8080", "http://pi.local"])
def test_the_page_can_be_on_this_machine_or_its_network(tmp_path, url):
    assert load(tmp_path, f'web_url = "{url}"').web_url == url


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        ("9000", ("127.0.0.1", 9000)),
        (":9000", ("127.0.0.1", 9000)),
        ("0.0.0.0:80", ("0.0.0.0", 80)),
        ('"[::1]:9000"', ("::1", 9000)),
        ('""', ("127.0.0.1", 8080)),
    ],
)
def test_the_page_listens_on_loopback_unless_a_host_is_named(tmp_path, typed, address):
    assert load(tmp_path, f"web_listen = {typed}").web_address == address


@pytest.mark.parametrize(
    "line",
    [
        "web_url = example.org",
        "web_url = ftp://example.org",
        "web_url = https://example.org/?a=1",
        "web_url = https://ann:secret@example.org",
        "web_url = http://raspberrypi:8080",
        "web_url = https://example.org,",
        'web_listen = "[:1]:8080"',
        "web_listen = localhost",
        "web_listen = 70000",
        "web_listen = http://127.0.0.1:8080",
    ],
)
def test_a_page_setting_that_cannot_be_used_is_refused_with_an_example(tmp_path, line):
    with pytest.raises(BadInput, match=rf"line 2: {line.split()[0]} .* like "):
        load(tmp_path, f"\n{line}")


@pytest.mark.parametrize("typed", [r'"C:\new\table.db"', r'"C:\\new\\table.db"', r"'C:\new\table.db'"])
def test_a_windows_path_keeps_its_backslashes(tmp_path, typed):
    assert str(load(tmp_path, f"database = {typed}").database).endswith(r"C:\new\table.db")


@pytest.mark.parametrize(
    "path", [r"C:\u2024", r".\new.db", r"\\nas\backups\farm.db", r"My Games\acreage.db", "C:\\backups\\"]
)
@pytest.mark.parametrize("line", ['database = "{}"', 'database = "{}", # mine', "database = {}", "database = “{}”"])
def test_a_windows_path_is_read_letter_for_letter_however_it_is_quoted(tmp_path, line, path):
    assert load(tmp_path, line.format(path)).database == tmp_path / path


@pytest.mark.parametrize(
    "value",
    [
        '"""\nMy Games.db"""',
        '"""My \\\n    Games.db"""  # mine',
        "'''\nMy Games.db'''",
        '"""\nOld: My-Games = #1.db"""',
        '"""\n```My "Games".db""""',
        '"""\n[My Games]"""',
        r'"Caf\u00E9 \U0001F404.db"',
        r'"My \"Games\" # 2.db" # or "this"',
        r'"C:\\Caf\u00e9\\new.db"',
        r"'Caf\u00e9.db'",
        "'My Games.db' # not '''",
        '"“My” Ｇames – 2.db"',
    ],
)
@pytest.mark.parametrize("other", ["backup_keep = 3", "Backup-Keep: “3”"])
def test_a_toml_string_means_what_toml_says_even_beside_a_loose_line(tmp_path, value, other):
    meant = tomllib.loads(f"database = {value}")["database"]
    loaded = load(tmp_path, f"database = {value}\n{other}\ntoken = '''x'''")
    assert (loaded.database, loaded.backup_keep, loaded.token) == (tmp_path / meant, 3, "x")


def test_the_line_break_before_a_closing_quote_is_no_part_of_a_path(tmp_path):
    assert load(tmp_path, 'database = """\nMy Games.db\n"""').database == tmp_path / "My Games.db"


@pytest.mark.parametrize("number", ["1_000", "+1000", "0x3E8", "0o1750", "1e3", "1000#hours", '"1000"', "01000"])
def test_a_number_may_be_spelt_in_any_of_tomls_ways(tmp_path, number):
    assert load(tmp_path, f"backup_hours = {number}").backup_hours == 1000


@pytest.mark.parametrize(
    "text",
    [
        'components . agropolis = "My Deck.txt"',
        """"components".'agropolis' = "My Deck.txt" """,
        '[ "components" ] # mine\n\'agropolis\' = "My Deck.txt"',
        'components = { "agropolis" = """\nMy Deck.txt""", agricola = "" }',
    ],
)
def test_a_key_may_be_spelt_in_any_of_tomls_ways(tmp_path, text):
    assert load(tmp_path, text).components == {"agropolis": tmp_path / "My Deck.txt"}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('\ndatabse = "a"', "line 2: unknown key 'databse'; did you mean database?"),
        ('colour = "a"', "line 1: unknown key 'colour'; remove it, or use one of database, "),
        (
            '[components]\ntoken = "secret"',
            "line 2: unknown key 'token' under [components]; move it above that heading",
        ),
        ('token = "a"\nTOKEN = "secret"', "line 2: this key is given twice"),
        ('token = "secret', 'line 1: write this line as key = "value"'),
        ("secret", 'line 1: write this line as key = "value"'),
        ("database = [1]", "line 1: database takes text"),
        ("backup_folder = false", "line 1: backup_folder takes text"),
        (r'database = "secret\new.db"', "line 1: database holds a tab, a line break or the like; put a path with"),
        (r'database = "\tmp"', "line 1: database holds a tab"),
        (r'components = { agropolis = "C:\new\tiles.txt" }', "line 1: agropolis holds a tab"),
        (r'database = """C:\secret.db"""', 'line 1: write this line as key = "value"'),
        ('database = """\na.db"""\nbackup_keep = true', "line 3: backup_keep takes a whole number"),
        pytest.param(f"backup_keep = {'9' * 5000}", "line 1: backup_keep takes a whole number", id="endless"),
        ("backup_keep = 0", "line 1: backup_keep takes a whole number from 1"),
        ("log_level = loud", "line 1: log_level has to be one of"),
    ],
)
def test_a_fault_is_named_by_file_and_line_without_quoting_a_value(tmp_path, text, message):
    with pytest.raises(BadInput) as caught:
        load(tmp_path, text)
    assert str(caught.value).startswith(f"{tmp_path / 'config.toml'}, {message}")
    assert "secret" not in str(caught.value).removeprefix(str(tmp_path))


def test_the_environments_token_wins_and_no_token_is_ever_printed(tmp_path, monkeypatch):
    assert load(tmp_path, 'token = "Bot from-file "').token == "from-file"
    monkeypatch.setenv("DISCORD_TOKEN", '"from-env"\n')
    loaded = load(tmp_path, 'token = "from-file"')
    assert loaded.token == "from-env"
    assert "from-" not in f"{loaded!r} {loaded}"


def test_every_key_can_come_from_the_environment_which_overrides_the_file(tmp_path, monkeypatch):
    given = {
        "DATABASE": "data/farm.db",
        "TOKEN": "a.b.c",
        "LOG_LEVEL": "Debug",
        "COMPONENTS_AGRICOLA": "costs.txt",
        "BACKUP_FOLDER": '"/copies"',
        "BACKUP_HOURS": " 6\r",
        "BACKUP_KEEP": "'2'",
        "WEB_URL": "https://example.org/farm/",
        "WEB_LISTEN": "0.0.0.0:9000",
    }
    assert len(given) == len(config.Config.__struct_fields__)
    for key, value in given.items():
        monkeypatch.setenv(f"ACREAGE_{key}", value)
    files = {"agropolis": tmp_path / "deck.txt", "agricola": Path("costs.txt")}
    assert load(tmp_path, PLAIN) == config.Config(
        Path("data/farm.db"), "a.b.c", "debug", files, Path("/copies"), 6, 2, "https://example.org/farm", "0.0.0.0:9000"
    )
    monkeypatch.setenv("DISCORD_TOKEN", "d.e.f")
    assert load(tmp_path, PLAIN).token == "d.e.f"


def test_an_empty_variable_and_one_of_another_programs_change_nothing(tmp_path, monkeypatch):
    plain = load(tmp_path, PLAIN)
    for name, value in {"DATABASE": " ", "BACKUP_KEEP": '""', "PORT": "tcp://x:80", "SERVICE_HOST": "x"}.items():
        monkeypatch.setenv(f"ACREAGE_{name}", value)
    assert load(tmp_path, PLAIN) == plain


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("ACREAGE_BACKUP_KEEP", "backup_keep takes a whole number"),
        ("ACREAGE_WEB_URL", "web_url is the address"),
        ("ACREAGE_DATABSE", "unknown variable; did you mean ACREAGE_DATABASE"),
        ("ACREAGE_COMPONENTS_AGRIKOLA", "unknown variable; did you mean ACREAGE_COMPONENTS_AGRICOLA"),
    ],
)
def test_a_faulty_variable_is_named_and_its_value_is_not(tmp_path, monkeypatch, name, cause):
    monkeypatch.setenv(name, "hunter2")
    with pytest.raises(BadInput, match=f"^{name}: {cause}") as refused:
        load(tmp_path, PLAIN)
    assert "hunter2" not in str(refused.value)
