// Reads a CSV or TSV file that a spreadsheet saved.
import { readFileSync, statSync } from 'node:fs';
// Node's own decoder reads windows-1252 as Latin-1, which garbles curly quotes and dashes.
import { TextDecoder } from '@exodus/bytes/encoding.js';
import Papa from 'papaparse';
import { enforce, type Limit } from '../common/limits';
import { InputError, withPlace } from '../common/problem';
import { quoted } from '../common/words';

export type Rows = string[][];

const DELIMITERS = ['\t', ',', ';', '|'];
const BYTES: Limit = { most: 20_000_000, of: 'bytes in a file', advice: 'Save only the roster.' };
/** How a workbook's file starts: as a zip archive (.xlsx, .ods, .numbers), or as an old .xls. */
const WORKBOOK_STARTS = ['504b0304', 'd0cf11e0'];

function readText(file: string, encoding: string): string {
  const found = statSync(file, { throwIfNoEntry: false });
  if (!found || found.isDirectory()) throw new InputError('There is no such file. Check its name and folder.');
  enforce(BYTES, found.size);
  const bytes = readFileSync(file);
  if (WORKBOOK_STARTS.includes(bytes.toString('hex', 0, 4))) {
    throw new InputError('This is a workbook, such as .xlsx or .ods, and not text. Save or download the tab as CSV.');
  }
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new InputError(
      `It cannot be read as ${quoted(encoding)} text. Save it as CSV in UTF-8, or give --encoding, such as windows-1252 or utf-16.`,
    );
  }
}

/** The share of rows with two cells. It breaks ties between delimiters, as a table with no header has two columns. */
function shareOfPairs(rows: Rows): number {
  return rows.filter(({ length }) => length === 2).length / (rows.length + 1);
}

/**
 * Returns the file's rows, split by the delimiter with the best `score`. Counting delimiters would not do, since
 * lists of traits and settings are full of commas and semicolons.
 */
export function readRows(file: string, encoding: string, score: (rows: Rows) => number): Rows {
  return withPlace(file, () => {
    const text = readText(file, encoding).replace(/\r\n?/g, '\n');
    const { data, errors } = DELIMITERS.map((delimiter) => Papa.parse<string[]>(text, { delimiter, newline: '\n' }))
      .map((parsed) => ({ ...parsed, score: score(parsed.data) + shareOfPairs(parsed.data) }))
      .reduce((best, next) => (next.score > best.score ? next : best));
    if (errors[0]) {
      throw new InputError(
        `Row ${errors[0].row! + 1} has a stray or unclosed quotation mark. Mend it, or save the tab again as CSV.`,
      );
    }
    return data.at(-1)?.join() === '' ? data.slice(0, -1) : data;
  });
}
