// puri itself. It takes one request at a time, and asks the page to run each batch of cases.
import create from "puri-engine";

const loading = create();
/** @type {(record: string) => void} */
let resume;

/** @type {(job: string, inputs: string) => Promise<string>} */
function run(job, inputs) {
  postMessage({ job, inputs });
  return new Promise((resolve) => (resume = resolve));
}

addEventListener("message", async ({ data }) => {
  if ("record" in data) return resume(data.record);
  try {
    const puri = await loading;
    const onProgress = (/** @type {string} */ progress) => postMessage({ progress });
    postMessage({ answer: await puri.answer(data.call, data.request, data.slowdown, run, onProgress) });
  } catch (error) {
    postMessage({ trouble: String(error) });
  }
});
