"""Text as people paste it is read right, or refused with its cause. What is passed over is quoted."""

import pytest

TREE = "[[1,3,2],[3,2,1]]\n"  # of (8,6), (11,5), (3,5)


@pytest.mark.parametrize(
    "text",
    [
        "name,x,y\nRoot: top,8,6\nb,11,5\nc,3,5\n",
        'name,x,y\n"root\nnode",8,6\n"b;\r\n\tc",11,5\nc,3,5\n',
        'name,x,y\n5" pipe,8,6\nb,11,5\nc,3,5\n',
        "name,x,y\na;b,8,6\nb\tc,11,5\nc,3,5\n",
        '"y\n(mm)","x\n(mm)"\n6,8\n5,11\n5,3\n',
        "Y (0.1 mm),X (0.1 mm)\n6,8\n5,11\n5,3\n",
        "Y (0.1 mm) X [0.1 mm]\n6 8\n5 11\n5 3\n",
        ",x,y\n0,8,6\n1,11,5\n2,3,5\n",
        ",0,1\n0,8,6\n1,11,5\n2,3,5\n",
        "    y   x\n0   6   8\n1   5  11\n2   5   3\n",
        "    0  1\n0   8  6\n1  11  5\n2   3  5\n",
        '"x" "y"\n"1" 8 6\n"2" 11 5\n"3" 3 5\n',
        "     [,1] [,2]\n[1,]    8    6\n[2,]   11    5\n[3,]    3    5\n",
        "x;y\n8\u00a0000;6\n11\u202f000;5\n3000;5\n",
        "x;y\n8.000;6.000\n11.000;5.000\n0.000;5.000\n",
        "8.000\t6.000\n11.000\t5.000\n3.000\t5.000\n",
        "8 –1\n11 –2\n3 –2\n",
        "# sorted by y, then x\n8,6\n11,5\n3,5\n",
        *(
            f"{remark}\n8,6\n11,5\n3,5\n"
            for remark in ("# y desc, x asc", "// y: up, x: right", "# max y = 6, max x = 11")
        ),
        *(f"{remark}\n8,6\n11,5\n3,5\n" for remark in ("# y 내림차순, x 오름차순", "y 기준 정렬, x 중복 없음")),
        "# y좌표,x좌표\n6,8\n5,11\n5,3\n",
        "Unnamed: 0,y (1:100),x (1:100)\n0,6,8\n1,5,11\n2,5,3\n",
        "Map (y up, x right)\n8,6\n11,5\n3,5\n",
        "8\u00a06\n11\u00a05\n3\u00a05\n",
        "y\u00a0x\n6\u00a08\n5\u00a011\n5\u00a03\n",
        "'3'\n'8' '6'\n'11' '5'\n'3' '5'\n",
        "(x: right, y: up) on the map\n8,6\n11,5\n3,5\n",
        "8 6\n11,5\n3;5\n",
        "x,y\n# y,x\n8,6\n11,5\n3,5\n",
        "Y position in mm,X position in mm\n6,8\n5,11\n5,3\n",
        "| x | y |\n|---|---|\n| 8 | 6 |\n| 11 | 5 |\n| 3 | 5 |\n",
        "예제 입력 1\n8 6\n11 5\n3 5\n",
        "Points: 3\n8 6\n11 5\n3 5\n",
        "Points by x and y\nx y\n8 6\n11 5\n3 5\n",
        "x, y pairs\nnodeinfo = [[8,6],[11,5],[3,5]]\n",
        "print(solution([(8, 6), (11, 5), (3, 5)]))",
        '[{"x": 8, "y": 6}, {"y": 5, "x": 11}, {"x": 3, "y": 5}]',
        "[{x: 8, y: 6},\n {x: 11, y: 5},\n {x: 3, y: 5},]",
    ],
)
def test_points(puri, text):
    assert puri("tree", stdin=text).stdout == TREE


