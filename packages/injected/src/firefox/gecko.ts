// The few of Firefox's own interfaces that are used here. Its developer tools and extensions rest on the same.

/** The settings of a tab that the developer tools change. */
export interface TabSettings {
  prefersColorSchemeOverride: string;
  mediumOverride: string;
  touchEventsOverride: 'enabled' | 'none';
  /** Lays pages out as a phone does. */
  inRDMPane: boolean;
  allowJavascript: boolean;
}

/** Each of Playwright's contexts is a container with an id of its own. */
export interface OriginAttributes {
  userContextId: number;
}

export interface TabElement {
  docShellIsActive: boolean;
  renderLayers: boolean;
  browsingContext: TabSettings & {
    name: string;
    browserId: number;
    /** It has an effect only in `inRDMPane`. */
    setRDMPaneMaxTouchPoints(count: number): void;
    originAttributes: OriginAttributes;
    sessionHistory: { count: number; purgeHistory(count: number): void };
    currentWindowGlobal: { drawSnapshot(area: DOMRect, scale: number, background: string): Promise<ImageBitmap> };
  };
}

export interface HttpChannel {
  QueryInterface(kind: unknown): HttpChannel;
  hasKey(name: string): boolean;
  getPropertyAsAString(name: string): string;
  setPropertyAsAString(name: string, value: string): void;
  requestMethod: string;
  URI: { specIgnoringRef: string };
  loadInfo: {
    originAttributes: OriginAttributes;
    externalContentPolicyType: number;
    requestBlockingReason: number;
    browsingContext: { browserId: number } | null;
  };
  visitRequestHeaders(visit: (name: string, value: string) => void): void;
  /** An empty value removes the header. */
  setRequestHeader(name: string, value: string, merge: boolean): void;
  suspend(): void;
  resume(): void;
  cancel(status: number): void;
}

interface StyleSheetService {
  USER_SHEET: number;
  loadAndRegisterSheet(uri: unknown, kind: number): void;
}

interface Registrar {
  registerFactory(id: unknown, name: string, contract: string, factory: object): void;
}

interface Gecko {
  ChromeUtils: { generateQI(kinds: string[]): (kind: unknown) => unknown };
  Components: { manager: { QueryInterface(kind: unknown): Registrar } };
  gBrowser: { browsers: TabElement[] };
  Cc: Record<'@mozilla.org/content/style-sheet-service;1', { getService(kind: unknown): StyleSheetService }>;
  Cr: { NS_OK: number; NS_ERROR_ABORT: number; NS_ERROR_FAILURE: number };
  Ci: {
    nsIComponentRegistrar: unknown;
    nsIHttpChannel: unknown;
    nsILoadInfo: Record<'BLOCKING_REASON_WEBDRIVER_BIDI', number>;
    nsIStyleSheetService: unknown;
    nsIWritablePropertyBag2: unknown;
    nsIContentPolicy: Record<`TYPE_${'DOCUMENT' | 'FETCH' | 'XMLHTTPREQUEST' | 'WEBSOCKET'}`, number>;
    nsIClearDataService: Record<'CLEAR_DOM_QUOTA', number>;
  };
  Services: {
    obs: {
      addObserver(observe: (subject: HttpChannel) => void, topic: string): void;
    };
    catMan: { addCategoryEntry(category: string, name: string, value: string, persist: false, replace: true): void };
    uuid: { generateUUID(): unknown };
    io: { newURI(address: string): unknown };
    scriptSecurityManager: { createContentPrincipal(uri: unknown, attributes: OriginAttributes): unknown };
    clearData: {
      deleteDataFromPrincipal(principal: unknown, byUser: boolean, what: number, done: (failed: number) => void): void;
    };
  };
}

export const gecko = window as unknown as Gecko;
