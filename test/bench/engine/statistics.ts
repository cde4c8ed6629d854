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

const ELO_PER_LOGIT = 400 / Math.LN10;

/** The inverse of a symmetric, positive definite matrix, by Gauss and Jordan. */
const inverse = (matrix) => {
  let rows = matrix.map((row, index) => [...row, ...row.map((_, column) => Number(column === index))]);
  for (const pivot of matrix.keys()) {
    const unit = rows[pivot].map((value) => value / rows[pivot][pivot]);
    rows = rows.map((row, index) =>
      index === pivot ? unit : row.map((value, column) => value - row[pivot] * unit[column]),
    );
  }
  return rows.map((row) => row.slice(matrix.length));
};

/**
 * The most likely ratings of `names`, each with its 95% error, by Newton's method on Elo's curve. A pairing is
 * `{ own, other, points, games }`, and `anchors` gives the ratings that are known. Each pairing counts one more draw,
 * so that a clean sweep has a finite answer.
 */
export const fitRatings = (names, anchors, pairings) => {
  const middle = Object.values(anchors).reduce((sum, rating) => sum + rating) / Object.keys(anchors).length;
  const ratings = { ...Object.fromEntries(names.map((name) => [name, middle])), ...anchors };
  let covariance = [];
  for (let step = 0; step < 200; step++) {
    const surplus = names.map(() => 0);
    const information = names.map(() => names.map(() => 0));
    for (const { own, other, points, games } of pairings) {
      const expected = 1 / (1 + Math.exp((ratings[other] - ratings[own]) / ELO_PER_LOGIT));
      const signs = names.map((name) => Number(name === own) - Number(name === other));
      signs.forEach((sign, row) => {
        surplus[row] += sign * (points + 0.5 - (games + 1) * expected);
        for (const column of names.keys())
          information[row][column] += sign * signs[column] * (games + 1) * expected * (1 - expected);
      });
    }
    covariance = inverse(information);
    names.forEach((name, row) => {
      const change = covariance[row].reduce((sum, value, column) => sum + value * surplus[column], 0);
      ratings[name] += ELO_PER_LOGIT * Math.max(-0.3, Math.min(0.3, change));
    });
  }
  return names.map((name, row) => ({
    name,
    rating: ratings[name],
    error: Z_95 * ELO_PER_LOGIT * Math.sqrt(covariance[row][row]),
  }));
};