@pytest.mark.parametrize(
    "text",
    [
        ",a,b,c\n0,0,1,1\n1,1,1,1\n",
        ",0,1,2\n0,0,1,1\n1,1,1,1\n",
        "\ta\tb\tc\n0\t0\t1\t1\n1\t1\t1\t1\n",
        "Unnamed: 0,a,b,c\n0,0,1,1\n1,1,1,1\n",
        '"","V1","V2","V3"\n"1",0,1,1\n"2",1,1,1\n',
        '"V1" "V2" "V3"\n"1" 0 1 1\n"2" 1 1 1\n',
        "   0  1  2\n0  0  1  1\n1  1  1  1\n",
        "       a     b     c\n0  False  True  True\n1   True  True  True\n",
        "     [,1] [,2] [,3]\n[1,]    0    1    1\n[2,]    1    1    1\n",
        "입력값 〉\t[[0, 1, 1], [1, 1, 1]]\n",
        "테스트 1\n입력값 〉\t[[0, 1, 1], [1, 1, 1]]\n기댓값 〉\t4\n실행 결과 〉\t테스트를 통과하였습니다.\n",
        "board = [[0, 1, 1], [1, 1, 1]]\nprint(solution(board))  # 4\n",
        "번호,a,b,c\n1,0,1,1\n2,1,1,1\n",
        "print(solution([[0, 1, 1],\n  [1, 1, 1]]))  # 4",
        "console.log(solution([[0,1,1],[1,1,1]]));",
        "System.out.println(s.solution(new int[][]{{0,1,1},{1,1,1}}));",
        "vector<vector<int>> board{{0,1,1},{1,1,1}};",
        "vector<vector<int>> board {\n{0,1,1},\n{1,1,1}\n};",
        "int board[2][3] = {{0,1,1},{1,1,1}};",
        "np.array([[0,1,1],[1,1,1]], dtype=np.dtype('u1'))",
        "0.000;1.000;1.000\n1.000;1.000;1.000\n",
        *(f"{title}\n011\n111\n" for title in ("Map 2024", "Board1", "Rows: 2", "Size: 2 3", "Map (2024)")),
        *(f"{title}\n0 1 1\n1 1 1\n" for title in ("my board", "     my board", "Index of maps", "c1 c2 c3")),
    ],
)
def test_boards(puri, text):
    assert puri("rect", "--top", 9, stdin=text).stdout == "2x2+1+0\n1x1+0+1\n"


@pytest.mark.parametrize(
    "text",
    [
        "id,X\n1,140\n",
        "id X\n1 140\n",
        "Find X\n140\n",
        "X;id\n140;1\n",
        ",n\n0,140\n",
        "     X\n0  140\n",
        "Hello, world\n140\n",
    ],
)
def test_positions(puri, text):
    assert puri("fraction", stdin=text).stdout == "14/4\n"


def test_a_long_column_of_positions_keeps_to_its_column(puri):
    text = "id,X\n" + "".join(f"{row},14\n" for row in range(100))
    assert puri("fraction", stdin=text).stdout == "2/4\n" * 100


@pytest.mark.parametrize(
    ("command", "text", "cause"),
    [
        ("square", "board: 1 1 1\n       1 1 1\n", '"board: 1 1 1" stands where a row could'),
        ("square", "board: 111\n111\n", "stands where a row could"),
        ("square", "board 111\n111\n", "stands where a row could"),
        ("square", "ll1\n111\n", '"ll1" is not 0 or 1'),
        ("square", "\u200b1\n1\n", r'"\u200B1" is not 0 or 1'),
        ("square", "a,b\nl,l\n1,1\n", "line 2"),
        ("square", "     a  b\nidx\n0    1  1\n1    1  1\n", "line 2"),
        ("square", "입력값 〉 [[1]]\n기댓값 〉 1\n입력값 〉 [[0]]\n", "follows the end of the list"),
        ("square", ",1,1\n1,1,1\n", "this cell is empty"),
        ("square", ",0,1\n1,1,1\n", "this cell is empty"),
        ("square", "[[1 1 ... 1 1]\n [1 1 ... 1 1]]", "cut short"),
        ("square", "[[1, 1],\n ...,\n [1, 1]]", "cut short"),
        ("square", "    0  1  2  ...  98  99\n0   1  1  1  ...   1   1\n", "cut short"),
        ("tree", "   x  y\n0  1  1\n.. .. ..\n", "cut short"),
        ("tree", "x:8 y:6\n6 8\n", "stands where a row could"),
        ("tree", "x=8, y=6\n11,5\n", '"x=8, y=6" stands where a row could'),
        ("square", "print(solution([[1]]))\nprint(solution([[0]]))\n", "follows the end of the list"),
        ("tree", '[{"x": 1, "z": 2}]', "no key"),
        ("tree", '[{"1": 5, "2": 3}]', 'column 6: expected "}"'),
        ("tree", "[{:}]", "expected a number"),
        ("tree", "1,0;2,0\n3,0\n", "this row has 1"),
        ("tree", "-1,0\t2\n3,0\n", "this row has 1"),
        ("tree", "x,y\nmm,mm\n1,2\n", '"mm" is not a number'),
        ("tree", "\u200b8 6\n1 2\n", r"\u200B8"),
        ("tree", "x;y\n5.000;3\n700;5\n", 'line 2, column 1: the point in "5.000"'),
        ("tree", "1\t2\n2\t3\n3\t4\n5.000\t3\n", "thousands or decimals"),
        ("tree", "5.000\t3.000\n700\t5\n", "thousands or decimals"),
        ("fraction", "about 14\n9\n", '"about 14"'),
        ("fraction", "–14\n9\n", "count from 1"),
        ("fraction", "row,n\n1,140\n", "one number or several columns"),
        ("fraction", "1\u00a02\n1\u00a03\n1\u00a0140\n", "no-break space"),
    ],
)
def test_doubt_is_an_error(puri, command, text, cause):
    assert cause in puri(command, stdin=text, status=2).stderr


