import { byLevels } from '../deal.js';

/** @param {number[]} numbers */
function factsOf([h, w, xa, ya, xb, yb]) {
  const gap = xb - xa;
  const aliceMoves = Math.ceil(gap / 2);
  const bobMoves = Math.floor(gap / 2);
  // The columns that each chip can reach by the row where they meet.
  const [aliceLeft, aliceRight] = [Math.max(1, ya - aliceMoves), Math.min(w, ya + aliceMoves)];
  const [bobLeft, bobRight] = [Math.max(1, yb - bobMoves), Math.min(w, yb + bobMoves)];
  const aliceCovers = aliceLeft <= bobLeft && bobRight <= aliceRight;
  const bobCovers = bobLeft <= aliceLeft && aliceRight <= bobRight;
  const noWall = ya - aliceMoves >= 1 && ya + aliceMoves <= w && yb - bobMoves >= 1 && yb + bobMoves <= w;
  const reach = { aliceLeft, aliceRight, bobLeft, bobRight, aliceCovers, bobCovers, noWall };
  return { h, w, xa, ya, xb, yb, gap, bobMoves, ...reach };
}

/** @type {(within: import('../course.js').Within, h: number, w: number) => Record<string, number>} */
const placeChips = (within, h, w) => ({
  h,
  w,
  xa: within(1, h),
  ya: within(1, w),
  xb: within(1, h),
  yb: within(1, w),
});

/** @type {import('../course.js').Level['link']} */
const link = ({ h, w, xa, ya, xb, yb }) => `h=${h}&w=${w}&a=${xa},${ya}&b=${xb},${yb}`;

const answers = ['Alice', 'Bob', 'Draw'];

