// Tells an error that the judge's Node 24 would give too from one that comes of this runtime's age.
"use strict";

const ITERATOR = Object.getPrototypeOf(Object.getPrototypeOf([].values()));
const TYPED_ARRAY = Object.getPrototypeOf(Int32Array.prototype);

/** What JavaScript has gained from Node 16 to Node 24. @type {[label: string, owner: object, names: string][]} */
const METHODS = [
  ["Array", Array, "fromAsync"],
  ["Array", Array.prototype, "at findLast findLastIndex toReversed toSorted toSpliced with"],
  ["Error", Error, "isError"],
  ["Iterator", ITERATOR, "drop every filter find flatMap forEach map reduce some take toArray"],
  ["Map", Map, "groupBy"],
  ["Math", Math, "f16round"],
  ["Object", Object, "groupBy hasOwn"],
  ["Promise", Promise, "try withResolvers"],
  ["RegExp", RegExp, "escape"],
  ["Set", Set.prototype, "difference intersection isDisjointFrom isSubsetOf isSupersetOf symmetricDifference union"],
  ["String", String.prototype, "at isWellFormed toWellFormed"],
  ["TypedArray", TYPED_ARRAY, "at findLast findLastIndex toReversed toSorted with"],
];
const GLOBALS = /^(Float16Array|Iterator|structuredClone) is not defined/;

/** The missing method that was last asked for. @type {{label: string, name: string} | undefined} */
let latest;

// A missing method still reads as undefined, so a solution that brings its own where it is missing works as it is.
for (const [label, owner, names] of METHODS) {
  for (const name of names.split(" ").filter((each) => !(each in owner))) {
    Object.defineProperty(owner, name, {
      configurable: true,
      get: () => void (latest = { label, name }),
      set(value) {
        Object.defineProperty(this, name, { value, writable: true, configurable: true, enumerable: true });
      },
    });
  }
}

/** The name of the feature whose lack has caused the error, if there is one. @param {unknown} error */
function missingFeatureIn(error) {
  if (error instanceof ReferenceError) return GLOBALS.exec(error.message)?.[1];
  if (!(error instanceof TypeError) || !latest) return undefined;
  const isCause = new RegExp(`\\b${latest.name} is not a function`).test(error.message);
  return isCause ? `${latest.label}.${latest.name}` : undefined;
}

module.exports = { missingFeatureIn };
