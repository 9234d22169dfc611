import json

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

import maze
from maze.assignments.table import ASSIGNMENTS
from maze.check.verdict import judging
from maze.model.moves import NAMES
from maze.model.work import finish
from maze.report.solved import solved_text
from maze.search.options import Options
from tests.formats.test_properties import PLAIN, SUITED
from tests.support import DATA, SAMPLES, full, graph, mazes, sample_id

SMALL = "S..#\n.#..\n.#.G"


def judge(text, answer, name=None, **options):
    return finish(judging(maze.readings(text, name)[0], answer, Options(**options)))


def output(name, text, **options):
    assignment, (read,) = ASSIGNMENTS[name], maze.readings(text, name)
    solution = finish(assignment.solving(read, None, assignment.options(**options)))
    return b"".join(assignment.output(read, solution)).decode()


def text_of(m, name):
    try:
        return maze.write(m, name)
    except maze.UsageError:
        return assume(False)


@pytest.mark.parametrize("sample", SAMPLES, ids=sample_id)
def test_each_expected_output_is_right(command, sample):
    result = command("check", sample, sample.with_suffix(".out"), "--json")
    assert result.exit_code == 0, result.output
    assert all(json.loads(line)["valid"] for line in result.stdout.splitlines())


@pytest.mark.parametrize("name", ASSIGNMENTS)
@given(st.data())
def test_our_own_output_is_right(name, data):
    text = text_of(data.draw(mazes(**SUITED.get(name, PLAIN) | {"thin": name == "doors"})), name)
    verdict = judge(text, output(name, text), name)
    assert verdict.valid and not verdict.frames, (text, verdict)
    assert verdict.shortest or name not in ("dante", "doors")


@given(mazes(layers=False, one_way=False, mines=False, costs=False, goals=1))
def test_our_own_picture_is_right(m):
    text, solution = text_of(m, "lines" if m.thin else "ascii"), maze.solve(m)
    assume(solution.moves)
    verdict = judge(text, b"".join(solved_text(solution)).decode())
    assert verdict.valid and verdict.shortest, (text, verdict)


@given(mazes(thin=False, mines=False), st.data())
def test_a_damaged_list_is_wrong_at_that_place(m, data):
    text, path = text_of(m, "ascii"), maze.solve(m, "dfs").path
    assume(path and len(path) > 2)
    at = data.draw(st.integers(1, len(path) - 2))
    bad = data.draw(st.tuples(*(st.integers(-1, side) for side in m.shape)))
    assume(not graph(m).has_edge(full(path[at - 1]), full(bad)))
    damaged = [*path[:at], bad, *path[at + 1 :]][:: data.draw(st.sampled_from([1, -1]))]
    verdict = judge(text, f"Path: {damaged}")
    assert (verdict.valid, verdict.wrong_at, len(verdict.route)) == (False, bad, at - 1)


@given(mazes(layers=False, costs=False, thin=True), st.data())
def test_a_damaged_direction_is_wrong_at_that_place(m, data):
    text, solution = text_of(m, "doors"), maze.solve(m)
    assume(solution.moves)
    at, move = data.draw(st.integers(0, solution.moves - 1)), data.draw(st.integers(0, 3))
    row, col = solution.path[at]
    bad = [(row - 1, col), (row, col + 1), (row + 1, col), (row, col - 1)][move]
    assume(not graph(m).has_edge((0, row, col), full(bad)))
    words = [NAMES[one] for one in solution.route]
    verdict = judge(text, str([*words[:at], NAMES[move], *words[at + 1 :]]))
    assume("from the goal" not in verdict.message)
    assert (verdict.valid, verdict.wrong_at) == (False, bad)


@given(mazes(**SUITED["dante"]), st.data())
def test_a_marked_wall_is_wrong_at_that_place(m, data):
    text = maze.write(m, "dante")
    picture = output("dante", text)
    assume("o" in picture and "X" in picture)
    at = data.draw(st.sampled_from([at for at, symbol in enumerate(picture) if symbol == "X"]))
    verdict = judge(text, f"{picture[:at]}o{picture[at + 1 :]}", "dante")
    assert (verdict.valid, verdict.wrong_at) == (False, divmod(at, m.cols + 1))


