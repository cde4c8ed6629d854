/** One part of a piece, as SVG path data on a square of 100 units. */
export interface Layer {
  /** Filled with the piece's colour, and outlined. */
  readonly body?: string;
  /** Strokes over the body, in the opposite colour. */
  readonly lines?: string;
  /** Spots such as eyes, filled with the opposite colour. */
  readonly marks?: string;
  readonly transform?: string;
}

/** From back to front. */
export type Drawing = readonly Layer[];

const plinth: Layer = { body: 'M50 79H71Q77 79 77 84V88H23V84Q23 79 29 79H50Z', lines: 'M30 79H70' };

const horse: Layer = {
  body:
    'M31 79C30 69 37 63 43 57C46 54 48 50 48 46C46 51 41 53 36 54C33 55 31 58 28.5 61' +
    'C26.5 63.5 23 63.5 21.5 61.5C17 62 12 58 12.5 53.5C13 49 18 44 21 38C23 33 25 28 30 24.5L34 21.5' +
    'C33 17 33 13 34 9.5C38 11.5 41.5 14.5 44 18C45 14.5 46.5 12 49 10C51.5 13 53 16.5 53.5 20' +
    'C73 23 83 46 76 79Z',
  lines: 'M21.5 61L26 55.5M48 46Q49.5 42 48.5 38M54 27.5C67 33 72.5 51 69 73',
  marks: 'M28.5 37.5Q30 31 37 31Q36 37.5 28.5 37.5ZM17 53Q17 49.5 20.5 48.5' + 'Q21.5 52.5 17 53Z',
};

const mitre: Layer = {
  body:
    'M50 18C60 25 69.5 35 69.5 47C69.5 54 66 59 61 62H39C34 59 30.5 54 30.5 47C30.5 35 40 25 50 18Z' +
    'M45.2 13.5a4.8 4.8 0 1 0 9.6 0a4.8 4.8 0 1 0 -9.6 0',
  lines: 'M50 33V52M42.5 40.5H57.5',
};

const queen: Drawing = [
  {
    body: 'M50 19L57 50L68 23L69.5 53L84 33L74 64Q69 70 70.5 79H29.5Q31 70 26 64L16 33L30.5 53L32 23L43 50' + 'L50 19Z',
    lines: 'M29 63.5Q50 57 71 63.5M32 71.5Q50 66.5 68 71.5',
  },
  {
    body:
      'M45 14.5a5 5 0 1 0 10 0a5 5 0 1 0 -10 0M26 18.5a5 5 0 1 0 10 0a5 5 0 1 0 -10 0M64 18.5' +
      'a5 5 0 1 0 10 0a5 5 0 1 0 -10 0M9.5 29a5 5 0 1 0 10 0a5 5 0 1 0 -10 0M80.5 29a5 5 0 1 0 10 0' +
      'a5 5 0 1 0 -10 0',
  },
  plinth,
];

const elephantHead: Drawing = [
  {
    body:
      'M37 79C37 72 39 66 39 60C35 60 31 58 29 55C26 60 25 65 27 69C28 71 30 71 32 70L33.5 76' +
      'C27 80 19.5 77 17.5 69C15 60 18 50 19 42C20 29 29 21 41 21C47 21 51 22 55 24C72 26 80 48 75 79Z',
  },
  {
    lines: 'M46 32C51 25 64 25 66.5 35C68.5 43 64 54 57 58C53 60 49 54 47.5 49',
    marks: 'M30.2 38a2.8 2.8 0 1 0 5.6 0a2.8 2.8 0 1 0 -5.6 0',
  },
  { body: 'M33 52C27 58 17 58 8 52C11 63 26 67 37 58Z' },
];

