export type PgnError = never;