@pytest.mark.parametrize(
    "answer",
    [
        "(0,0) (0,1) (0,2) (1,2) (1,3) (2,3)",
        "[[2, 3], [2, 2], [1, 2], [0, 2], [0, 1], [0, 0]]",
        "Start: (0,0), goal: (2,3)\n"
        "Path: (0,0) -> (0,1) -> (0,2) -> (1,2) -> (2,2) -> (2,3)\nDone in 3 ms",
        "Visited: (0,0) (1,0) (2,0) (0,1) (0,2) (1,2) (2,2) (2,3)\n"
        "Path: (0,0) (0,1) (0,2) (1,2) (2,2) (2,3)",
        "Step 0: (0, 0)\nStep 1: (0, 1)\nStep 2: (0, 2)\n"
        "Step 3: (1, 2)\nStep 4: (2, 2)\nStep 5: (2, 3)",
        "0 0\r\n0 1\r\n0 2\r\n1 2\r\n2 2\r\n2 3\r\n",
        "0,0 0,1 0,2 1,2 2,2 2,3",
        "[0][0] [0][1] [0][2] [1][2] [2][2] [2][3]",
        "All right, solving now.\n['right','right','down','down','right']",
        "Go east\nGo east\nGo south\nGo east\nGo south",
        "Moves: RRDDR (5 in all)",
        "(0,0) -> (2,3): RRDRD\nNone",
        "r r d r d",
        "E, E, S, S, E",
        "left up up left left",
        "Solved!\nS**#\n.#*.\n.#*G\nBye",
        "S + + #\n. # + +\n. # . G",
        "ooo#\n.#oo\n.#.o",
    ],
)
def test_any_notation(answer):
    verdict = judge(SMALL, answer)
    assert (verdict.valid, verdict.shortest, len(verdict.route)) == (True, True, 5), verdict


@pytest.mark.parametrize(
    ("text", "answer", "wrong_at", "words"),
    [
        (SMALL, "RD", (1, 1), "into a wall"),
        (SMALL, "UR", (-1, 0), "out of bounds"),
        (SMALL, "(0,0) (0,2) (1,2)", (0, 2), "jump"),
        (SMALL, "RRD", None, "stops short"),
        (SMALL, "No solution found from (0,0) to (2,3)", None, "there is a path of 5 moves"),
        (SMALL, "Hello", None, "No answer was found"),
        (SMALL, "S*.#\n.#*.\n.#*G", (1, 2), "jump"),
        (SMALL, "(0,0) (1,0) (2,0) (2,1) (2,2) (3,2)", (2, 1), "rows and columns swapped"),
        (SMALL, "(1,1) (1,2) (1,3) (2,3) (3,3) (3,4)", (1, 1), "counting from one"),
        (SMALL, "(0,1) (0,2) (1,2) (2,2) (2,3)", (0, 1), "the start added"),
        ("S##\n..G", "RRD", (0, 1), "walls and passages swapped"),
        ("(1,5)-[18,74,74,74,40]", "RRRR", (0, 3), "third mine"),
        ("(1,2)-[16,40]", "['right']", (0, 1), "no door"),
    ],
)
def test_what_is_wrong(text, answer, wrong_at, words):
    verdict = judge(text, answer)
    assert (verdict.valid, verdict.shortest, verdict.wrong_at) == (False, False, wrong_at)
    assert words in verdict.message


@pytest.mark.parametrize(
    "answer", ["Visited (0,0) (1,0) (0,0)\nNo path found", "Path: None", "[]", "-1"]
)
def test_a_right_no_solution(answer):
    assert judge("S#G\n.#.", answer)[:2] == (True, True)
    assert not judge("S.G\n.#.", answer).valid


def test_valid_but_not_shortest():
    assert judge(SMALL, "DURRDDR")[:2] == (True, False)
    assert judge("S9G\n...", "RR")[:2] == (True, False)


@pytest.mark.parametrize(
    ("name", "options", "words"),
    [
        ("mouse", {"order": "up,right,down,left"}, "in the order"),
        ("mouse", {"mark": "push"}, "when it pushes"),
        ("pathfinder", {"order": "right,down,left,up"}, "order right, down"),
    ],
)
def test_a_different_trace_is_explained(name, options, words):
    text = (
        DATA / "assignments" / name / ("trapped.txt" if name == "mouse" else "flat.txt")
    ).read_text()
    verdict = judge(text, output(name, text, **options))
    assert verdict.valid
    assert "first differs" in verdict.message and words in verdict.message
    assert verdict.frames.startswith("Yours")


def test_a_mouse_that_jumps():
    frames = "1111\nr001\n111e\n\n1111\n.001\n111e\n\n1111\n.0.1\n111e\n\nThe mouse is trapped!!!!"
    assert judge("1111\nr001\n111e", frames).wrong_at == (1, 2)


@given(
    st.lists(
        st.sampled_from([*"(),[]01 \n-#*S.GUR", "up", "(0,0)", "(1,2,3)", "find_maze_path "])
    ).map("".join)
)
def test_any_text_gets_a_verdict(answer):
    for text in (SMALL, "11\n01\n\n00\n01", "(1,2)-[18,40]", "r0\n1e"):
        assert judge(text, answer).message
