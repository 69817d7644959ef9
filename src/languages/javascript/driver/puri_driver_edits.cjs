// Lists the small edits of a JavaScript source, as src/check/advice/study.hpp describes them.
"use strict";
const { childrenOf, nodesIn } = require("./puri_driver_syntax.cjs");

/**
 * @typedef {Record<string, any>} Node
 * @typedef {{start: number, end: number, text: string}} Change
 * @typedef {{kind: string, anchor: number, changes: Change[]}} Edit
 * @typedef {Generator<[kind: string, ...changes: Change[]]>} Proposals
 */

const MOST_EDITS = 4000;
const MOST_OTHER_NAMES = 12;

/** @type {(text: string) => string[][]} */
const groupsIn = (text) => text.split(", ").map((group) => group.split(" "));
// Operators that are easily taken for each other, and wider families.
const NEAR = groupsIn("< <=, > >=, == !=, === !==, + -, && ||, += -=, ++ --, << >>");
const FAMILIES = groupsIn("< <= > >= === !==, == < <= > >=, != < >, + - * / %, * **, & | ^, = += -=, *= /= += =");
const OPPOSITES = groupsIn(
  "min max, floor ceil round, pop shift, push unshift, some every, indexOf lastIndexOf, toUpperCase toLowerCase, " +
    "startsWith endsWith, keys values, true false, break continue, slice splice",
);

/** @type {(groups: string[][], word: string) => string[]} */
const othersIn = (groups, word) =>
  groups.flatMap((group) => (group.includes(word) ? group.filter((other) => other !== word) : []));

/** @type {(node: Node, text: string) => Change} */
const replacing = ({ start, end }, text) => ({ start, end, text });
/** @type {(node: Node) => boolean} */
const isSum = (node) => node.type === "BinaryExpression" && "+-".includes(node.operator);
/** @type {(node: Node) => boolean} */
const endsInNumber = (node) => isSum(node) && typeof node.right.value === "number";
/** @type {(node: Node, ...names: string[]) => boolean} */
const isMethodCall = (node, ...names) => node.type === "CallExpression" && names.includes(node.callee.property?.name);

/** @type {(node: Node) => boolean} */
const isDefinition = (node) => /^(Function|Class|Import|Export).*Declaration$/.test(node.type);

/** Whether running the node calls one of them, which defining a function does not. @type {(node: Node, names: string[]) => boolean} */
function callsAny(node, names) {
  if (node.type === "CallExpression" && names.includes(node.callee.name)) return true;
  const onlyDefines = isDefinition(node) || (node.init ?? node.right)?.params;
  return !onlyDefines && childrenOf(node).some((child) => callsAny(child, names));
}

/** The statements that call the function, themselves or through one such as main(). @type {(statements: Node[], name: string) => Node[]} */
function testCallsIn(statements, name) {
  const callers = statements.filter((node) => node.type === "FunctionDeclaration" && callsAny(node.body, [name]));
  return statements.filter((node) => callsAny(node, [name, ...callers.map(({ id }) => id.name)]));
}

/** The variables that are set within a node, each with a place that sets it. @param {Node} outer */
function variablesIn(outer) {
  /** @type {Map<string, number>} */
  const places = new Map();
  for (const node of nodesIn(outer)) {
    const isData = node.type === "VariableDeclarator" && !node.init?.params;
    const isAssigned = node.type === "AssignmentExpression" && node.left.type === "Identifier";
    for (const target of isData ? [node.id] : isAssigned ? [node.left] : (node.params ?? [])) {
      for (const { name, start } of nodesIn(target)) if (name) places.set(name, start);
    }
  }
  return places;
}

/** A method that is named after a type of node proposes the edits of such a node. */
class Finder {
  /** @param {string} source @param {Node} program @param {string} [name] Of the function. */
  constructor(source, program, name) {
    this.source = source;
    this.testCalls = name === undefined ? [] : testCallsIn(program.body, name);
    this.variables = variablesIn(program);
  }

  /** @param {Node} node */
  textOf({ start, end }) {
    return this.source.slice(start, end);
  }

  /** @param {string} sign @param {number} from @returns {Proposals} */
  *operators(sign, from) {
    const start = this.source.indexOf(sign, from);
    const near = othersIn(NEAR, sign);
    for (const text of new Set([...near, ...othersIn(FAMILIES, sign)]))
      yield [near.includes(text) ? "operator" : "other_operator", { start, end: start + sign.length, text }];
  }