/** By the piece's name, since variants give one letter to different pieces. */
export const drawings = (): Readonly<Record<string, Drawing>> => ({
  pawn: [
    {
      body:
        'M50 21C56.5 21 61 26 61 31.5C61 35.5 59 38.5 56 40.5C61 42 64.5 44.5 64.5 47C64.5 49.5 61 50 57 50' +
        'C57 63 61 73 68 79Q73 80 73 84V88H27V84Q27 80 32 79C39 73 43 63 43 50C39 50 35.5 49.5 35.5 47' +
        'C35.5 44.5 39 42 44 40.5C41 38.5 39 35.5 39 31.5C39 26 43.5 21 50 21Z',
      lines: 'M34 79H66',
    },
  ],
  knight: [horse, plinth],
  bishop: [
    { body: 'M50 68H57Q58 75 67 79H33Q42 75 43 68H50Z' },
    mitre,
    {
      body: 'M50 62H63Q66.5 62 66.5 65.5Q66.5 69 63 69H37Q33.5 69 33.5 65.5Q33.5 62 37 62H50Z',
      lines: 'M39 62H61M43 69H57',
    },
    plinth,
  ],
  rook: [
    {
      body: 'M50 16H56V24H63V16H74V32L66 39L68 68L72 73V79H28V73L32 68L34 39L26 32V16H37V24H44V16H50Z',
      lines: 'M29 32H71M36 39H64M34 68H66',
    },
    plinth,
  ],
  queen,
  king: [
    { body: 'M50 6.5H53V13H59.5V19H53V28H47V19H40.5V13H47V6.5H50Z' },
    { body: 'M50 26C56 26 60 30 60 36L56 58H44L40 36C40 30 44 26 50 26Z' },
    {
      body:
        'M50 54C52 42 60 34 70.5 34C80 34 86.5 41 86 49C85.5 56 79 60 74 65Q69 71 70.5 79H29.5Q31 71 26 65' +
        'C21 60 14.5 56 14 49C13.5 41 20 34 29.5 34C40 34 48 42 50 54Z',
      lines: 'M50 60V54C52 46 55 41 59 38M50 54C48 46 45 41 41 38M29 64.5Q50 57 71 64.5M32 72Q50 66.5 68 72',
    },
    plinth,
  ],
  archbishop: [
    { body: 'M58 60H78Q75 70 74 79H58Z' },
    { ...mitre, transform: 'translate(24.5 3) scale(.9 1)' },
    { ...horse, transform: 'translate(-3.5 13.4) scale(.83)' },
    plinth,
  ],
  chancellor: [
    { ...horse, transform: 'translate(10 -1) scale(.8)' },
    { body: 'M50 54H56V61H66V54H77V67L70 72V79H30V72L23 67V54H34V61H44V54H50Z', lines: 'M26.5 67H73.5' },
    plinth,
  ],
  unicorn: [{ body: 'M28 30L12 7L38 24Z' }, { ...horse, transform: 'translate(5.5 6.3) scale(.92)' }, plinth],
  ferz: [
    {
      body:
        'M50 28L59 50L74 37L68 64Q65 71 67 79H33Q35 71 32 64L26 37L41 50L50 28ZM45 24a5 5 0 1 0 10 0' +
        'a5 5 0 1 0 -10 0M19.5 33a5 5 0 1 0 10 0a5 5 0 1 0 -10 0M70.5 33a5 5 0 1 0 10 0a5 5 0 1 0 -10 0',
      lines: 'M35 64Q50 59 65 64M36 71.5Q50 67.5 64 71.5',
    },
    plinth,
  ],
  alfil: [...elephantHead, plinth],
  elephant: [{ body: 'M36 26V9H43V14H48V9H55V14H60V9H67V32Z' }, ...elephantHead, plinth],
  cannon: [
    { body: 'M50 58L80 79H56Z' },
    {
      body:
        'M14 27L21 15L26 18L25.5 20L72 39C80 42.5 82 50 79 56C76 62 68 64 61 59L20 32.5L19 30Z' +
        'M79.5 56.5a4 4 0 1 0 8 0a4 4 0 1 0 -8 0',
      lines: 'M27.5 23.5L22.5 31.5',
    },
    {
      body: 'M29 61a18 18 0 1 0 36 0a18 18 0 1 0 -36 0',
      lines:
        'M34.5 61a12.5 12.5 0 1 0 25 0a12.5 12.5 0 1 0 -25 0M47 48.5V73.5M36.2 54.8L57.8 67.2' + 'M36.2 67.2L57.8 54.8',
    },
    plinth,
  ],
  grasshopper: queen.map((layer) => ({ ...layer, transform: 'rotate(180 50 49)' })),
});

/** For a piece with no art of its own. Its letter is written on it. */
export const token: Drawing = [
  { body: 'M38 66H62L68 79H32Z' },
  { body: 'M23 43a27 27 0 1 0 54 0a27 27 0 1 0 -54 0' },
  plinth,
];
