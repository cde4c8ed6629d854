import fc from 'fast-check';
import { arbitraryVariant, checkVariant } from 'tabiya/testing';
import { allVariants } from 'tabiya/variants';

/** Every invariant that applies, in every variant that ships. */
export const verifyInvariants = ({ runs, seed }, log) =>
  allVariants.flatMap((rules) => {
    try {
      const { passed, skipped } = checkVariant(rules, { numRuns: runs, seed });
      log(
        `${rules.name}: ${passed.length} hold${skipped.length > 0 ? `; its hooks overrule ${skipped.join(', ')}` : ''}`,
      );
      return [];
    } catch (error) {
      return error.message;
    }
  });

/** Every invariant, in variants with random pieces and boards. */
export function verifyRandomVariants({ variants, seed }, log) {
  const holds = fc.property(arbitraryVariant(), fc.noShrink(fc.nat()), (rules, caseSeed) => {
    checkVariant(rules, { numRuns: 5, seed: caseSeed, maxPlies: 30 });
  });
  const run = fc.check(holds, { numRuns: variants, seed, includeErrorInReport: true });
  log(`${run.numRuns} random variants`);
  return run.failed ? [fc.defaultReportMessage(run)] : [];
}
