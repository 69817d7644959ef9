#include "languages/reach.hpp"

#include <gtest/gtest.h>

#include <initializer_list>

namespace puri::testing {
namespace {

using Sources = std::initializer_list<std::string>;

void expect_reach(const languages::OutwardWords& words, Sources harmless, Sources outward) {
    for (const std::string& source : harmless) EXPECT_EQ(line_that_reaches_out(source, words), std::nullopt) << source;
    for (const std::string& source : outward) EXPECT_NE(line_that_reaches_out(source, words), std::nullopt) << source;
}

TEST(Reach, OfPython) {
    expect_reach(languages::python_outward_words(),
                 {"import sys, heapq as h  # for speed\r\n", "from collections import deque, Counter", "open = 0",
                  "import re; import math", "for line in open(0): pass", "sys.stdin = open('input.txt', 'r')",
                  "from itertools import (\n    chain,\n)", "answer = eval(expression)"},
                 {"import os", "import sys, os", "import sys, \\\n os", "import math; import shutil", "import requests",
                  "from pathlib import Path", "import sysconfig", "open(PATH, 'w')", "open('log', mode='a')",
                  "open(\n'log', 'w')", "__import__('os').remove(p)", "sys.modules['os']", "exec(code)",
                  "from . import helper", "import numpy as np"});
}

TEST(Reach, OfJavaScript) {
    expect_reach(
        languages::javascript_outward_words(),
        {"const fs = require('fs');\nconst input = fs.readFileSync('/dev/stdin');", "let offset = 0;",
         "require(\"fs\")\n  .readFileSync(0)\n  .toString()", "const rl = require('node:readline');"},
        {"const fs = require('fs');\nfs.unlinkSync(p);", "require('fs').writeFileSync(p, '')",
         "const files = require('fs');", "const files = require('fs')\nfiles.rmSync(p)", "fs\n  .rmSync(p)",
         "const { rmSync } = require('fs')", "require('child_process')", "import fs from 'fs'", "fetch(address)"});
}

TEST(Reach, OfJava) {
    expect_reach(languages::java_outward_words(),
                 {"import java.util.*;\nimport java.io.*;", "import java.util.stream.Collectors;", "class Path {}",
                  "new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out)))", "String[] files;",
                  "class File implements Comparable<File> {}\nFile file = new File(head, number);",
                  "System.setIn(new FileInputStream(\"input.txt\"));", "throw new RuntimeException();",
                  "import java.lang.reflect.Array;", "String[] sortedFiles = getFiles();"},
                 {"new File(p).delete()", "new java.io.File(p).delete()", "new FileWriter(p)", "new PrintWriter(p)",
                  "new PrintStream(\"log\")", "import java.nio.file.*;", "Runtime.getRuntime().exec(c)",
                  "new ProcessBuilder(c)", "import java.net.*;", "new RandomAccessFile(p, \"rw\")",
                  "import java.util.prefs.*;", "class File {}\nnew java.io.File(p).delete()", "Class.forName(n)",
                  "new PrintWriter(new BufferedWriter(new FileWriter(p)))"});
}

TEST(Reach, OfCAndCpp) {
    expect_reach(languages::c_outward_words(),
                 {"#include <bits/stdc++.h>\n#include <string.h>\n#include<vector>", "int open = 0; list.remove(3);",
                  "v.erase(remove(v.begin(), v.end(), 0), v.end());", R"(freopen("input.txt", "r", stdin);)"},
                 {"#include <windows.h>", "#include <unistd.h>", "#include <sys/stat.h>", "remove(path);", "system(c);",
                  "std::remove(path);", "ofstream log(path);", "fopen(path, \"w\")", R"(freopen("out", "w", stdout);)",
                  "std::filesystem::remove_all(p);"});
}

TEST(Reach, IsPlacedOnItsLine) {
    EXPECT_EQ(line_that_reaches_out("import sys\n\nimport os\nimport re\n", languages::python_outward_words()), 3);
}

TEST(Reach, IsFoundAfterLongWordsAndStrings) {
    const std::string source = "open('" + std::string(200'000, 'a') + std::string(200'000, ' ') + "')\nimport os";
    EXPECT_EQ(line_that_reaches_out(source, languages::python_outward_words()), 2);
}

}  // namespace
}  // namespace puri::testing
