// A link holds what it shares in its fragment, which no server sees. docs/playground.md has the format.

/** @typedef {{screen: string, problem: string, language?: string, form?: string, tolerance?: string, input?: string, code?: string, reference?: string, generator?: string, validator?: string, checker?: string, examples?: string}} Shared */

const PREFIX = "#share=1.";
const MAX_BYTES = 16 * 2 ** 20;

/** @param {Shared} shared */
export async function linkTo(shared) {
  const packed = new Blob([JSON.stringify(shared)]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return new URL(PREFIX + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", ""), location.href).href;
}

export const isShared = () => location.hash.startsWith("#share=");

/** Throws if the link is cut short, too large, or of a later format. @param {string} fragment @returns {Promise<Shared>} */
export async function sharedIn(fragment) {
  if (!fragment.startsWith(PREFIX)) throw new Error("an unknown format");
  const bytes = Uint8Array.from(atob(fragment.slice(PREFIX.length).replaceAll("-", "+").replaceAll("_", "/")), (byte) =>
    byte.charCodeAt(0),
  );
  const reader = new Blob([bytes])
    .stream()
    .pipeThrough(new DecompressionStream("deflate"))
    .pipeThrough(new TextDecoderStream())
    .getReader();
  let text = "";
  for (let part; !(part = await reader.read()).done;) {
    text += part.value;
    if (text.length > MAX_BYTES) throw new Error("too large");
  }
  const shared = JSON.parse(text);
  if (Object.values(shared).some((value) => typeof value !== "string")) throw new Error("not text");
  return shared;
}
