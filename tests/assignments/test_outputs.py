import pytest

from tests.support import DATA, SAMPLES, sample_id


@pytest.mark.parametrize("sample", SAMPLES, ids=sample_id)
def test_exact_output(command, sample):
    result = command("solve", sample, "--assignment", sample.parent.name)
    assert result.stdout_bytes == sample.with_suffix(".out").read_bytes()
    assert "assumed" not in result.stderr


def test_dante_reports_on_standard_error(command):
    solved = command(
        "solve", DATA / "assignments/dante/wide.txt", "--assignment", "dante", "-a", "astar"
    )
    assert solved.stderr.startswith("SOLVED :)\nAlgorithm: astar\nTime: ")
    assert "Path length: 32 moves" in solved.stderr
    blocked = command("solve", "-", "--assignment", "dante", input="X*\n**")
    assert blocked.exit_code == 1
    assert blocked.stderr.startswith("UNSOLVED :(\nThe start (0,0) is blocked")


def test_the_mouse_keeps_its_own_letter(command):
    result = command("solve", "-", "--assignment", "mouse", input="1111\n1me1\n1111")
    assert result.stdout.startswith("1 1 1 1 \n1 m e 1 \n")


def test_naming_the_assignment_settles_a_doubt(command):
    result = command("solve", "-", "--assignment", "pathfinder", input="0 0\n0 0")
    assert result.stdout == "00\n00\nfind_maze_path [0][0]\n00\n00\n"
    assert "assumed" not in result.stderr


def test_doors_verbose_and_lives(command):
    result = command("solve", "-", "--assignment", "doors", "--verbose", input="(1,3)-[18,66,40]")
    assert (
        result.stdout
        == " 18  66  40\n+---+---+---+\n| S > !   G |\n+---+---+---+\n['right','right']\n"
    )
    assert (
        command(
            "solve", "-", "--assignment", "doors", "--lives", 1, input="(1,3)-[18,66,40]"
        ).stdout
        == "[]\n"
    )


def test_an_assignment_refuses_what_it_cannot_print(command):
    result = command("solve", "-", "--assignment", "mouse", input="(1,2)-[18,40]")
    assert result.exit_code == 2
    assert "no thin walls" in result.stderr
