import fc from 'fast-check';

// Any failure kills a mutant, so there is no need to look for the smallest.
fc.configureGlobal({ ...fc.readConfigureGlobal(), endOnFailure: true });
