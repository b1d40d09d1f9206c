// Loads the parts of the program that are downloaded on demand. The build lists each part's files.

/** @typedef {() => WebAssembly.Exports} Main */

/** @type {Map<string, Promise<unknown>>} */
const loads = new Map();
/** The browser's cache may have kept a wrong answer for these. */
const failed = new Set();

/**
 * A file puts its functions into the main program's table, and its data into that program's memory.
 * Not by `instantiateStreaming`, which refuses a host that gives .wasm the wrong media type.
 * @param {string} file
 * @param {WebAssembly.Exports} main
 */
async function instantiate(file, main) {
  try {
    const address = new URL(`part-@BUILD@-${file}.wasm`, import.meta.url);
    const response = await fetch(address, { cache: failed.has(file) ? "reload" : "default" });
    await WebAssembly.instantiate(await response.arrayBuffer(), { main, __wasm_split: main });
  } catch (error) {
    loads.delete(file);
    failed.add(file);
    throw error;
  }
}

/**
 * What wasm_split calls to load a part: it wants to be called back through the table.
 * @param {Main} getMain
 * @param {string[]} files
 * @returns {(callback: number, data: number) => Promise<void>}
 */
export const loader = (getMain, files) => async (callback, data) => {
  const main = getMain();
  for (const file of files) if (!loads.has(file)) loads.set(file, instantiate(file, main));
  const isLoaded = await Promise.all(files.map((file) => loads.get(file))).then(Boolean, () => false);
  /** @type {WebAssembly.Table} */ (main.__indirect_function_table).get(callback)(data, isLoaded);
};
