// The declarations import '#either' too. Leading it to a file of the package's own lets attw check them.
export * from 'fp-ts/lib/Either.js';
