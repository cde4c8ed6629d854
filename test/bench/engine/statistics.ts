const Z_95 = 1.96;

const eloOf = (score) =>
  score <= 0 ? -Infinity : score >= 1 ? Infinity : Math.round(-400 * Math.log10(1 / score - 1));
const percent = (share) => `${(100 * share).toFixed(1)}%`;

/**
 * Wilson's 95% interval for a mean of `count` results between 0 and 1. It treats them as wins and losses only, so
 * draws make it a little too wide, and it stays honest at a score of 100%.
 */
export const interval = (mean, count) => {
  const pull = Z_95 ** 2 / count;
  const centre = (mean + pull / 2) / (1 + pull);
  const reach = Math.sqrt(pull * mean * (1 - mean) + pull ** 2 / 4) / (1 + pull);
  return [Math.max(0, centre - reach), Math.min(1, centre + reach)];
};

/** A match's standing, from the points of each game. */
export const standing = (points) => {
  const count = (value) => points.filter((point) => point === value).length;
  const mean = (count(1) + count(0.5) / 2) / points.length;
  const [low, high] = interval(mean, points.length);
  return (
    `+${count(1)} =${count(0.5)} -${count(0)}, ${percent(mean)} (95%: ${percent(low)} to ${percent(high)}), ` +
    `Elo ${eloOf(mean)} (${eloOf(low)} to ${eloOf(high)})`
  );
};
