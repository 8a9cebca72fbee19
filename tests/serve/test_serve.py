import http.client
import re
import signal
import subprocess

import pytest
from playwright.sync_api import expect

from helpers import COMMAND, PIG, write

PATIENCE = 60_000


@pytest.fixture
def served(tmp_path):
    game = write(tmp_path / "pig/game.yaml", PIG)
    command = [*COMMAND, "serve", game.parent, "--port", "0"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    ) as server:
        try:
            yield game, int(re.search(r"127\.0\.0\.1:(\d+)", server.stdout.readline())[1])
            server.send_signal(signal.SIGINT)
            output, _ = server.communicate(timeout=60)
            assert server.returncode == 0 and "Traceback" not in output
        finally:
            server.kill()


def test_a_good_save_a_broken_one_and_a_repair(served, visit):
    game, port = served
    page = visit(f"http://127.0.0.1:{port}/", width=1280)
    second, problems = page.get_by_alt_text("Page 2").first, page.locator("#problems")
    second.scroll_into_view_if_needed()
    expect(page.locator("#spreads figcaption").nth(1)).to_contain_text("% full")
    page.wait_for_function("[...document.images].every(image => image.naturalWidth)")
    place, first = (
        page.evaluate("document.querySelector('section').scrollTop"),
        second.get_attribute("src"),
    )

    write(game, PIG.replace("100", "50"))
    expect(second).not_to_have_attribute("src", first, timeout=PATIENCE)
    good = second.get_attribute("src")
    assert page.evaluate("document.querySelector('section').scrollTop") == place > 0

    write(game, PIG.replace("{{ target", "{{ taget"))
    expect(problems).to_contain_text("game.yaml:12:27", timeout=PATIENCE)
    game.unlink()
    expect(problems).not_to_contain_text("taget", timeout=PATIENCE)
    assert problems.is_visible() and second.get_attribute("src") == good

    write(game, PIG.replace("100", "75"))
    expect(problems).to_be_hidden(timeout=PATIENCE)
    page.get_by_role("link", name="Sheets").click()
    expect(page.locator("#sides img")).to_have_count(4)
    page.get_by_role("link", name="Web page").click()
    web = page.frame_locator("iframe").locator("#winning")
    expect(web).to_contain_text("bank 75 points", timeout=PATIENCE)
    write(game, PIG.replace("100", "60"))
    expect(web).to_contain_text("bank 60 points", timeout=PATIENCE)


def test_it_serves_only_its_own_output_and_only_to_this_machine(served):
    _, port = served

    def status(path, host="localhost"):
        connection = http.client.HTTPConnection("127.0.0.1", port, timeout=60)
        connection.request("GET", path, headers={"Host": f"{host}:{port}"})
        found = connection.getresponse().status
        connection.close()
        return found

    assert (status("/"), status("/", host="elsewhere.invalid")) == (200, 403)
    assert {status(path) for path in ("/game.yaml", "/../pig/game.yaml", "/%2e%2e/")} == {404}