/** @type {import('../course.js').Course<ReturnType<typeof factsOf>>} */
export default {
  factsOf,
  keeps: ['first'],
  answers,
  question: 'Alice moves first. Who wins?',
  statement: (answer) => (answer === 'Draw' ? 'It is a draw.' : `${answer} wins.`),
  summary:
    "The gap's parity names the hunter, who wins when the runner's reach lies inside the hunter's own.",
  canBePlayed: true,
  chapters: [
    {
      title: 'How they move',
      text: 'Alice, the orange chip, steps one row down, and Bob one row up. Each may go straight or diagonally. Alice starts, and whoever lands on the other chip wins.',
      link: 'h=4&w=5&a=1,3&b=4,3&mode=play&answers=hidden',
      keeps: ['h', 'w', 'a', 'b', 'first', 'mode', 'side'],
      task: 'You are Alice. Tap a framed cell to move, and capture Bob.',
      goal: ({ answer, over }) => over && answer === 'Alice',
      right: () => 'You stayed in his column, so each of his three steps was one that you could follow.',
      wrong: ({ answer }) => (answer === 'Draw' ? 'Bob has got away. Start again.' : ''),
      claims: [
        {
          says: 'capture Bob',
          when: ({ ya, yb, gap }) => gap === 3 && ya === yb,
          holds: ({ answer }) => answer === 'Alice',
        },
      ],
      solution: [
        [2, 3],
        [3, 4],
      ],
      slip: [[2, 2]],
    },
    {
      title: 'Chips that have passed',
      text: "The gap is Bob's row minus Alice's. Every move makes it one smaller, and nobody can step back. The bracket beside the board shows it.",
      link: 'h=6&w=5&a=2,3&b=5,3&map=off&why=1&show=cones',
      task: 'Drag a chip to where the two can never meet.',
      goal: ({ gap }) => gap <= 0,
      right: ({ gap }) =>
        `The gap is ${gap}. With a gap of 0 or less it is always a draw, whatever the columns.`,
      wrong: ({ gap }) => (gap > 0 ? `The gap is still ${gap}, so they will share a row.` : ''),
      claims: [
        {
          says: 'With a gap of 0 or less it is always a draw',
          when: ({ gap }) => gap <= 0,
          holds: ({ answer }) => answer === 'Draw',
        },
      ],
      solution: [
        [2, 3],
        [6, 1],
      ],
      slip: [
        [2, 3],
        [3, 1],
      ],
    },
    {
      title: 'One column',
      text: 'In one column nobody can dodge, so whoever makes the move that closes the gap captures. Alice makes the odd moves, and Bob the even ones. The map shows who wins if Alice starts on each cell.',
      link: 'h=9&w=1&a=2,1&b=9,1',
      task: 'Drag a chip so that Bob wins.',
      goal: ({ answer }) => answer === 'Bob',
      right: ({ gap }) =>
        `The gap is ${gap}, and an even gap is Bob's. Call the player who closes the gap the hunter: the other can never win.`,
      wrong({ gap }) {
        if (gap > 0) return `The gap is ${gap}.`;
        return 'Now they have passed each other.';
      },
      claims: [
        {
          says: 'whoever makes the move that closes the gap captures',
          when: ({ w, gap }) => w === 1 && gap > 0,
          holds: ({ gap, answer }) => (answer === 'Alice') === (gap % 2 === 1) && answer !== 'Draw',
        },
        {
          says: "an even gap is Bob's",
          when: ({ answer }) => answer === 'Bob',
          holds: ({ gap }) => gap % 2 === 0,
        },
        {
          says: 'the other can never win',
          when: ({ answer }) => answer === 'Alice',
          holds: ({ gap }) => gap % 2 === 1,
        },
      ],
      solution: [
        [2, 1],
        [3, 1],
      ],
      slip: [
        [2, 1],
        [4, 1],
      ],
    },
    {
      title: 'An open board',
      text: "Now the runner can flee sideways, as fast as the hunter follows. Far from the walls, Bob only wins from Alice's own column. Alice has one move more than Bob when she hunts, and that is worth something.",
      link: 'h=7&w=15&a=2,8&b=7,8',
      task: 'Put Alice in another column than Bob, so that she still wins.',
      goal: ({ ya, yb, answer }) => answer === 'Alice' && Math.abs(ya - yb) === 1,
      right: () =>
        "Her extra move closes one column. Far from the walls she wins from Bob's column and its two neighbours, and no others.",
      wrong({ ya, yb, gap, answer }) {
        if (gap <= 0) return 'Now they have passed each other.';
        if (gap % 2 === 0) return `With a gap of ${gap}, Alice is not the hunter.`;
        if (ya === yb) return "That is Bob's own column.";
        if (answer === 'Alice') return 'She owes that to the wall. Try it in the open.';
        return `She is ${Math.abs(ya - yb)} columns away.`;
      },
      claims: [
        {
          says: "Bob only wins from Alice's own column",
          when: ({ gap, noWall }) => noWall && gap > 0 && gap % 2 === 0,
          holds: ({ ya, yb, answer }) => (answer === 'Bob') === (ya === yb),
        },
        {
          says: "she wins from Bob's column and its two neighbours, and no others",
          when: ({ gap, noWall }) => noWall && gap > 0 && gap % 2 === 1,
          holds: ({ ya, yb, answer }) => (answer === 'Alice') === Math.abs(ya - yb) <= 1,
        },
      ],
      solution: [
        [2, 8],
        [2, 9],
      ],
      slip: [
        [2, 8],
        [2, 11],
      ],
    },
    {
      title: 'The wall',
      text: 'A runner who reaches a wall has to stop, but the hunter keeps coming. Here Alice hunts, three columns away from Bob. On an open board that would be a draw.',
      link: 'h=8&w=10&a=1,4&b=8,1&answers=hidden',
      task: 'Who wins?',
      right: () =>
        'Bob cannot flee to the left, and to the right he runs into Alice. See how the map widens along the wall.',
      claims: [
        {
          says: 'On an open board that would be a draw',
          when: ({ ya, yb, gap, noWall }) => noWall && gap % 2 === 1 && Math.abs(ya - yb) === 3,
          holds: ({ answer }) => answer === 'Draw',
        },
        {
          says: 'Bob cannot flee to the left',
          when: ({ h, w, xa, ya, xb, yb }) =>
            h === 8 && w === 10 && xa === 1 && ya === 4 && xb === 8 && yb === 1,
          holds: ({ answer }) => answer === 'Alice',
        },
      ],
      solution: 'Alice',
      slip: 'Draw',
    },
    {
      title: 'Reach is an interval',
      text: 'By the row where they meet, each chip can be in any column of an interval: one more to each side for every move, cut off by the walls. The cones lead to those intervals, and the bars show them.',
      link: 'h=8&w=12&a=1,9&b=8,4&map=off&show=cones',
      task: "Drag Alice along row 1 until her bar covers Bob's.",
      goal: ({ xa, gap, aliceCovers }) => xa === 1 && gap === 7 && aliceCovers,
      right: ({ aliceLeft, aliceRight, bobLeft, bobRight }) =>
        `She covers ${aliceLeft} to ${aliceRight}, and he is within ${bobLeft} to ${bobRight}. Wherever he goes, she can follow.`,
      wrong({ xa, gap, aliceLeft, aliceRight, bobLeft, bobRight }) {
        if (xa === 1 && gap === 7)
          return `She covers ${aliceLeft} to ${aliceRight}, but he can reach ${bobLeft} to ${bobRight}.`;
        return 'Keep her on row 1, and him on row 8.';
      },
      claims: [
        {
          says: 'Wherever he goes, she can follow',
          when: ({ xa, gap }) => xa === 1 && gap === 7,
          holds: ({ aliceCovers, answer }) => (answer === 'Alice') === aliceCovers,
        },
      ],
      solution: [
        [1, 9],
        [1, 4],
      ],
      slip: [
        [1, 9],
        [1, 7],
      ],
    },
    {
      title: 'The whole rule',
      text: "With a gap of 0 or less it is a draw. Otherwise the gap's parity names the hunter, who wins exactly when the runner's interval lies inside the hunter's. If one column sticks out, the runner goes there.",
      link: 'h=10&w=10&a=2,6&b=10,7&answers=hidden&show=cones',
      task: 'Read the gap and the bars. Who wins?',
      right: () => 'The gap is even, so Bob hunts, and Alice reaches column 2, which he does not.',
      claims: [
        {
          says: "wins exactly when the runner's interval lies inside the hunter's",
          when: ({ gap }) => gap > 0,
          holds: ({ gap, aliceCovers, bobCovers, answer }) =>
            (answer === 'Alice') === (gap % 2 === 1 && aliceCovers) &&
            (answer === 'Bob') === (gap % 2 === 0 && bobCovers),
        },
        {
          says: 'Alice reaches column 2, which he does not',
          when: ({ h, w, xa, ya, xb, yb }) =>
            h === 10 && w === 10 && xa === 2 && ya === 6 && xb === 10 && yb === 7,
          holds: ({ aliceLeft, bobLeft, answer }) => aliceLeft === 2 && bobLeft === 3 && answer === 'Draw',
        },
      ],
      solution: 'Draw',
      slip: 'Bob',
    },
    {
      title: 'From the rule to code',
      text: 'The rule needs no loop, so a million rows cost no more than ten. Here the gap is 999998, Alice is in column 1, and Bob in column 499999.',
      code: `def solve(h, w, xa, ya, xb, yb):
  gap = xb - xa
  if gap <= 0: return "Draw"
  def reach(y, n):
    return max(1,y-n), min(w,y+n)
  hunt = reach(ya, (gap+1) // 2)
  run = reach(yb, gap // 2)
  hunter = "Alice"
  if gap % 2 == 0:
    hunt, run = run, hunt
    hunter = "Bob"
  if run[0] < hunt[0]:
    return "Draw"
  if run[1] > hunt[1]:
    return "Draw"
  return hunter`,
      link: 'h=1000000&w=1000000000&a=2,1&b=1000000,499999&answers=hidden',
      task: 'Run the code in your head. What does it say?',
      right: () =>
        'Each has 499999 moves. Alice reaches 1 to 500000, and Bob 1 to 999998. Now write it in your own language, and test it.',
      claims: [
        {
          says: 'Alice reaches 1 to 500000, and Bob 1 to 999998',
          when: ({ gap }) => gap === 999998,
          holds: ({ bobMoves, aliceRight, bobLeft, bobRight, answer }) =>
            bobMoves === 499999 &&
            aliceRight === 500000 &&
            bobLeft === 1 &&
            bobRight === 999998 &&
            answer === 'Bob',
        },
      ],
      solution: 'Bob',
      slip: 'Draw',
    },
  ],
  practice: byLevels(answers, [
    {
      pick: (within) => placeChips(within, within(4, 6), within(1, 3)),
      link,
      when: ({ xa, xb }) => xb - xa <= 3,
    },
    {
      pick: (within) => placeChips(within, within(5, 7), within(5, 7)),
      link,
      when: ({ xa, xb }) => xb - xa >= 2 && xb - xa <= 4,
    },
    {
      pick: (within) => placeChips(within, within(7, 9), within(6, 9)),
      link,
      when: ({ xa, xb }) => xb - xa >= 5,
    },
    {
      pick: (within) => placeChips(within, within(9, 10), within(9, 10)),
      link,
      when: ({ xa, ya, xb, yb }) => xb - xa >= 6 && Math.abs(ya - yb) >= 2,
      borderline: ['ya', 'yb'],
    },
  ]),
};
