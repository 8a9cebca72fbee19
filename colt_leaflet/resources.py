"""Where the bundled games, the templates and the pinned dependencies are."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
# A wheel carries these inside the package; a checkout has them beside it.
_ROOT = PACKAGE / "bundled" if (PACKAGE / "bundled").is_dir() else PACKAGE.parent

CONTENT = _ROOT / "content"
TEMPLATES = _ROOT / "templates"
LOCK = _ROOT / "requirements.lock"
