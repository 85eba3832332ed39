// Talking to the studio's server.

import { el } from "./dom.js";
import { dialog, problemList } from "./notices.js";

export class ApiError extends Error {
  constructor({ error, code, problems = [], current = null }) {
    super(error);
    this.code = code;
    this.problems = problems;
    /** What the server has, when a change was based on something else. */
    this.current = current;
  }
}

let token = null;

async function send(path, request) {
  let response;
  try {
    response = await fetch(path, request);
    if (response.ok) return await response.json();
  } catch {
    throw new ApiError({ error: "The studio has stopped. Start it again to carry on.", code: "offline" });
  }
  const plain = { error: `The studio refused that: ${response.statusText}.`, code: "http" };
  throw new ApiError(await response.json().catch(() => plain));
}

async function change(path, body, method) {
  token ??= (await send("/api/token")).token;
  const headers = { "Content-Type": "application/json", "X-Studio-Token": token };
  return send(path, { method, headers, body: body instanceof Blob ? body : JSON.stringify(body) });
}

/** GET a path, or POST a body to it. Resolves to the answer's JSON, or throws an ApiError. */
export async function api(path, body, method = "POST") {
  if (body === undefined) return send(path);
  try {
    return await change(path, body, method);
  } catch (error) {
    if (error.code !== "token") throw error;
    token = null; // The server was restarted, and has a new one.
    return change(path, body, method);
  }
}

export function downloadText({ file, text }) {
  el("a", { href: `data:application/octet-stream,${encodeURIComponent(text)}`, download: file }).click();
}

/** Save what the server has at a path as a file, or show why it refuses. */
export async function download(path) {
  const response = await fetch(path).catch(() => null);
  if (!response?.ok) {
    const refusal = await response?.json().catch(() => null);
    const listed = refusal?.problems?.length ? problemList(refusal.problems) : null;
    dialog("It cannot be downloaded", el("div", {}, el("p", {}, refusal?.error ?? "The studio does not answer."), listed));
    return;
  }
  const sent = response.headers.get("Content-Disposition") ?? "";
  const named = /filename\*=UTF-8''([^;]+)/.exec(sent) ?? /filename="?([^";]+)/.exec(sent);
  const name = decodeURIComponent(named?.[1] ?? new URL(response.url).pathname.split("/").pop());
  const href = URL.createObjectURL(await response.blob());
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
