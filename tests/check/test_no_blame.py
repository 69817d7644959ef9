"""Right code gets no blame for the age of this machine's tools, for how it was saved, or for how an input is typed."""

import json
import re
import subprocess
import sys

import pytest

# 12932 asks for the digits of n from the last, and the answer to 1 is [1].
ONE = ("--input", 1)


def version_of(*command):
    said = subprocess.run(command, check=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True).stdout
    return int(re.search(r"\d+", said)[0])


@pytest.fixture
def refusal(write, puri):
    def run(name, source, *options):
        write({name: source})
        done = puri("check", "12932", name, *ONE, *options, status=2)
        assert "no verdict" in done.stderr
        return done.stderr

    return run


@pytest.mark.skipif(sys.version_info >= (3, 12), reason="this Python has these features")
@pytest.mark.parametrize("source", ['print(f"{"1/1"}")', "type Row = list[int]", "from itertools import batched"])
def test_a_feature_of_a_newer_python_gets_no_verdict(refusal, source):
    words = refusal("a.py", source, "--python", sys.executable)
    assert f"feature of Python 3.12, and was run with Python {sys.version.split()[0]}" in words


@pytest.mark.skipif(version_of("node", "--version") >= 22, reason="this Node has these features")
@pytest.mark.parametrize(
    ("result", "feature"),
    [
        ("[...new Set([1, 2]).difference(new Set([2]))]", "Set.difference"),
        ("[n].values().map(Number).toArray()", "Iterator.map"),
        ("[...Iterator.from([n])]", "Iterator"),
    ],
)
def test_a_feature_of_a_newer_node_gets_no_verdict(refusal, result, feature):
    words = refusal("a.js", f"const solution = (n) => {result};")
    assert f"uses {feature}. Programmers has Node 24" in words
    assert f"Node {version_of('node', '--version')}." in words


@pytest.mark.parametrize(
    ("source", "verdict"),
    [
        ("const solution = (n) => [n].difference([2]);", "runtime_error"),
        (
            (
                "Set.prototype.union ??= function () { return this; };\n"
                "const solution = (n) => [...new Set([n]).union(new Set())];"
            ),
            "pass",
        ),
    ],
)
def test_a_method_that_no_node_has_is_an_error_and_one_of_ones_own_works(check, source, verdict):
    check("12932", "a.js", source, *ONE, verdict=verdict)


JAVA = "import java.util.*;\nclass Solution { int[] solution(long n) { List<Integer> all = List.of(1);\n%s } }"


@pytest.mark.skipif(version_of("javac", "-version") != 17, reason="javac's words for these are those of Java 17")
@pytest.mark.parametrize(
    ("body", "feature"),
    [
        ("return new int[] {all.getLast(), Math.ceilDiv(1, 1)};", "List.getLast"),
        (
            "return switch ((Object) all) { case List<?> l -> new int[] {1}; default -> null; };",
            "patterns in switch statements",
        ),
    ],
)
def test_a_feature_of_a_newer_java_gets_no_verdict(refusal, body, feature):
    words = refusal("A.java", JAVA % body)
    assert f"uses {feature}, which came with Java 21, and this machine has Java 17" in words
    assert "not known" in words


@pytest.mark.parametrize(
    "body", ["return new int[] {all.getLast(), missing};", "return new int[] {new int[1].getLast()};"]
)
def test_an_error_in_every_java_is_the_learners(check, body):
    check("12932", "A.java", JAVA % body, verdict="compile_error")


@pytest.mark.skipif(version_of("g++", "-dumpversion") >= 13, reason="this library has <format>")
@pytest.mark.parametrize(("header", "call"), [("format", 'std::format("{}", n)'), ("string", 'format("{}", n)')])
def test_a_part_of_cpp20_that_the_compiler_lacks_gets_no_verdict(refusal, header, call):
    source = (
        f"#include <{header}>\nusing namespace std;\nvector<int> solution(long long n) {{ return {{{call}[0] - 48}}; }}"
    )
    assert re.search(r"uses <format>. That is part of C\+\+20.* g\+\+ \d+\.\d", refusal("a.cpp", source))


def test_what_only_an_old_clang_lacks_is_no_error(check):
    source = (
        "#include <utility>\n#include <vector>\nstd::vector<int> solution(long long n) {\n"
        "auto [one, two] = std::pair(1, 2); return {[&] { return two - one; }()}; }"
    )
    check("12932", "a.cpp", source, *ONE, verdict="pass")


