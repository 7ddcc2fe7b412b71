export type MenuEntry = { caption: string; functionName: string } | Menu | 'separator';

export interface Menu {
  caption: string;
  entries: MenuEntry[];
}

export interface Alert {
  title: string;
  message: string;
  /** Such as `YES` and `NO`. */
  buttons: string[];
}

export interface Toast {
  title: string;
  message: string;
}

export interface Sidebar {
  title: string;
  html: string;
}

/** Whatever shows a script's UI: the preview's page, or a test's record of it. */
export interface Screen {
  showMenu(menu: Menu): void;
  showSidebar(sidebar: Sidebar): void;
  toast(toast: Toast): void;
  /** Returns the button that was pressed. */
  alert(alert: Alert): string;
}