@pytest.mark.parametrize(
    ("arguments", "text"),
    [
        (["tree"], "my data\n1 2\n# 3 4\n"),
        (["tree", "--values"], "my data\n1 2\n# 3 4\n"),
        (["square"], "my data\n1 1\n# 3 4\n"),
        (["rect"], "my data\n[[1],\n# 3 4\n[1]]"),
        (["fraction"], "my data\n14\n# 3 4\n"),
        (["explain", "square"], "my data\n1 1\n# 3 4\n"),
    ],
)
def test_what_is_passed_over_is_quoted(puri, arguments, text):
    notes = puri(*arguments, stdin=text).stderr
    assert 'line 1: passed over "my data"' in notes
    assert 'line 3: passed over "# 3 4"' in notes


@pytest.mark.parametrize(
    ("arguments", "text", "note"),
    [
        (["tree"], "name,x,y\na,8,6\nb,11,5\nTotal,19,11\n", "node 3 is the sum of the others"),
        (["tree"], "name,x,y\na,8,6\nb,11,5\nc,19,12\n", ""),
        (["tree"], "Y (north),X (east)\n6,8\n", 'took "X (east)" and "Y (north)"'),
        (["tree"], "x 8, y 8\n6,8\n", 'took "x 8" and "y 8"'),
        (["fraction"], "1.23457E+11\n", "may have rounded"),
        (["fraction"], "1.0e+01\n", ""),
        (["tree"], "posY,posX\n6,8\n", ""),
        (["rect", "--threshold", 1], "0,1,2\n1,1,1\n", "first row counts the columns"),
        (["rect", "--threshold", 1], "0,1,1\n1,1,1\n2,1,1\n", "first column counts the rows"),
        (["rect", "--threshold", 1], "1,1,1\n2,1,1\n3,1,1\n", "first column counts the rows"),
        (["rect", "--threshold", 1], "0,1,1\n1,1,1\n1,1,1\n3,1,1\n", ""),
    ],
)
def test_a_doubtful_reading_is_pointed_out(puri, arguments, text, note):
    notes = puri(*arguments, stdin=text).stderr
    assert note in notes if note else notes == ""


def test_a_row_of_empty_cells_never_shifts_the_rows_below_it(puri):
    assert "line 2" in puri("rect", "--threshold", 1, stdin="1,0\n,\n1,1\n", status=2).stderr
    assert puri("rect", "--threshold", 1, stdin="1,0\n1,1\n,\n,\n").stdout == "1x2+0+0\n"


def test_a_gap_below_a_title_is_no_row_of_missing_values(puri):
    done = puri("rect", "--threshold", 1, stdin="Heights,,\n,,\n1,1,0\n")
    assert done.stdout == "2x1+0+0\n"
    assert 'line 2: passed over ",,"' in done.stderr
    assert "line 2" in puri("rect", "--threshold", 1, stdin="a,b,c\n,,\n1,1,0\n", status=2).stderr
    assert puri("rect", "--threshold", 1, stdin="1 1\n\t\n1 1\n").stdout == "2x2+0+0\n"


def test_notes_are_few_and_a_used_header_gets_none(puri):
    assert puri("tree", stdin="x,y\n1,2\n").stderr == ""
    assert len(puri("tree", stdin="# a remark\n" * 5000 + "1 2\n").stderr.splitlines()) == 21
    assert "first column" in puri("square", stdin=",a,b\n0,0,0\n1,0,0\n").stderr
