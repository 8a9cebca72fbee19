"""What Word's and Excel's files have in common: their container, and its two dialects."""

import re
from collections.abc import Mapping
from io import BytesIO
from zipfile import ZipFile

OLD_CONTAINER = b"\xd0\xcf\x11\xe0"  # of a .doc or .xls file, and of any file with a password
STRICT = re.compile(rb"purl\.oclc\.org/ooxml/(\w+ml|officeDocument)/")


def has_password(data: bytes) -> bool:
    return data.startswith(OLD_CONTAINER) and "EncryptedPackage".encode("utf-16-le") in data


def transitional(xml: bytes) -> bytes:
    """Strict Open XML differs, for us, only in the names of its namespaces."""
    return STRICT.sub(rb"schemas.openxmlformats.org/\1/2006/", xml)


def packed(parts: Mapping[str, bytes]) -> BytesIO:
    file = BytesIO()
    with ZipFile(file, "w") as archive:
        for name, data in parts.items():
            archive.writestr(name, data)
    return file