  /** One more and one less. A sum that ends in a number has its own edits. @param {(Node | null)[]} nodes @returns {Proposals} */
  *offsets(nodes, isFactor = false) {
    for (const node of nodes) {
      if (!node || !/^(Identifier|(Call|Member|Binary)Expression)$/.test(node.type) || endsInNumber(node)) continue;
      for (const text of [" + 1", " - 1"].map((step) => this.textOf(node) + step))
        yield ["offset", replacing(node, isFactor && !isSum(node) ? `(${text})` : text)];
    }
  }

  /** @param {(Node | null)[]} nodes @returns {Proposals} */
  *swaps(nodes) {
    for (const [index, second] of nodes.slice(1, 4).entries()) {
      const first = nodes[index];
      if (first && second) yield ["swap", replacing(first, this.textOf(second)), replacing(second, this.textOf(first))];
    }
  }

  /** @param {number} start @param {string} word @returns {Proposals} */
  *opposites(start, word) {
    for (const text of othersIn(OPPOSITES, word)) yield ["opposite", { start, end: start + word.length, text }];
  }

  /** @param {Node} node @returns {Proposals} */
  *BinaryExpression(node) {
    const { left, right, operator } = node;
    if (endsInNumber(node)) {
      const rest = this.textOf(node).slice(0, this.textOf(node).lastIndexOf(operator));
      yield [right.value === 1 ? "needless_one" : "drop", replacing(node, rest.trimEnd())];
    }
    yield* this.operators(operator, left.end);
    if ("-/%".includes(operator)) yield* this.swaps([left, right]);
    if (!isSum(node)) yield* this.offsets([right, left], "*/%".includes(operator));
  }

  /** @param {Node} node @returns {Proposals} */
  *LogicalExpression({ left, operator }) {
    for (const [, change] of this.operators(operator, left.end)) yield ["logical", change];
  }

  /** @param {Node} node @returns {Proposals} */
  *AssignmentExpression({ left, right, operator }) {
    yield* this.operators(operator, left.end);
    yield* this.offsets([right]);
  }

  /** @param {Node} node @returns {Proposals} */
  *UpdateExpression({ operator, prefix, start, argument }) {
    yield* this.operators(operator, prefix ? start : argument.end);
  }

  /** @param {Node} node @returns {Proposals} */
  *UnaryExpression({ operator, start }) {
    if ("!-".includes(operator)) yield ["opposite", { start, end: start + 1, text: "" }];
  }

  /** @param {Node} node @returns {Proposals} */
  *Literal(node) {
    if (typeof node.value === "boolean") yield* this.opposites(node.start, node.raw);
    if (!Number.isSafeInteger(node.value)) return;
    for (const step of [1, -1]) yield ["number", replacing(node, String(node.value + step))];
    if (node.value === 1) yield ["other_operator", replacing(node, "-1")];
  }

  /** @param {Node} node @param {Node} parent @returns {Proposals} */
  *Identifier(node, parent) {
    // One that is never set may be a slip for another.
    if (!this.variables.has(node.name) && (node.name in globalThis || parent.callee === node)) return;
    const others = [...this.variables].filter(([name]) => name !== node.name);
    others.sort(([, first], [, second]) => Math.abs(first - node.start) - Math.abs(second - node.start));
    for (const [name] of others.slice(0, MOST_OTHER_NAMES)) yield ["name", replacing(node, name)];
  }

  /** @param {Node} node @returns {Proposals} */
  *MemberExpression({ object, property, computed }) {
    if (!computed) return yield* this.opposites(property.start, property.name);
    yield* this.offsets([property]);
    if (object.computed) yield* this.swaps([object.property, property]);
  }

  /** @param {Node} node @returns {Proposals} */
  *CallExpression(node) {
    const items = node.arguments ?? node.elements;
    yield* this.swaps(items);
    yield* this.offsets(items.slice(0, 4));
  }

  NewExpression = this.CallExpression;
  ArrayExpression = this.CallExpression;

  /** @param {Node} node @returns {Proposals} */
  *ArrayPattern({ elements }) {
    yield* this.swaps(elements);
  }

  /** @param {Node} node @returns {Proposals} */
  *VariableDeclarator({ init }) {
    yield* this.offsets([init]);
  }

  /** @param {Node} node @returns {Proposals} */
  *IfStatement({ test, start, alternate }) {
    if (!alternate) yield ["opposite", { start, end: start + "if".length, text: "while" }];
    if (/^(Identifier|(Call|Member)Expression)$/.test(test.type))
      yield ["opposite", replacing(test, `!${this.textOf(test)}`)];
  }