SEOUL = ("--input", '["Kim"]')
IN_A_STRING = {
    "a.py": "# 김서방\nsolution = lambda seoul: '김서방은 0에 있다'",
    "b.py": "solution = lambda seoul: (\n    '''김서방은 0에 있다'''\n)",
    "a.js": "// it's\nconst solution = (seoul) => `//김서방은 0에 있다`.slice(2);",
    "a.cpp": '#include <string>\nstd::string solution(std::vector<std::string> s) { return "김서방은 0에 있다"; }',
}


@pytest.mark.parametrize("name", IN_A_STRING)
def test_korean_in_a_string_must_be_saved_as_utf8(write, puri, check, name):
    write({name: IN_A_STRING[name].encode("cp949")})
    errors = puri("check", "12919", name, *SEOUL, status=2).stderr
    assert "line 2" in errors
    assert "Save it as UTF-8" in errors
    check("12919", name, IN_A_STRING[name], *SEOUL, verdict="pass")


def test_a_reference_in_cp949_blames_no_solution(write, puri):
    write({"p/correct.py": "print('참')".encode("cp949"), "p/a.in": "1", "a.py": "print('참')"})
    assert "p/correct.py: the file is not saved as UTF-8" in puri("check", "p", "a.py", status=2).stderr


@pytest.mark.parametrize(
    ("name", "source", "mended"),
    [
        (
            "a.py",
            (
                'def solution(n):\r\n    """약수의 합\r\n    똠"""\r\n'
                "    return sum(d for d in range(1, n) if n % d == 0)  # 치킨\r\n"
            ),
            "    return sum(d for d in range(1, n + 1) if n % d == 0)\r",
        ),
        (
            "A.java",
            (
                "class Solution { /* 약수의\n합 */ int solution(int n) {\nint sum = 0; // it's \"합\n"
                "for (int d = 1; d < n; d++) // 약수\nsum += n % d == 0 ? d : 0;\nreturn sum; } }"
            ),
            "for (int d = 1; d <= n; d++)",
        ),
    ],
    ids=["Python", "Java"],
)
def test_korean_comments_in_cp949_do_no_harm_and_are_never_shown_garbled(check, name, source, mended):
    report = check("12928", name, source.encode("cp949"), "--effort", 0.02, "--fix-time", 300, verdict="wrong_answer")
    assert report["fix"] == {"line": 4, "text": mended}
    assert "keep yours" in report["warnings"][0]
    assert "\ufffd" not in json.dumps(report, ensure_ascii=False)


@pytest.mark.parametrize(
    "given",
    [
        "['leo', 'kiki'], ['kiki']",
        '["leo", "kiki",], ["kiki"],',
        '입력값 〉\t["leo", "kiki"], ["kiki"]\r\n기댓값 〉\t"leo"\r\n',
        '["leo",\u00a0"kiki"],\u00a0["kiki"]',
        '["leo", "kiki"]\t["kiki"]',
        '{"leo", "kiki"}, {"kiki"}',
        "print(solution(('leo', 'kiki'), ('kiki',)))",
        "[“leo”, “kiki”], [‘kiki’]",  # noqa: RUF001 - these are the quotes under test
    ],
)
def test_arguments_may_be_typed_as_people_do(write, puri, check, given):
    write({"given.txt": given})
    for done in (puri("solve", 42576, given), puri("solve", 42576, "given.txt"), puri("solve", 42576, stdin=given)):
        assert done.stdout == '"leo"\n'
    report = check("42576", "a.py", "solution = lambda a, b: ''", "--input", given, verdict="wrong_answer")
    assert report["input"] == '["leo","kiki"]\n["kiki"]\n'


@pytest.mark.parametrize("given", ['["김"], []', '입력값 〉 ["a"], []'])
def test_arguments_in_cp949_are_told_to_be_saved_as_utf8(puri, given):
    assert "save it as UTF-8" in puri("solve", 42576, stdin=given.encode("cp949"), status=2).stderr


def test_a_no_break_space_in_a_string_is_a_space_where_only_that_is_legal(puri):
    assert puri("solve", 12939, "'1\u00a02'").stdout == '"1 2"\n'


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ("[leo], []", 'line 1 cannot be read from "leo], []"'),
        ('["leo" "kiki"], ["kiki"]', "cannot be read from"),
        ('["leo",, "kiki"], ["kiki"]', "cannot be read from"),
        ('["leo"],\n["kiki"', "line 2 ends before the ]"),
        ("['leo], []", "no closing quote"),
        ('["leo"), []', "cannot be read from"),
        ("10,000", "cannot be read from"),
    ],
)
def test_arguments_that_cannot_be_read_get_the_place_and_the_cause(puri, given, words):
    assert words in puri("solve", 42576, given, status=2).stderr
