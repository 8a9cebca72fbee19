"""Running `serve` and `studio`, and a small game with one of everything that they can show."""

import os
import re
import signal
import subprocess
from contextlib import contextmanager
from urllib.parse import urlsplit

from helpers import COMMAND, write

PATIENCE = 60_000


@contextmanager
def running(command, **options):
    """Gives the process and the address that it prints. Unless it is killed, it must stop well."""
    with subprocess.Popen(
        [*COMMAND, *command], stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, **options
    ) as server:
        try:
            yield server, re.search(r"http://127\.0\.0\.1:\S+", server.stdout.readline())[0]
            if server.poll() != -signal.SIGKILL:
                server.send_signal(signal.SIGINT)
                output, _ = server.communicate(timeout=60)
                assert server.returncode == 0 and "Traceback" not in output, output
                assert output.endswith("Stopped.\n") and "error[internal]" not in output
        finally:
            server.kill()


@contextmanager
def serving(game, port=0, cwd=None, flags=()):
    """Gives the port."""
    with running(["serve", game, "--port", str(port), *flags], cwd=cwd) as (_, address):
        yield urlsplit(address).port


def studio(home, *game, port=0):
    """As `running`. New games go in `home`/colt-leaflet."""
    own = {"HOME": str(home), "XDG_DOCUMENTS_DIR": str(home), "XDG_CONFIG_HOME": f"{home}/settings"}
    return running(["studio", *game, "--no-open", "--port", str(port)], env=os.environ | own)


FILES = {
    "game.yaml": """\
        title: Pig
        facts:
          target: 100
        rules:
          your-turn:
            name: Your turn
            show: steps
            entries:
              roll: {name: Roll, summary: Throw the die.}
              bank:
                name: Bank
                summary: Pocket it all. Type `<img src=x onerror=alert(1)>` never.
          winning:
            name: Winning
            text: Be first to {{ target }} points.
          dice:
            name: Dice
            show: table
            from: dice.csv
          manners:
            name: Manners
            from: manners.md
        procedures:
          turn:
            name: Score a turn
            inputs: {rolls: list of numbers}
            steps: {banked: sum(rolls)}
        examples:
          good-run:
            about: winning
            procedure: turn
            given: {rolls: [4, 6]}
            expect: {banked: 10}
            text: Luckily you stop.
        """,
    "dice.csv": "Name,Sides\nCube,6\nPyramid,4\n",
    "manners.md": "Smile.\n\n## Losing\n\nShake hands.[^1]\n\n## Luck\n\nNo.\n\n[^1]: Gently.\n",
    "variants/sprint.yaml": "name: Sprint\nchange:\n  target: 50\n",
    "variants/marathon.yaml": "name: <b>Marathon</b>\nexcludes: sprint\nchange:\n  target: 500\n",
    "variants/dash.yaml": """\
        name: Dash
        needs: sprint
        append:
          winning.text: Then shout.
        add:
          rules:
            hurry: {name: Hurry, text: Nobody dawdles.}
        """,
    "translations/fr.po": """\
        msgid ""
        msgstr "Content-Type: text/plain; charset=UTF-8\\n"

        msgctxt "winning.text"
        msgid "Be first to {{ target }} points."
        msgstr "Atteignez {{ target }} points."
        """,
}


def write_game(folder):
    for name, text in FILES.items():
        write(folder / name, text)
    return folder
