"""The package works away from the checkout."""

import os
import subprocess
import sys

from colt_leaflet.resources import CONTENT, TEMPLATES

from helpers import ROOT, pages_of


def test_an_editable_install_reads_the_checkouts_own_files():
    assert (CONTENT.parent, TEMPLATES.parent) == (ROOT.resolve(),) * 2


def test_an_installed_wheel_builds_a_bundled_game(tmp_path):
    site = tmp_path / "site"
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--no-build-isolation"]
    subprocess.run([*pip, "--no-index", "--target", site, ROOT], check=True)
    script = "import colt_leaflet as c; print(c.__file__); c.build('colt-express', lang='fr')"
    environment = {**os.environ, "PYTHONPATH": str(site)}
    where = subprocess.check_output(
        [sys.executable, "-c", script], cwd=tmp_path, env=environment, text=True
    )
    assert where.startswith(str(site)) and (site / "colt_leaflet/bundled/templates").is_dir()
    assert len(pages_of(tmp_path / "build/colt-express/leaflet-fr.pdf")) == 8
