import { type ClientMessage, LONGEST_COMMENT, PLAIN_ACTIONS, PROTOCOL_VERSION, type Refusal } from 'tabiya/online';
import * as v from 'valibot';
import { type Either, right } from '#either';
import { refuse } from './refusal.js';

const text = (longest: number) => v.pipe(v.string(), v.maxLength(longest));
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

// These messages stand in for the library's, which would quote the value: a token must not be echoed.
const TOKEN_RULE = 'a token is 32 to 128 letters, digits, - and _';
const token = v.pipe(v.string(TOKEN_RULE), v.regex(/^[\w-]{32,128}$/, TOKEN_RULE));
const gameId = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/, 'a game id is letters, digits, - and _. Check the link'));

const name = v.optional(
  v.pipe(
    v.string(),
    v.trim(),
    v.maxCodePoints(40, 'a name has at most 40 characters'),
    v.regex(/^[^\p{Cc}\p{Cs}\p{Zl}\p{Zp}]*$/u, 'a name is one line, with no control characters'),
  ),
);

const settings = v.strictObject({
  variant: v.optional(text(64)),
  // `newGame` checks it, and has the better messages.
  timeControl: v.optional(v.unknown()),
  fen: v.optional(text(1000)),
  policy: v.optional(v.picklist(['online', 'fide'])),
  tags: v.optional(v.record(text(64), text(255))),
});

const entrance = v.variant('type', [
  v.object({
    type: v.literal('create'),
    token,
    name,
    color: v.optional(v.picklist(['white', 'black', 'random'])),
    settings,
  }),
  v.object({ type: v.literal('join'), gameId, token, name }),
  v.object({ type: v.literal('resume'), gameId, token }),
  v.object({ type: v.literal('watch'), gameId }),
]);

const move = v.union([
  text(32),
  v.object({ from: text(8), to: text(8), promotion: v.optional(text(1)) }),
  v.object({ drop: text(1), to: text(8) }),
]);

const comment = v.optional(
  v.pipe(
    text(LONGEST_COMMENT),
    v.excludes('[%', "a player's comment is text, with no [%command] such as a clock time"),
  ),
);

// `v.object` drops the fields that it does not name, and with them any `at` or `by`.
const action = v.variant('type', [
  v.object({ type: v.literal('move'), move, claimDraw: v.optional(v.boolean()), comment }),
  v.object({ type: v.picklist(PLAIN_ACTIONS) }),
]);

const commandId = v.pipe(text(32), v.nonEmpty());

const clientMessage = v.variant('type', [
  v.object({ type: v.literal('command'), gameId, id: commandId, seen: count, action }),
  v.object({ type: v.literal('ping'), gameId, sent: v.number() }),
  v.object({ type: v.literal('hello'), version: v.literal(PROTOCOL_VERSION), entrance, since: count }),
]);

const anyCommand = v.object({ type: v.literal('command'), id: commandId });
const anyHello = v.object({ type: v.literal('hello'), version: v.number() });

export const parseJson = (json: string): unknown => {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
};

/** The id that a refusal should name, if the message was at least meant as a command. */
export const commandIdOf = (value: unknown): string | undefined => (v.is(anyCommand, value) ? value.id : undefined);

export const readMessage = (value: unknown): Either<Refusal, ClientMessage> => {
  const read = v.safeParse(clientMessage, value, { abortEarly: true });
  if (read.success) return right(read.output as ClientMessage);
  if (v.is(anyHello, value) && value.version !== PROTOCOL_VERSION)
    return refuse(
      'unsupported-version',
      `This server speaks version ${PROTOCOL_VERSION} of the protocol, not ${value.version}`,
    );
  const [issue] = read.issues;
  const field = v.getDotPath(issue);
  return refuse('bad-message', field ? `Bad ${field}: ${issue.message}` : 'A message is a JSON object with a type');
};
