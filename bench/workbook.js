// Writes the least that is an .xlsx.
import { crc32, deflateRawSync } from "node:zlib";

const SCHEMAS = "http://schemas.openxmlformats.org";

/**
 * One sheet, with numbers as numbers and all else as text.
 * @param {string[][]} rows at most 26 cells each
 * @returns {Buffer}
 */
export function workbook(rows) {
  const cell = (row) => (text, column) => {
    const at = `r="${String.fromCharCode(65 + column)}${row}"`;
    if (!text) return "";
    return Number.isNaN(Number(text))
      ? `<c ${at} t="inlineStr"><is><t>${text}</t></is></c>`
      : `<c ${at}><v>${text}</v></c>`;
  };
  const data = rows.map((cells, index) => `<row r="${index + 1}">${cells.map(cell(index + 1)).join("")}</row>`);
  const relation = (kind, target) =>
    `<Relationships xmlns="${SCHEMAS}/package/2006/relationships"><Relationship Id="rId1" Type="${SCHEMAS}/officeDocument/2006/relationships/${kind}" Target="${target}"/></Relationships>`;
  const main = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
  return zip({
    "_rels/.rels": relation("officeDocument", "xl/workbook.xml"),
    "xl/_rels/workbook.xml.rels": relation("worksheet", "worksheets/sheet1.xml"),
    "xl/workbook.xml": `<workbook ${main} xmlns:r="${SCHEMAS}/officeDocument/2006/relationships"><sheets><sheet name="Games" sheetId="1" r:id="rId1"/></sheets></workbook>`,
    "xl/worksheets/sheet1.xml": `<worksheet ${main}><sheetData>${data.join("")}</sheetData></worksheet>`,
  });
}

/**
 * Little-endian numbers, each as its size in bytes and its value.
 * @param {...[number, number]} fields
 */
const numbers = (...fields) =>
  Buffer.concat(
    fields.map(([size, value]) => {
      const bytes = Buffer.alloc(size);
      bytes.writeUIntLE(value, 0, size);
      return bytes;
    }),
  );

/** @param {Record<string, string>} files */
function zip(files) {
  let [parts, directory] = [Buffer.alloc(0), Buffer.alloc(0)];
  for (const [path, text] of Object.entries(files)) {
    const [name, plain] = [Buffer.from(path), Buffer.from(text)];
    const packed = deflateRawSync(plain);
    const method = numbers([2, 20], [2, 0], [2, 8], [2, 0], [2, 33]);
    const sizes = numbers([4, crc32(plain)], [4, packed.length], [4, plain.length], [2, name.length], [2, 0]);
    const place = numbers([6, 0], [4, 0], [4, parts.length]);
    directory = Buffer.concat([directory, numbers([4, 0x02014b50], [2, 20]), method, sizes, place, name]);
    parts = Buffer.concat([parts, numbers([4, 0x04034b50]), method, sizes, name, packed]);
  }
  const count = Object.keys(files).length;
  const end = numbers(
    [4, 0x06054b50],
    [4, 0],
    [2, count],
    [2, count],
    [4, directory.length],
    [4, parts.length],
    [2, 0],
  );
  return Buffer.concat([parts, directory, end]);
}
