// What the judge's editor starts with.

/**
 * @typedef {Pick<import("./catalogue.js").Problem, "isProgram" | "parameters" | "types" | "returns">} Signature
 * @typedef {"bool" | "int" | "long" | "double" | "string"} Item
 *
 * @typedef {object} Style
 * @property {(signature: Signature) => string} asFunction
 * @property {(names: string[]) => string} asProgram It reads these integers from one line.
 */

/**
 * Turns one of puri's types, such as "long[]", into a language's own.
 * @param {Record<Item, string>} items @param {(item: string) => string} listOf @returns {(type: string) => string}
 */
const typeNamer = (items, listOf) =>
  /** @returns {string} */
  function named(type) {
    return type.endsWith("[]") ? listOf(named(type.slice(0, -2))) : items[/** @type {Item} */ (type)];
  };

const javaType = typeNamer(
  { bool: "boolean", int: "int", long: "long", double: "double", string: "String" },
  (item) => `${item}[]`,
);
const cppType = typeNamer(
  { bool: "bool", int: "int", long: "long long", double: "double", string: "string" },
  (item) => `vector<${item}>`,
);
const kotlinType = typeNamer(
  { bool: "Boolean", int: "Int", long: "Long", double: "Double", string: "String" },
  (item) => (/^String$|Array/.test(item) ? `Array<${item}>` : `${item}Array`),
);

/** The first value of `answer`. @param {string} type @param {{list: string} & Partial<Record<Item, string>>} spellings */
const emptyValue = (type, spellings) =>
  type.endsWith("[]") ? spellings.list : ({ bool: "true", string: '""', ...spellings }[type] ?? "0");

/** @type {(signature: Signature, declare: (name: string, type: string) => string) => string} */
const declared = ({ parameters, types }, declare) => parameters.map((name, i) => declare(name, types[i])).join(", ");

/** @type {Record<import("./languages.js").EditorLanguage, Style>} */
const STYLES = {
  python: {
    asFunction: ({ parameters, returns }) => `def solution(${parameters.join(", ")}):
    answer = ${emptyValue(returns, { list: "[]", bool: "True", string: "''" })}
    return answer
`,
    asProgram: (names) => `${names.join(", ")} = ${names.length > 1 ? "map(int, input().split())" : "int(input())"}\n`,
  },

  javascript: {
    asFunction: ({ parameters, returns }) => `function solution(${parameters.join(", ")}) {
    var answer = ${emptyValue(returns, { list: "[]", string: "''" })};
    return answer;
}
`,
    asProgram: (names) =>
      `const [${names.join(", ")}] = require("fs").readFileSync(0, "utf8").trim().split(" ").map(Number);\n`,
  },

  java: {
    asFunction: (signature) => `class Solution {
    public ${javaType(signature.returns)} solution(${declared(signature, (name, type) => `${javaType(type)} ${name}`)}) {
        ${javaType(signature.returns)} answer = ${emptyValue(signature.returns, { list: "{}" })};
        return answer;
    }
}
`,
    asProgram: (names) => `import java.util.Scanner;

class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
${names.map((name) => `        int ${name} = sc.nextInt();\n`).join("")}    }
}
`,
  },

  cpp: {
    asFunction(signature) {
      const value = emptyValue(signature.returns, { list: "" });
      return `#include <string>
#include <vector>

using namespace std;

${cppType(signature.returns)} solution(${declared(signature, (name, type) => `${cppType(type)} ${name}`)}) {
    ${cppType(signature.returns)} answer${value && ` = ${value}`};
    return answer;
}
`;
    },
    asProgram: (names) => `#include <iostream>

using namespace std;

int main() {
    int ${names.join(", ")};
    cin >> ${names.join(" >> ")};
}
`,
  },

  kotlin: {
    asFunction(signature) {
      const result = kotlinType(signature.returns);
      const list = result.startsWith("Array<") ? "arrayOf()" : `${result[0].toLowerCase()}${result.slice(1)}Of()`;
      return `class Solution {
    fun solution(${declared(signature, (name, type) => `${name}: ${kotlinType(type)}`)}): ${result} {
        var answer: ${result} = ${emptyValue(signature.returns, { list, double: "0.0" })}
        return answer
    }
}
`;
    },
    asProgram: (names) => `fun main() {
    val (${names.join(", ")}) = readln().trim().split(" ").map(String::toInt)
}
`,
  },
};

/** @param {Signature} problem @param {import("./languages.js").EditorLanguage} language */
export const startingCode = (problem, language) =>
  problem.isProgram ? STYLES[language].asProgram(problem.parameters) : STYLES[language].asFunction(problem);
