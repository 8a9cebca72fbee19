"""The pictures in some HTML, as WeasyPrint is given them and as it keeps them."""

import hashlib
import re
from typing import Any

_PICTURE = re.compile(r'(?<= src=")data:[\w/+]+;base64,[\w+/=]+(?=")')


class Images:
    def __init__(self) -> None:
        self.cache: dict[str, Any] = {}  # WeasyPrint's own, by address
        self.addresses: dict[str, str] = {}  # what each short address stands for

    def shortened(self, html: str) -> str:
        """With a short address for each embedded picture: the parser is slow over long ones."""
        return _PICTURE.sub(self._short_address, html)

    def _short_address(self, match: re.Match[str]) -> str:
        short = f"picture:{hashlib.sha256(match[0].encode()).hexdigest()[:20]}"
        self.addresses[short] = match[0]
        return short
