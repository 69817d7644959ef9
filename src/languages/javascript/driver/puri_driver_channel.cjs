// The frames of src/check/run/reply.hpp.
"use strict";
// Taken now, since a solution may replace them.
const { constants, openSync, readSync, writeSync } = require("node:fs");

const HEADER_BYTES = 4;
const prompts = openSync(`${process.env.PURI_CHANNEL}.prompts`, constants.O_RDONLY);
const replies = openSync(`${process.env.PURI_CHANNEL}.replies`, constants.O_WRONLY);
delete process.env.PURI_CHANNEL;

/** @param {string} message */
function sendFrame(message) {
  const frame = Buffer.from(" ".repeat(HEADER_BYTES) + message);
  frame.writeUInt32BE(frame.length - HEADER_BYTES);
  for (let sent = 0; sent < frame.length;) sent += writeSync(replies, frame, sent);
}

/** Ends the process if the bytes never come, which means that puri has let go. @param {number} size */
function readExactly(size) {
  const bytes = Buffer.alloc(size);
  for (let read = 0; read < size;) read += readSync(prompts, bytes, read, size - read, null) || process.exit();
  return bytes;
}

/** Gives the arguments of the next case. */
function awaitPrompt() {
  return readExactly(readExactly(HEADER_BYTES).readUInt32BE()).toString().split("\0").slice(0, -1);
}

module.exports = { awaitPrompt, sendFrame };
