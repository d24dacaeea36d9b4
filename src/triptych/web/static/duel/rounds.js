/** What a tournament's rounds are called. */

/**
 * Name a round, as a knockout names its last three.
 * @param {string} format
 * @param {number} round
 * @param {number} rounds
 */
export const roundName = (format, round, rounds) =>
  (format === "knockout" && ["Final", "Semi-finals", "Quarter-finals"][rounds - round]) ||
  `Round ${round} of ${rounds}`;
