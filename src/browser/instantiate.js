// The build puts this in the place of the browser's function, which refuses .wasm from a host that
// gives it the wrong media type.

/**
 * @param {Response | Promise<Response>} source
 * @param {WebAssembly.Imports} imports
 */
async function instantiate(source, imports) {
  const [response, headers] = [await source, { "Content-Type": "application/wasm" }];
  const isLabelled = response.headers.get("Content-Type") === headers["Content-Type"];
  const labelled = isLabelled ? response : new Response(response.body, { status: response.status, headers });
  return globalThis.WebAssembly.instantiateStreaming(labelled, imports);
}

export { instantiate as "WebAssembly.instantiateStreaming" };
