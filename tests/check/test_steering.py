"""Python generators whose random numbers puri supplies."""

import re

import pytest


@pytest.fixture
def smallest(write, check):
    """Gives the report on a solution that is wrong whenever `condition` holds of the input's tokens."""

    def run(generator, condition, verdict="wrong_answer"):
        reads = "import sys\nw = sys.stdin.read().split()\na = [int(t) for t in w if t.lstrip('-').isdigit()]\n"
        write({"p/generator.py": "import random\nfrom random import *\n" + generator, "p/correct.py": "print(False)"})
        return check("p", "a.py", f"{reads}print(bool({condition}))", verdict=verdict)

    return run


@pytest.mark.parametrize(
    ("generator", "condition", "expected"),
    [
        ("print(randint(-10**9, 10**9))", "a[0] < -70", "-71"),
        ("print(randint(1, 10**30))", "a[0] > 10**25", "1" + "0" * 24 + "1"),
        ("print(randrange(100, 0, -7), randrange(5), getrandbits(8))", "a[2] > 4", "9 0 5"),
        ("print(choice(['one', 'two', 'three']), *choices('xyz', [0, 1, 1], k=2))", "w[0] != 'one'", "two y y"),
        ("p = list(range(randint(1, 99))); shuffle(p); print(*p)", "a != sorted(a)", "1 0"),
        ("print(*sample(range(1, 10**9), randint(1, 1000)))", "len(a) > 2", "1 2 3"),
        ("print(round(uniform(1, 9), 1), int(gauss(0, 1) > 9))", "float(w[0]) > 5", "5.1 0"),
        ("print(*[int(random() < 0.3) for _ in range(randint(1, 999))])", "a.count(0) > 1", "0 0"),
        (
            "import sys\nr = Random(int(sys.argv[1])); seed(7); print(r.randint(1, 999), randint(5, 999))",
            "a[0] == a[1]",
            "5 5",
        ),
        (
            "def pick(a, b): return randint(a, b)\nn = pick(1, 10**5); print(n, *[pick(0, 10**9) for _ in range(n)])",
            "a[0] == 2 and a[2] == 10**9",
            "2 0 1000000000",
        ),
        (
            "n = randint(1, 999); s = set()\nwhile len(s) < n: s.add(randint(1, 10**6))\nprint(*sorted(s))",
            "len(a) > 3",
            "1 2 3 4",
        ),
        (
            "r, c = randint(1, 999), randint(1, 999)\n"
            "for _ in range(r): print(''.join(choice('.#') for _ in range(c)))",
            "len(w) > 1 and '#.#' in w[1]",
            "...\n#.#",
        ),
        ("print(*[randint(1, 9) for _ in range(int(random() * 200) + 1)])", "max(a) > max(a[:3])", "1 1 1 2"),
        ("import os\nos.write(1, b'%d' % randint(3, 99)); exit()", "a[0] > 8", "9"),
    ],
)
def test_a_failure_comes_out_as_short_as_it_can_be(smallest, generator, condition, expected):
    report = smallest(generator, condition)
    assert len(report["input"]) == len(expected) + 1, report["input"]
    assert "warnings" not in report


@pytest.mark.slow
def test_the_largest_sizes_are_reached_with_the_largest_values(smallest):
    generator = "n = randint(1, 30_000)\nprint(*[randint(1, 10**9) for _ in range(n)])"
    assert smallest(generator, "sum(a) == 30_000 * 10**9")["input"].count(" ") == 29_999


@pytest.mark.slow
def test_a_random_tree_becomes_a_chain(smallest):
    generator = "n = randint(2, 10**5)\nprint(*[randint(1, i - 1) for i in range(2, n + 1)])"
    assert smallest(generator, "len(a) > 60 and a == list(range(1, len(a) + 1))")["input"].endswith(" 61\n")
    # A long one is found too. How far it is shrunk depends on the clock.
    assert " 2000 2001" in smallest(generator, "len(a) > 2000 and a == list(range(1, len(a) + 1))")["input"]


@pytest.mark.parametrize(
    "generator",
    [
        "import os\nprint(randint(1, 9), os.urandom(4).hex())",
        "import sys\nprint(int(sys.argv[1]) % 97)",
        "seed(1); first = randint(1, 99); seed(1); assert randint(1, 99) == first; seed(); print(randint(1, 99))",
    ],
)
def test_a_generator_that_cannot_be_steered_gets_plain_seeds(smallest, generator):
    report = smallest(generator, "a[0] > 5")
    assert report["shrinking"] == "no_means"
    assert "plain seeds" in report["warnings"][0]


def test_a_generator_that_never_varies_is_pointed_out(smallest):
    assert "same input" in smallest("print(4)", "False", "pass")["warnings"][0]


@pytest.mark.slow
def test_a_generator_that_draws_for_ever_is_named(write, puri):
    write({"p/generator.py": "import random\nwhile random.randint(1, 9): pass", "p/correct.py": ""})
    assert "p/generator.py" in puri("check", "p", "p/correct.py", status=2).stderr


@pytest.mark.slow
def test_a_slow_reference_ends_the_growth_and_the_report_says_so(write, check):
    generator = "import random\nprint(*[random.randint(1, 9) for _ in range(random.randint(1, 10**5))])"
    reference = "import time\nline = input()\ntime.sleep(99 * (len(line) > 999))\nprint(line[0])"
    write({"p/generator.py": generator, "p/correct.py": reference})
    report = check("p", "a.py", "print(input()[0])", "--effort", 0.1, verdict="pass")
    assert "reference was too slow" in report["warnings"][0]


def test_the_generators_in_the_manual_are_steered(write, check, root):
    def generators_in(page):
        blocks = re.findall(r"```python\n(.*?)```", (root / "docs" / page).read_text(), re.DOTALL)
        return [re.sub(r"^#.*\n| +#.*", "", block, flags=re.MULTILINE) for block in blocks]

    generators = generators_in("writing-problems.md")
    assert len(generators) >= 5
    assert generators == generators_in("writing-problems.ko.md")
    for generator in generators:
        write({"p/generator.py": "import json, random\n" + generator, "p/correct.py": "print(False)"})
        report = check("p", "a.py", "print(len(open(0).read()) > 30)", verdict="wrong_answer")
        assert "warnings" not in report
        assert len(report["input"]) < 40
