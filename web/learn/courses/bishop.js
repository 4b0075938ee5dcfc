import { cellsIn } from '../course.js';
import { byLevels } from '../deal.js';

/**
 * @param {number[]} numbers
 * @param {import('../course.js').Board} board
 */
const factsOf = ([row, column], { link }) => ({
  blockers: cellsIn(link, 'blocks').length,
  row,
  column,
  ring: Math.min(row - 1, column - 1, 8 - row, 8 - column),
  upLeft: Math.min(row - 1, column - 1),
  upRight: Math.min(row - 1, 8 - column),
  downLeft: Math.min(8 - row, column - 1),
  downRight: Math.min(8 - row, 8 - column),
});

const answers = ['7', '9', '11', '13'];

/** @type {import('../course.js').Course<ReturnType<typeof factsOf>>} */
export default {
  factsOf,
  keeps: ['n', 'blocks'],
  workKeys: ['blocks'],
  answers,
  question: 'How many squares does the bishop reach in one move?',
  statement: (answer) => `It reaches ${answer} squares.`,
  summary:
    'A bishop reaches as many squares as its four diagonals are long: 7 at the edge, and 2 more for each ring inwards.',
  canBePlayed: false,
  chapters: [
    {
      title: 'Along the diagonals',
      text: 'A bishop slides any distance along a diagonal. The green squares are those that it reaches in one move, and how many they are depends on where it stands.',
      link: 'at=5,4&tap=route',
      task: 'Drag the bishop to where it reaches the fewest.',
      goal: ({ answer }) => answer === 7,
      right: () => 'Every square of the edge gives 7, corner or not, and none gives less.',
      wrong: () => 'There is a square from which it reaches fewer.',
      claims: [
        {
          says: 'Every square of the edge gives 7',
          holds: ({ ring, answer }) => (answer === 7) === (ring === 0) && Number(answer) >= 7,
        },
      ],
      solution: [
        [5, 4],
        [8, 3],
      ],
      slip: [
        [5, 4],
        [6, 3],
      ],
    },
    {
      title: 'Four lengths',
      text: 'There is no need to count squares. A diagonal runs towards two edges, and ends at the nearer one: up and left it has min(row - 1, column - 1) squares. The four lengths add up.',
      link: 'at=3,2&tap=route&answers=hidden',
      task: 'How many squares does it reach from (3, 2)?',
      right: () => '1 up-left, 2 up-right, 1 down-left and 5 down-right make 9.',
      claims: [
        {
          says: 'The four lengths add up',
          holds: ({ upLeft, upRight, downLeft, downRight, answer }) =>
            answer === upLeft + upRight + downLeft + downRight,
        },
        {
          says: '1 up-left, 2 up-right, 1 down-left and 5 down-right make 9',
          when: ({ row, column }) => row === 3 && column === 2,
          holds: ({ upLeft, upRight, downLeft, downRight, answer }) =>
            upLeft === 1 && upRight === 2 && downLeft === 1 && downRight === 5 && answer === 9,
        },
      ],
      solution: '9',
      slip: '11',
    },
    {
      title: 'Rings, and the formula',
      text: "With every square's count on show, a pattern appears. The counts form rings, and each ring inwards adds 2.",
      link: 'at=1,1&tap=route&counts=on',
      task: 'Drag the bishop to a square that is two steps from the nearest edge.',
      goal: ({ ring }) => ring === 2,
      right: ({ answer }) =>
        `That gives ${answer}. With ring = min(row - 1, column - 1, 8 - row, 8 - column), the count is 7 + 2 × ring.`,
      wrong: ({ ring }) =>
        ring === 0
          ? 'That square is on the edge.'
          : `That square is ${ring} step${ring > 1 ? 's' : ''} from the nearest edge.`,
      claims: [{ says: 'the count is 7 + 2 × ring', holds: ({ ring, answer }) => answer === 7 + 2 * ring }],
      solution: [
        [1, 1],
        [3, 5],
      ],
      slip: [
        [1, 1],
        [2, 5],
      ],
    },
    {
      title: 'What if something is in the way?',
      text: 'A blocker ends a diagonal just before its own square. The formula no longer holds, but the four lengths still add up. By keyboard, pick a square with Shift and the arrows, and press Enter.',
      link: 'at=5,4',
      keeps: ['n', 'at'],
      task: 'Tap one square to block it, so that 13 falls to 9.',
      goal: ({ answer, blockers }) => blockers === 1 && answer === 9,
      right: () => 'You cut off the one diagonal of 4 at its first square.',
      wrong({ blockers }) {
        if (blockers > 1) return 'Use one blocker only: tap the others again.';
        return 'Tap the blocker to take it away, and try another square.';
      },
      claims: [
        {
          says: 'the one diagonal of 4',
          when: ({ row, column }) => row === 5 && column === 4,
          holds: ({ upLeft, upRight, downLeft, downRight, answer }) =>
            answer === 13 && upRight === 4 && Math.max(upLeft, downLeft, downRight) === 3,
        },
      ],
      solution: [[4, 5]],
      slip: [[4, 3]],
    },
  ],
  practice: byLevels(answers, [
    {
      pick: (within) => ({ row: within(1, 8), column: within(1, 8) }),
      link: ({ row, column }) => `at=${row},${column}`,
      when: ({ row, column }) => row === column || row + column === 9,
    },
    {
      pick: (within) => ({ row: within(1, 8), column: within(1, 8) }),
      link: ({ row, column }) => `at=${row},${column}`,
    },
    {
      pick: (within) => ({
        row: within(2, 7),
        column: within(2, 7),
        down: within(1, 8),
        across: within(1, 8),
      }),
      link: ({ row, column, down, across }) => `at=${row},${column}&blocks=${down},${across}`,
      // The blocker is on a diagonal, or just beside one.
      when: ({ row, column, down, across }) =>
        Math.abs(Math.abs(down - row) - Math.abs(across - column)) <= 1,
    },
  ]),
};
