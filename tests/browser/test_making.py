import re
import struct
from xml.etree import ElementTree

from playwright.sync_api import expect

import maze
from maze.generators.table import KINDS

SHAPE, FIELD = (3, 5), "S....\n.....\n....G"


def tool(lab, name):
    lab.page.get_by_role("radio", name=name, exact=True).check()


def test_drawing_erasing_and_undoing(lab):
    lab.paste(f"My maze\n{FIELD}\nA note")
    lab.unfold("edit")
    lab.drag(SHAPE, (0, 2), (2, 2))
    expect(lab.text).to_have_value("My maze\nS.#..\n..#..\n..#.G\nA note")
    for name, cell in (("Erase", (1, 2)), ("Cost", (0, 4)), ("Mine", (2, 0))):
        tool(lab, name)
        lab.click_cell(SHAPE, *cell)
        lab.says("Ready")
    expect(lab.text).to_have_value("My maze\nS.#.5\n.....\n!.#.G\nA note")
    lab.press("Undo")
    expect(lab.text).to_have_value(re.compile(r"\n\.\.#\.G"))
    lab.press("Redo")
    tool(lab, "Thin wall")
    lab.click_cell(SHAPE, 0, 0.4)
    expect(lab.text).to_have_value(re.compile(r"\| S \|"))


def test_the_path_follows_the_pointer(lab):
    lab.paste(FIELD)
    lab.solve("Solved: 6 moves")
    lab.drag(SHAPE, (2, 4), (0, 3), release=False)
    lab.says("Solved: 3 moves")
    lab.page.mouse.up()
    expect(lab.text).to_have_value("S..G.\n.....\n.....")
    lab.says("Solved: 3 moves")
    lab.unfold("edit")
    lab.drag(SHAPE, (0, 1), (1, 1), release=False)
    lab.says("Solved: 7 moves")
    lab.page.mouse.up()
    expect(lab.text).to_have_value("S#.G.\n.#...\n.....")
    lab.says("Solved: 7 moves")
    lab.drag(SHAPE, (0, 3), (0, 1))  # a wall refuses the goal
    lab.says("Solved: 7 moves")
    lab.drag(SHAPE, (0, 3), (0, 0))
    lab.says("Solved: 0 moves")


def test_editing_by_keyboard_and_touch_keeps_the_format(visit):
    lab = visit(has_touch=True, viewport={"width": 360, "height": 740})
    lab.paste("2 3\nr 0 0\n0 0 e\n")
    lab.unfold("edit")
    for key in ("ArrowRight", "ArrowRight", "Enter"):
        lab.canvas.press(key)
    expect(lab.text).to_have_value("2 3\nr 1 0\n0 0 e\n")
    lab.page.touchscreen.tap(*lab.pixel((2, 3), 1, 0))
    expect(lab.text).to_have_value("2 3\nr 1 0\n1 0 e\n")
    lab.page.get_by_label("Height").fill("3")
    lab.press("Resize")
    expect(lab.text).to_have_value("3 3\nr 1 0\n1 0 0\n0 0 e\n")


def test_one_seed_gives_the_librarys_maze(lab):
    lab.unfold("generate")
    lab.page.get_by_label("Seed").fill("42")
    lab.page.get_by_label("Loops").fill("10")
    for kind in KINDS:
        lab.choose("Method", kind)
        lab.press("Make a maze")
        wanted = maze.generate(kind, 21, 31, seed=42, loops=0.1)
        expect(lab.text).to_have_value(
            maze.write(wanted, "pathfinder" if kind == "scatter" else "ascii")
        )
        lab.press("Pause")
    lab.press("Reset")
    begun = lab.picture()
    lab.press("End")
    assert lab.picture() != begun


def test_exports(lab):
    lab.paste("S.#\n..G")
    lab.solve()
    lab.press("End")

    def export(name):
        lab.press("Export")
        return lab.download(name)

    assert min(struct.unpack(">II", export("This moment as PNG")[16:24])) > 200
    assert ElementTree.fromstring(export("This moment as SVG")).findall(".//{*}path")
    assert export("The solution as text") == b"S*#\n.*G\n"
    video = export("The search as video")
    assert video[4:8] == b"ftyp" or video.startswith(b"\x1a\x45\xdf\xa3")
    assert len(video) > 2000
    lab.press("Export")
    lab.choose("Format to save in", "dante")
    assert lab.download("The maze as text in") == b"**X\n***"
    lab.page.pdf()
    expect(lab.page.locator("#print svg")).to_have_count(2)
