// The starting code of every problem compiles. tests/catalogue/proofs.cpp holds its types against the inputs.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import { LANGUAGES } from "../../web/page/languages.js";
import { startingCode } from "../../web/page/starting_code.js";
import { User } from "./running.mjs";

const user = new User();
after(() => user.leave());
const run = await user.open();
const problems = await run.ask("problems");

const named = (name) => problems.find((problem) => problem.name === name);
const hasKotlin = process.env.PATH.split(path.delimiter).some((folder) => fs.existsSync(path.join(folder, "kotlinc")));

function assertCompiles(command, sources) {
  for (const [name, source] of sources) fs.writeFileSync(path.join(user.folder, name), source);
  const words = [...command.slice(1), ...sources.map(([name]) => name)];
  const { status, stderr } = spawnSync(command[0], words, { cwd: user.folder, encoding: "utf8" });
  assert.equal(status, 0, stderr);
}

/** Each in a package of its own. */
const inPackages = (language, extension) =>
  problems.map((each) => [`p${each.number}.${extension}`, `package p${each.number};\n${startingCode(each, language)}`]);

test("Java", () => assertCompiles(["javac", "-d", "classes"], inPackages("java", "java")));

test("Kotlin", { skip: !hasKotlin }, () =>
  assertCompiles(["kotlinc", "-J-XX:TieredStopAtLevel=1", "-nowarn", "-d", "classes"], inPackages("kotlin", "kt")),
);

test("C++", () => {
  const parts = problems.map((each) => `namespace p${each.number} {\n${startingCode(each, "cpp")}}\n`);
  const source = `#include <iostream>\n#include <string>\n#include <vector>\n${parts.join("")}`;
  assertCompiles(["g++", "-std=c++20", "-fsyntax-only"], [["all.cpp", source]]);
});

test("the signatures are the judge's", () => {
  for (const [name, language, signature] of [
    ["87390", "java", "public int[] solution(int n, long left, long right)"],
    ["12923", "cpp", "vector<int> solution(long long begin, long long end)"],
    ["12937", "java", "public String solution(int num)"],
    ["12912", "cpp", "long long solution(int a, int b)"],
    ["81302", "kotlin", "fun solution(places: Array<Array<String>>): IntArray"],
    ["12944", "kotlin", "fun solution(arr: IntArray): Double"],
  ])
    assert.ok(startingCode(named(name), language).includes(signature), startingCode(named(name), language));
});

for (const language of LANGUAGES.filter((each) => each !== "kotlin")) {
  test(`in ${language} it runs, as a function and as a program`, async () => {
    for (const problem of [named("76501"), named("12969")]) {
      const solution = { language, source: startingCode(problem, language) };
      const checked = await run.ask("check", { problem: problem.name, solution, input: problem.exampleInput });
      assert.equal(checked.verdict, "wrong_answer", JSON.stringify(checked));
    }
  });
}