  /** @param {Node} node @param {Node} parent @returns {Proposals} */
  *ExpressionStatement(node, parent) {
    if (node.type === "ReturnStatement") yield* this.offsets([node.argument]);
    if (/Break|Continue/.test(node.type)) yield* this.opposites(node.start, node.type.slice(0, -9).toLowerCase());
    yield ["drop", replacing(node, /Block|Program|SwitchCase/.test(parent.type) ? "" : "{}")];
  }

  ReturnStatement = this.ExpressionStatement;
  BreakStatement = this.ExpressionStatement;
  ContinueStatement = this.ExpressionStatement;

  /** @param {Node} node @param {Node} parent @returns {Generator<Edit>} */
  *editsIn(node, parent, anchor = 0) {
    if (this.testCalls.includes(node)) return; // a test with other arguments may do less harm, but that is no fix
    if (/(Statement|Declaration)$/.test(node.type) && !/Block/.test(node.type)) anchor = node.loc.start.line;
    for (const [kind, ...changes] of Reflect.get(this, node.type)?.call(this, node, parent) ?? [])
      yield { kind, anchor, changes };
    for (const child of childrenOf(node)) {
      if (child !== node.id || child.type !== "Identifier") yield* this.editsIn(child, node, anchor);
    }
  }

  /** Its lines stay, but empty. A remark after it goes with it. @param {Node} node */
  deleting({ start, end }) {
    const remark = /^[ \t]*\/\/.*/.exec(this.source.slice(end))?.[0] ?? "";
    return { start, end: end + remark.length, text: this.source.slice(start, end).replace(/[^\n]/g, "") };
  }

  /** Each test call alone, all of them, and all of them with the statements that go on to use their results. @param {Node[]} statements */
  *withoutTests(statements) {
    if (this.testCalls.length === 0) return;
    const rest = statements.slice(statements.indexOf(this.testCalls[0])).filter((node) => !isDefinition(node));
    for (const group of [...this.testCalls.map((call) => [call]), this.testCalls, rest])
      yield group.map((node) => this.deleting(node));
  }

  /** @param {Node} node @returns {Proposals} */
  *usualMistakesAt(node) {
    const [argument] = node.arguments ?? [];
    /** @type {(start: number, end: number, text: string) => Change} */
    const change = (start, end, text) => ({ start, end, text });
    if (isMethodCall(node, "sort") && !argument) {
      for (const [kind, order] of Object.entries({ default_sort: "a - b", default_sort_of_rows: "a[0] - b[0]" }))
        yield [kind, change(node.end - 1, node.end - 1, `(a, b) => ${order}`)];
    }
    const isRow = argument && /^(\[|(new\s+)?Array\b)/.test(this.textOf(argument));
    if (isMethodCall(node, "fill") && isRow)
      yield ["shared_rows", change(argument.start, argument.start, ").map(() => ")];
    if (isMethodCall(node, "min", "max") && node.arguments.length === 1 && argument.type === "SpreadElement") {
      const { start, end } = argument.argument;
      const [before, after] = argument.argument.type === "CallExpression" ? ["[...", "]"] : ["", ""];
      const reduction = `.reduce((a, b) => ${this.textOf(node.callee)}(a, b))`;
      yield ["spread", change(node.start, start, before), change(end, node.end, after + reduction)];
    }
  }
}

/** Those that mend a usual mistake come first, and each does so wherever it is made. @param {string} source @param {Node} program @param {string | undefined} name @param {boolean} onlyUsual */
function editsOf(source, program, name, onlyUsual) {
  const finder = new Finder(source, program, name);
  /** @type {Map<string, Edit>} */
  const edits = new Map();
  for (const changes of finder.withoutTests(program.body))
    edits.set(JSON.stringify(changes), { kind: "test_call", anchor: 0, changes });
  for (const [kind, ...changes] of [...nodesIn(program)].flatMap((node) => [...finder.usualMistakesAt(node)])) {
    const all = [...(edits.get(kind)?.changes ?? []), ...changes];
    edits.set(kind, { kind: kind.replace("_of_rows", ""), anchor: 0, changes: all });
  }
  for (const edit of onlyUsual ? [] : finder.editsIn(program, program)) {
    const key = JSON.stringify(edit.changes);
    if (!edits.has(key) && edits.size < MOST_EDITS) edits.set(key, edit);
  }
  for (const { changes } of edits.values()) changes.sort((first, second) => first.start - second.start);
  return [...edits.values()];
}

module.exports = { editsOf, variablesIn };
