"""Each table's unguessable address on the map page. It is worked out from a secret, so none has to be stored."""

import hmac
import secrets
from base64 import urlsafe_b64encode
from typing import Self

from bot.store import upkeep
from bot.store.database import Database

_SECRET = "address secret"


class Addresses:
    def __init__(self, url: str, secret: bytes) -> None:
        self.url = url
        self._secret = secret

    @classmethod
    async def load(cls, db: Database, url: str) -> Self:
        if (secret := await upkeep.fact(db, _SECRET)) is None:
            await db.write(upkeep.put_fact(_SECRET, secret := secrets.token_hex(32)))
        return cls(url, bytes.fromhex(secret))

    def _address(self, table_id: int) -> str:
        proof = hmac.digest(self._secret, str(table_id).encode(), "sha256")[:15]
        return f"{table_id}-{urlsafe_b64encode(proof).decode()}"

    def link(self, table_id: int) -> str:
        return f"{self.url}/t/{self._address(table_id)}/"

    def table_at(self, address: str) -> int | None:
        number = address.partition("-")[0]
        if not (address.isascii() and number.isdecimal() and len(number) < 19):
            return None
        return int(number) if hmac.compare_digest(address, self._address(int(number))) else None
