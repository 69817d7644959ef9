// What build.mjs fills in.
declare const SAMPLES: Record<string, string>;
declare const PYTHON_FILES: Record<string, string>;
declare const NODE_NAMES: Record<"modules" | "parts", Record<string, NodeMembers>>;

/** `state` is what changes as an object is used. `flags` are constants that are true or falsy. */
type NodeMembers = { names: string[]; state: string[]; flags: Record<string, unknown> };

declare module "path-browserify";

declare function importScripts(...urls: string[]): void;

declare module "puri-engine" {
  /** As web/engine/bindings.cpp defines it. */
  export default function create(): Promise<{
    answer(
      call: string,
      request: string,
      slowdown: number,
      run: (job: string, inputs: string) => Promise<string>,
      onProgress: (progress: string) => void,
    ): string | Promise<string>;
  }>;
}
