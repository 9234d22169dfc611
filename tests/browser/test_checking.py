import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from playwright.sync_api import expect


@pytest.fixture
def check(lab):
    lab.paste("S..#\n.#..\n.#.G")
    lab.tab("Check")
    return lab


def run(lab, code=None):
    lab.page.get_by_label("My Python").check()
    if code:
        lab.page.get_by_label("Your program", exact=True).click()
        lab.page.keyboard.press("Control+a")
        lab.page.keyboard.insert_text(code)
    lab.press("Run")
    # Chromium styles text that replaces a selection, and reports that the policy forbids it.
    lab.faults[:] = [fault for fault in lab.faults if "Applying inline style" not in fault]


def still_works(lab):
    run(lab, "def solve(maze):\n    return None")
    expect(lab["verdict"]).to_contain_text("there is a path of 5 moves")


def test_a_right_answer_and_a_wrong_one(check):
    check["answer"].fill("Found it: RRDRD")
    check.press("Check answer")
    expect(check["verdict"]).to_have_text("Valid and shortest: 5 moves.")
    right = check.picture()
    answer = {
        "name": "out.txt",
        "mimeType": "text/plain",
        "buffer": "(0,0) (0,1) (1,1)".encode("utf-16"),
    }
    check.page.get_by_label("Open an answer").set_input_files(answer)
    expect(check["verdict"]).to_contain_text("from (0,1) to (1,1), goes into a wall")
    assert check.picture() != right


def test_the_starter_works_and_is_animated(check):
    run(check)
    expect(check["verdict"]).to_contain_text("Valid and shortest")
    check.press("End")
    check.at_step(8)


def test_errors_show_their_line(check):
    run(check, "def solve(maze)\n    pass")
    expect(check["verdict"]).to_have_text("The program stopped with SyntaxError on line 1.")
    run(check, "def solve(maze):\n    print('<b>hi</b>')\n    return 1 / 0")
    expect(check["verdict"]).to_contain_text("ZeroDivisionError on line 3")
    expect(check["printed"]).to_contain_text("<b>hi</b>")
    expect(check["printed"]).to_contain_text("return 1 / 0")
    still_works(check)


@pytest.mark.parametrize(("body", "printed"), [("pass", "begun"), ("print(1)", "is not shown")])
def test_stop_ends_an_endless_loop_and_keeps_the_code(check, body, printed):
    run(check, f"print('begun')\nwhile True: {body}")
    expect(check["printed"]).to_contain_text(printed)
    check.press("Stop")
    expect(check["verdict"]).to_contain_text("Stopped")
    still_works(check)
    check.page.reload()
    check.loaded().page.get_by_label("My Python").check()
    expect(check["editor"]).to_contain_text("return None")
    expect(check["verdict"]).to_be_hidden()  # nothing runs on load


@pytest.mark.parametrize("greed", ["bytes(10**6) + b'x'", "(len(kept), [])"])
def test_running_out_of_memory(check, greed):
    run(check, f"def solve(maze):\n    kept = []\n    while True: kept.append({greed})")
    expect(check["verdict"]).to_contain_text("out of memory", timeout=90_000)
    still_works(check)


def test_the_worker_cannot_reach_another_origin(check):
    """The other origin is a server of this test's own, on loopback."""
    reached = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            reached.append(self.path)
            self.send_error(404)

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        other = f"http://127.0.0.1:{server.server_port}/"
        fetch = f"pyodide_js.loadPackage('{other}a-1-py3-none-any.whl')\njs.fetch('{other}')"
        run(check, f"import js\nprint(hasattr(js, 'fetch'))\nimport pyodide_js\n{fetch}")
        expect(check["verdict"]).to_contain_text("AttributeError on line 5")
        expect(check["printed"]).to_contain_text("False")
        server.shutdown()
    assert reached == []
