"""The output of tree, square and fraction."""

import json
import subprocess
from pathlib import Path

POINTS = "[[5,3],[11,5],[13,3],[3,5],[6,1],[1,3],[8,6],[7,2],[2,2]]"


def test_tree_prints_the_judges_answer(puri):
    assert puri("tree", POINTS).stdout == "[[7,4,6,9,1,8,5,2,3],[9,6,5,8,1,4,3,2,7]]\n"
    assert puri("tree", "[]").stdout == "[[],[]]\n"


def test_tree_as_json(puri):
    assert json.loads(puri("tree", "--values", "--min", "--json", stdin="9 3 7").stdout) == {
        "root": 2,
        "parent": [2, 0, 2],
        "left": [0, 1, 0],
        "right": [0, 3, 0],
        "preorder": [2, 1, 3],
        "inorder": [1, 2, 3],
        "postorder": [1, 3, 2],
        "levelorder": [2, 1, 3],
        "height": 2,
    }


def test_tree_as_dot_tells_the_side_of_an_only_child(puri):
    assert "1 -> 2 [tailport=se]" in puri("tree", "--dot", "[[1,2],[2,1]]").stdout


def test_tree_names_both_nodes_with_the_same_x(puri):
    assert "nodes 1 and 3 both have x = 4" in puri("tree", "[[4,1],[2,2],[4,3]]", status=2).stderr


def test_square_in_each_form(puri):
    board = "[[0,0,1,1],[1,1,1,1]]"
    assert puri("square", board).stdout == "4\n"
    assert puri("square", board, "--geometry").stdout == "2x2+2+0\n"
    result = {"x": 2, "y": 0, "width": 2, "height": 2, "area": 4, "mask": {"width": 4, "height": 2, "ones": 6}}
    assert json.loads(puri("square", board, "--json").stdout) == result


def test_square_of_no_ones_has_an_area_but_no_place(puri):
    assert puri("square", "[[0]]").stdout == "0\n"
    assert puri("square", "[[0]]", "--geometry", status=1).stdout == ""


def test_square_goes_on_after_a_bad_file(puri):
    Path("a").write_text("11\n11\n")
    Path("판 b").write_text("1\n")
    done = puri("square", "a", "missing", "판 b", status=2)
    assert done.stdout == "a\t4\n판 b\t1\n"
    assert "missing" in done.stderr
    assert json.loads(puri("square", "--json", "판 b", "a").stdout.splitlines()[0])["file"] == "판 b"


def test_square_reads_rows_longer_than_a_buffer(puri):
    rows = ["0," * 99_997 + "1,1,1"] * 3
    assert puri("square", "--geometry", stdin="\r\n".join(rows)).stdout == "3x3+99997+0\n"


def test_fraction_takes_positions_fractions_and_ranges(puri):
    assert puri("fraction", "10,000,000", "2/4", "2..4").stdout == "2844/1629\n14\n1/2\n2/1\n3/1\n"
    assert json.loads(puri("fraction", "--json", "2/4").stdout) == {"index": "14", "numerator": "2", "denominator": "4"}


def test_fraction_is_undone_by_itself_on_both_sides_of_64_bits(puri):
    positions = "".join(f"{position}\n" for position in [*range(1, 50_000), *range(2**64 - 3, 2**64 + 3), 7**200])
    assert puri("fraction", stdin=puri("fraction", stdin=positions).stdout).stdout == positions
    assert len(puri("fraction", f"{2**64 - 2}..{2**64 + 1}").stdout.splitlines()) == 4


def test_fraction_answers_a_line_before_the_next_arrives():
    with subprocess.Popen(["puri", "fraction"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) as process:
        for position, answer in [(b"14\n", b"2/4\n"), (b"9\n", b"3/2\n"), (b"1\n", b"1/1\n")]:
            process.stdin.write(position)
            assert process.stdout.readline() == answer
