// Ways to make a browser's storage misbehave, and a second tab.
import { Sheet } from "./sheet.js";

/** For `page.evaluate`. While `window.fault` names an error, every write fails with it. */
export const breakableDisk = () => {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (...values) {
    if (window.fault) throw new DOMException("", window.fault);
    return put.apply(this, values);
  };
};

export const setFault = (sheet, fault) => sheet.page.evaluate((fault) => (window.fault = fault), fault);

/** Makes so many reads of the whole library fail, as they do on a dropped connection. */
export const dropReads = (sheet, count) =>
  sheet.page.evaluate((count) => {
    const getAll = (window.getAll ??= IDBObjectStore.prototype.getAll);
    IDBObjectStore.prototype.getAll = function (...values) {
      const isFromTheFirstKey = values[0]?.lower === -Infinity;
      if (isFromTheFirstKey && count-- > 0)
        throw new DOMException("Connection to Indexed Database server lost.", "UnknownError");
      return getAll.apply(this, values);
    };
  }, count);

export const secondTab = async (sheet, fragment) =>
  new Sheet(await sheet.page.context().newPage(), sheet.url).open(fragment);
