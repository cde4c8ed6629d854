export const defaultLimits = {
  /** The size of one message. */
  messageBytes: 4096,
  /** From one connection, with bursts of twice as many. */
  messagesPerSecond: 50,
  connections: 25_000,
  connectionsPerAddress: 200,
  /** New connections, further games asked for on them, and PGN downloads from one address. */
  requestsPerMinute: 1200,
  /** Games created from one address, rematches included. */
  gamesPerHour: 300,
  gamesPerConnection: 8,
  /** What may wait for a connection to read it. */
  unreadBytes: 262_144,
  /** Several times the longest tournament game. */
  plies: 2000,
  /** One player's draw offers, takeback requests and rematch offers in one game. */
  offers: 200,
  /** How often one player may come back to one game. */
  returns: 2000,
  /** How long a game waits for its second player. */
  joinMs: 3_600_000,
  /** How long each side has for its first move. */
  firstMoveMs: 300_000,
  /** How long a game with no clock waits for a move. */
  idleMs: 30 * 86_400_000,
  /** How long a player must be gone before the other may claim. */
  absenceMs: 60_000,
  /** The most lag refunded on one move. */
  lagPerMoveMs: 1000,
  /** A player's store of refunds, which starts full. */
  lagQuotaMs: 3000,
  /** What each move adds to that store. */
  lagGainMs: 200,
};

export type Limits = Readonly<typeof defaultLimits>;
