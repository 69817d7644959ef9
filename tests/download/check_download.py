"""Tries a download on the system that it is for, with that system's own compilers. It needs only Python itself.

Usage: check_download.py PURI [java|cpp|py|js]...
"""

import json
import shutil
import subprocess
import sys
import tempfile
import urllib.request
from pathlib import Path

# Each adds up the digits of n, after the statement that takes the place of FIRST.
SOLUTIONS = {
    "java": """class Solution {
    public int solution(int n) {
        int sum = 0;
        FIRST
        while (n > 0) {
            sum += n % 10;
            n /= 10;
        }
        return sum;
    }
}
""",
    "cpp": """#include <bits/stdc++.h>
int solution(int n) {
    int sum = 0;
    FIRST
    while (n > 0) {
        sum += n % 10;
        n /= 10;
    }
    return sum;
}
""",
    "py": """def solution(n):
    total = 0
    FIRST
    while n > 0:
        total += n % 10
        n //= 10
    return total
""",
    "js": """function solution(n) {
  let sum = 0;
  FIRST
  while (n > 0) {
    sum += n % 10;
    n = Math.floor(n / 10);
  }
  return sum;
}
""",
}

FAULTS = {
    "runtime_error": {
        "java": "sum = (new int[0])[n];",
        "cpp": "*(volatile int*)nullptr = n;",
        "py": "total = [][n]",
        "js": "sum = [][n].length;",
    },
    "time_limit": {
        "java": "while (n > 0) sum++;",
        "cpp": "for (volatile int left = n; left > 0;) sum ^= 1;",
        "py": "while n > 0: pass",
        "js": "while (n > 0) sum ^= 1;",
    },
    "memory_limit": {
        "java": "for (java.util.List<long[]> all = new java.util.ArrayList<>(); n > 0;) all.add(new long[1 << 20]);",
        "cpp": "for (std::list<std::string> all; n > 0;) all.emplace_back(1 << 23, 'x');",
        "py": "total = [b'x' * (n << 23) for _ in range(1 << 20)]",
        "js": "for (const all = []; n > 0; ) all.push(new Array(1 << 20).fill(n));",
    },
}


def require(condition, what, evidence):
    if not condition:
        sys.exit(f"FAILED: {what}\n{evidence!a}")
    print(f"ok: {what}", flush=True)


def report_on(puri, file, source, *options):
    file.write_text(source, encoding="utf-8")
    call = [puri, "check", "12931", file, "--json", "--lang", "en", *options]
    done = subprocess.run(call, capture_output=True, encoding="utf-8", timeout=300, check=False)
    return json.loads(done.stdout) if done.stdout else {"verdict": None, "error": done.stderr}


def check_language(puri, language, folder):
    file = folder / f"Solution.{language}"
    right = SOLUTIONS[language].replace("FIRST", "")
    report = report_on(puri, file, right)
    require(report["verdict"] == "pass", f"{language}: a right file passes", report)

    wrong = right.replace("n > 0", "n > 1")
    report = report_on(puri, file, wrong, "--fix-time", "120")
    found = [report.get(key) for key in ("verdict", "input", "expected", "actual")]
    require(
        [str(part).strip() for part in found] == ["wrong_answer", "1", "1", "0"], f"{language}: counterexample", report
    )
    require("fix" in report, f"{language}: a fix is found", report)
    lines = wrong.splitlines()
    lines[report["fix"]["line"] - 1] = report["fix"]["text"]
    report = report_on(puri, file, "\n".join(lines) + "\n")
    require(report["verdict"] == "pass", f"{language}: the mended file passes", report)

    for verdict, statements in FAULTS.items():
        limit = ("--time-limit", "1") if verdict == "time_limit" else ("--memory-limit", "256")
        source = SOLUTIONS[language].replace("FIRST", statements[language])
        report = report_on(puri, file, source, "--fix-time", "0", *limit)
        require(report["verdict"] == verdict, f"{language}: {verdict}", report)


def check_page(puri):
    browser = urllib.request.build_opener(urllib.request.ProxyHandler({}), urllib.request.HTTPCookieProcessor())
    with subprocess.Popen([puri, "open", "--no-browser", "--port", "0"], stdout=subprocess.PIPE) as server:
        try:
            address = server.stdout.readline().decode().strip()
            require(address.startswith("http://127.0.0.1:"), "open prints its address", address)
            with browser.open(address, timeout=30) as answer:
                page = answer.read().decode()
            require("<title>puri" in page and "<script" in page, "open serves the page", page[:500])
        finally:
            server.terminate()


def main(program, *languages):
    with tempfile.TemporaryDirectory() as temporary:
        # Learners have Hangul and spaces in their paths, puri's own included.
        folder = Path(temporary) / "코딩 테스트"
        folder.mkdir()
        puri = shutil.copy(program, folder)
        check_page(puri)
        for language in languages or SOLUTIONS:
            check_language(puri, language, folder)


if __name__ == "__main__":
    main(*sys.argv[1:])
