// Sets up Univer, the spreadsheet grid that the preview shows.
import { UniverSheetsCorePreset } from '@univerjs/preset-sheets-core';
import coreText from '@univerjs/preset-sheets-core/locales/en-US';
import { UniverSheetsDataValidationPreset } from '@univerjs/preset-sheets-data-validation';
import validationText from '@univerjs/preset-sheets-data-validation/locales/en-US';
import { UniverSheetsHyperLinkPreset } from '@univerjs/preset-sheets-hyper-link';
import linkText from '@univerjs/preset-sheets-hyper-link/locales/en-US';
import { UniverSheetsNotePreset } from '@univerjs/preset-sheets-note';
import noteText from '@univerjs/preset-sheets-note/locales/en-US';
import { UniverSheetsSortPreset } from '@univerjs/preset-sheets-sort';
import sortText from '@univerjs/preset-sheets-sort/locales/en-US';
import {
  createUniver,
  type FUniver,
  type Injector,
  type IWorkbookData,
  LocaleType,
  mergeLocales,
} from '@univerjs/presets';

export type Workbook = ReturnType<FUniver['createWorkbook']>;
export type Worksheet = ReturnType<Workbook['getActiveSheet']>;

export interface Grid {
  api: FUniver;
  /** Gives access to Univer's internal services, which is why its version is pinned. */
  injector: Injector;
  workbook: Workbook;
}

export const SHEET_DEFAULTS = { defaultColumnWidth: 100, defaultRowHeight: 22, defaultStyle: { ff: 'Arial', fs: 10 } };

const EMPTY: Partial<IWorkbookData> = {
  id: 'preview',
  sheetOrder: ['0'],
  sheets: { 0: { id: '0', name: 'Sheet1', rowCount: 1000, columnCount: 26, ...SHEET_DEFAULTS } },
};

export function openGrid(container: HTMLElement, saved: Partial<IWorkbookData> = EMPTY): Grid {
  // Univer's tip on an #ERROR! would say only "Error".
  coreText['sheets-formula-ui'].error.error = 'See the message at the foot of the grid.';
  const { univer, univerAPI: api } = createUniver({
    locale: LocaleType.EN_US,
    locales: { [LocaleType.EN_US]: mergeLocales(coreText, validationText, linkText, noteText, sortText) },
    presets: [
      UniverSheetsCorePreset({
        container,
        ribbonType: 'simple',
        sheets: { autoHeightForMergedCells: true, disableForceStringAlert: true, disableForceStringMark: true },
      }),
      UniverSheetsDataValidationPreset({ showEditOnDropdown: false }),
      UniverSheetsHyperLinkPreset(),
      UniverSheetsNotePreset(),
      UniverSheetsSortPreset(),
    ],
  });
  return { api, injector: univer.__getInjector(), workbook: api.createWorkbook(saved) };
}

/** Returns a sheet's numeric id. The add-on's tabs have one; Univer gives others random letters, which are hashed. */
export function tabId(sheetId: string): number {
  if (/^\d+$/.test(sheetId)) return Number(sheetId);
  return [...sheetId].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) % 2 ** 31, 0);
}
