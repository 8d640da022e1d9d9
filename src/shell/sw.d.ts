/** A mark that changes with any file of the site, and that index.html carries too. */
declare const RELEASE: string;
/** Each file to keep, with its integrity hash if it is code, style or weights, else "". */
declare const FILES: Record<string, string>;
