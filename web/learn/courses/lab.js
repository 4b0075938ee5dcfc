// The method behind the Lab. Every board here counts from 0, so a cell's numbers are the sizes of its heaps.
import { valueIn } from '../../js/link-keys.js';
import { cellsIn } from '../course.js';
import { anyStarts } from './lab-practice.js';

const boardKeys = ['h', 'w', 'b', 'blocks', 'goals', 'goala', 'goalb', 'tiles', 'wrap', 'origin'];
const ruleKeys = [...boardKeys, 'rules', 'axes', 'alice', 'bob', 'meet', 'stuck', 'draws', 'first'];

const takeOneOrTwo = 'alice=0,-2;0,-1&stuck=loses&origin=0';
const takeOneThreeOrFour = 'alice=0,-4;0,-3;0,-1&stuck=loses&origin=0';
const nim = 'alice=-1,0*;0,-1*&stuck=loses&origin=0';
const wythoff = 'alice=-1,-1*;-1,0*;0,-1*&stuck=loses&origin=0';
const firstOwnMoves = '-1,0;0,-1';
// The starter has only its list of moves to mend, so the learner's game may differ in nothing else.
const allButMoves = ruleKeys.filter((key) => key !== 'alice');

const starter = `# Labels a game backwards from its end.
# A move is a change of row and of column. For a slide, list each of its lengths.
MOVES = [(-1, 0), (0, -1)]
SIDE = 12

cells = [(x, y) for x in range(SIDE) for y in range(SIDE)]
winner = dict.fromkeys(cells, "Draw")  # with Alice to move
is_changing = True
while is_changing:
    before = dict(winner)
    for x, y in cells:
        after = [winner[x + dx, y + dy] for dx, dy in MOVES if (x + dx, y + dy) in winner]
        if "Bob" in after:  # a move leads to a losing position
            winner[x, y] = "Alice"
        elif "Draw" not in after:  # every move leads to a winning one
            winner[x, y] = "Bob"
    is_changing = winner != before

for _ in range(int(input())):
    x, y = map(int, input().split())
    print(winner[x, y])
`;

/** @type {(sticks: number) => number[]} the Grundy numbers that a move leads to, when it takes 1, 3 or 4 */
const numbersAfter = (sticks) =>
  [1, 3, 4].filter((taken) => taken <= sticks).map((taken) => grundyOf(sticks - taken));

/** @type {(numbers: number[]) => number} */
function smallestMissing(numbers) {
  let number = 0;
  while (numbers.includes(number)) number += 1;
  return number;
}

/** @type {(sticks: number) => number} */
const grundyOf = (sticks) => smallestMissing(numbersAfter(sticks));

/** @type {(k: number) => number} the smaller heap of Wythoff's pair number k, as the course builds it */
function smallerOfPair(k) {
  /** @type {number[]} */
  const used = [];
  for (let earlier = 0; earlier < k; earlier++)
    used.push(smallestMissing(used), smallestMissing(used) + earlier);
  return smallestMissing(used);
}

const heapsOfSquares = 40;

/** @type {(heap: number) => boolean} for the player to move, when a move takes a square */
function losesWithSquares(heap) {
  /** @type {boolean[]} */
  const loses = [];
  for (let size = 0; size <= heap; size++)
    loses.push(!loses.some((isLost, left) => isLost && Number.isInteger(Math.sqrt(size - left))));
  return loses[heap];
}

/** @type {(...lines: string[]) => string} */
const writtenRules = (...lines) => `rules=${encodeURIComponent(lines.join('\n'))}`;

/**
 * @param {number[]} numbers
 * @param {import('../course.js').Board} board
 */
function factsOf([x, y], { link, explain, hasPassed, isFormulaRight }) {
  const isRow = valueIn(link, 'h') === '1';
  /** @type {(key: string, winner: string) => {name: string, answer: string, isRight: boolean, cell: number[]}[]} */
  const labelsOf = (key, winner) =>
    cellsIn(link, key).map(([row, column]) => {
      const { answer } = explain(`a=${row},${column}`);
      const name = isRow ? String(column - 1) : `(${row - 1}, ${column - 1})`;
      return { name, answer, isRight: answer === winner, cell: [row, column] };
    });
  const [losing, winning] = [labelsOf('losing', 'Bob'), labelsOf('winning', 'Alice')];
  const written = (valueIn(link, 'written')?.match(/\d+,\d+,\d+/g) ?? []).map((entry) => {
    const [, column, number] = entry.split(',').map(Number);
    return [column - 1, number];
  });
  const misplaced = [...losing, ...winning].filter(({ isRight }) => !isRight);
  return {
    x,
    y,
    losing: losing.length,
    labels: losing.length + winning.length,
    // The one nearest the end, since the later ones may only follow from it.
    firstSlip: misplaced.sort((a, b) => a.cell[0] + a.cell[1] - b.cell[0] - b.cell[1]).at(0),
    written: written.length,
    firstWrongHeap: written.find(([sticks, number]) => number !== grundyOf(sticks))?.[0],
    hasOwnMoves: valueIn(link, 'alice') !== firstOwnMoves,
    hasPassed,
    /** The smallest heap at which written rules are not those of taking a square. */
    firstUnlikeSquares: () =>
      Array.from({ length: heapsOfSquares }, (_, heap) => heap).find(
        (heap) => (explain(`at=${heap}`).answer === 'Bob') !== losesWithSquares(heap),
      ),
    hasFormula: Boolean(valueIn(link, 'conjecture')),
    isFormulaRight,
  };
}

/** @typedef {ReturnType<typeof factsOf>} Facts */

/** @type {Record<string, string>} by who really wins there */
const reasons = {
  Alice: 'one of its moves leads to a losing position.',
  Bob: 'none of its moves leads to a losing position.',
  Draw: 'it has no move to a losing position, but it has one to a cell that you cannot be sure of.',
};

/** @type {(slip: Facts['firstSlip']) => string} */
const adviceOn = (slip) => (slip ? `Look at ${slip.name} again: ${reasons[slip.answer]}` : '');

/** @type {import('../course.js').Course<Facts>} */
export default {
  factsOf,
  ruleKeys,
  keeps: ruleKeys,
  workKeys: ['losing', 'winning', 'written', 'alice', 'rules', 'conjecture'],
  answers: ['Alice', 'Bob', 'Draw'],
  question: 'Who wins from here?',
  statement: (answer) => (answer === 'Draw' ? 'It is a draw.' : `${answer} wins.`),
  summary:
    'Label a game backwards from its end: a position wins if some move leads to a losing one, and loses if every move leads to a winning one. What is left is a draw.',
  canBePlayed: true,
  practice: anyStarts,
  chapters: [
    {
      title: 'The last stick',
      text: 'The piece stands on the number of sticks in a heap. In turns, take 1 or 2 of them. Whoever takes the last stick wins, since the other has no move left.',
      link: `h=1&w=9&a=1,8&${takeOneOrTwo}&mode=play&answers=hidden`,
      keeps: [...ruleKeys, 'a', 'mode', 'side'],
      task: 'You are Alice, with 7 sticks. Tap a framed cell to move, and beat Bob.',
      goal: ({ answer, over }) => over && answer === 'Alice',
      right: () =>
        'You left Bob 6, then 3, then 0. Those are losing positions: whoever must move from one loses, if the other plays well. Here they are the multiples of 3.',
      wrong: ({ over }) =>
        over ? 'Bob took the last stick. Start again: with how few sticks were you already lost?' : '',
      claims: [
        {
          says: 'You left Bob 6, then 3, then 0',
          when: ({ y }) => y < 7,
          holds: ({ y, answer }) => (answer === 'Bob') === [6, 3, 0].includes(y),
        },
        {
          says: 'they are the multiples of 3',
          holds: ({ y, answer }) => (answer === 'Bob') === (y % 3 === 0),
        },
      ],
      solution: [
        [1, 7],
        [1, 4],
        [1, 1],
      ],
      slip: [
        [1, 6],
        [1, 3],
      ],
    },
    {
      title: 'Label from the end',
      text: 'Now a move takes 1, 3 or 4 sticks. With 0 sticks you have lost, so start there. Tap a cell once to call it losing, and again to call it winning. By keyboard, use the arrows and Enter.',
      link: `h=1&w=8&a=1,8&${takeOneThreeOrFour}&tap=label&answers=hidden`,
      task: 'Label all eight cells, from 0 to 7.',
      goal: ({ labels, firstSlip }) => labels === 8 && !firstSlip,
      right: () =>
        'Only 0, 2 and 7 lose. A position wins if some move leads to a losing one, and loses if none does. Working backwards like this is called retrograde analysis, and it is all that the Lab does.',
      wrong: ({ labels, firstSlip }) => (labels === 8 ? adviceOn(firstSlip) : ''),
      pointsAt: ({ firstSlip }) => firstSlip?.cell,
      reward: '',
      claims: [
        {
          says: 'Only 0, 2 and 7 lose',
          holds: ({ y, answer }) => (answer === 'Bob') === [0, 2, 7].includes(y),
        },
      ],
      solution: [1, 2, 2, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8].map((column) => [1, column]),
      slip: [1, 2, 3, 4, 5, 6, 7, 8].map((column) => [1, column]),
    },
    {
      title: 'Two heaps',
      text: 'The row is one heap, and the column another. A move takes any number from one of them, so it slides up or left. As before, a cell loses if none of its moves leads to a losing one.',
      link: `h=6&w=6&a=6,6&${nim}&tap=label&answers=hidden`,
      task: 'Start at (0, 0), and label the six losing cells.',
      goal: ({ losing, firstSlip }) => losing === 6 && !firstSlip,
      right: () =>
        'You lose exactly when the heaps are equal. This is the guessing game, whose heaps are the numbers below and above X.',
      wrong: ({ losing, firstSlip }) => (losing >= 6 ? adviceOn(firstSlip) : ''),
      pointsAt: ({ firstSlip }) => firstSlip?.cell,
      reward: '',
      claims: [
        {
          says: 'You lose exactly when the heaps are equal',
          holds: ({ x, y, answer }) => (answer === 'Bob') === (x === y),
        },
      ],
      solution: [1, 2, 3, 4, 5, 6].map((each) => [each, each]),
      slip: [1, 2, 3, 4, 5, 6].map((each) => [each, 1]),
    },
    {
      title: 'One more move',
      text: 'You may now also take the same number from both heaps, which is a slide along the diagonal. So (1, 1) no longer loses.',
      link: `h=6&w=6&a=6,6&${wythoff}&tap=label&answers=hidden`,
      task: 'Label the five losing cells.',
      goal: ({ losing, firstSlip }) => losing === 5 && !firstSlip,
      right: () =>
        "They are (0, 0), (1, 2), (3, 5) and the mirror images. This is Wythoff's game. No two losing cells share a row, a column or a diagonal, since one could then move to the other.",
      wrong: ({ losing, firstSlip }) => (losing >= 5 ? adviceOn(firstSlip) : ''),
      pointsAt: ({ firstSlip }) => firstSlip?.cell,
      reward: '',
      claims: [
        {
          says: '(1, 1) no longer loses',
          when: ({ x, y }) => x === 1 && y === 1,
          holds: ({ answer }) => answer === 'Alice',
        },
        {
          says: '(0, 0), (1, 2), (3, 5) and the mirror images',
          holds: ({ x, y, answer }) =>
            (answer === 'Bob') === ['00', '12', '21', '35', '53'].includes(`${x}${y}`),
        },
      ],
      solution: [
        [1, 1],
        [2, 3],
        [3, 2],
        [4, 6],
        [6, 4],
      ],
      slip: [
        [1, 1],
        [2, 3],
        [3, 2],
        [4, 5],
        [5, 4],
      ],
    },
    {
      title: "Wythoff's pattern",
      text: 'A judge asks about heaps of a billion, so a table is not enough. The first losing pairs are (0, 0), (1, 2), (3, 5) and (4, 7). Look at the numbers that they use, and at their differences.',
      link: `h=16&w=16&a=13,13&${wythoff}&losing=1,1,2,3,3,2,4,6,5,8,6,4,8,5&answers=hidden`,
      task: 'Drag the piece to the next losing pair.',
      goal: ({ x, y }) => Math.min(x, y) === 6 && Math.max(x, y) === 10,
      right: () =>
        'Pair number k starts with the smallest number not yet used, and its difference is k. That makes it kφ rounded down, and k more, where φ is the golden ratio. One line of code now answers any size.',
      wrong({ x, y, answer }) {
        if (answer === 'Bob') return 'That pair loses, but it is not the next after (4, 7).';
        return `From (${x}, ${y}) a move leads to a losing cell. Which is the first row that has none yet?`;
      },
      pointsAt: ({ x, y, answer }) => (answer === 'Bob' ? [5, 8] : [x + 1, y + 1]),
      reward: '',
      claims: [
        {
          says: 'starts with the smallest number not yet used, and its difference is k',
          holds: ({ x, y, answer }) =>
            (answer === 'Bob') === (Math.min(x, y) === smallerOfPair(Math.abs(x - y))),
        },
        {
          says: 'kφ rounded down, and k more',
          holds: ({ x, y, answer }) =>
            (answer === 'Bob') ===
            (Math.min(x, y) === Math.floor((Math.abs(x - y) * (1 + Math.sqrt(5))) / 2)),
        },
        {
          says: 'The first losing pairs are (0, 0), (1, 2), (3, 5) and (4, 7)',
          when: ({ x, y, answer }) => answer === 'Bob' && x <= y && y <= 10,
          holds: ({ x, y }) => ['0 0', '1 2', '3 5', '4 7', '6 10'].includes(`${x} ${y}`),
        },
      ],
      solution: [
        [13, 13],
        [7, 11],
      ],
      slip: [
        [13, 13],
        [6, 10],
      ],
    },
    {
      title: 'Grundy numbers',
      text: 'Back to taking 1, 3 or 4 sticks, with a number in place of each label. Give 0 sticks the number 0. Give each further heap the smallest number that none of its moves leads to. So 1 stick gets 1, and 2 sticks get 0. Tap a cell for 0, and again to count up.',
      link: `h=1&w=8&a=1,8&${takeOneThreeOrFour}&tap=number&answers=hidden`,
      keeps: [...ruleKeys, 'tap'],
      task: 'Write in the numbers of all eight heaps, from 0 to 7.',
      goal: ({ written, firstWrongHeap }) => written === 8 && firstWrongHeap === undefined,
      right: () =>
        'These are Grundy numbers. A heap loses exactly when its number is 0. From number 3 you can move to 2, 1 and 0, but never to 3: it acts like a heap of 3 from which you may take any amount.',
      wrong: ({ written, firstWrongHeap: sticks }) =>
        written < 8 || sticks === undefined
          ? ''
          : `Look at ${sticks} again: its moves lead to heaps with the numbers ${numbersAfter(sticks).join(', ')}. Which is the smallest one missing?`,
      pointsAt: ({ firstWrongHeap = 0 }) => [1, firstWrongHeap + 1],
      reward: 'numbers=grundy',
      claims: [
        {
          says: 'the smallest number that none of its moves leads to',
          holds: ({ y, grundy }) => grundy === grundyOf(y),
        },
        {
          says: 'loses exactly when its number is 0',
          holds: ({ grundy, answer }) => (answer === 'Bob') === (grundy === 0),
        },
        {
          says: '1 stick gets 1, and 2 sticks get 0',
          when: ({ y }) => y === 1 || y === 2,
          holds: ({ y, grundy }) => grundy === 2 - y,
        },
        {
          says: 'you can move to 2, 1 and 0, but never to 3',
          when: ({ grundy }) => grundy === 3,
          holds: ({ y }) => numbersAfter(y).sort().join() === '0,1,2',
        },
      ],
      solution: [0, 1, 0, 1, 2, 3, 2, 0].flatMap((number, sticks) => Array(number + 1).fill([1, sticks + 1])),
      slip: [1, 2, 3, 4, 5, 6, 7, 8].map((column) => [1, column]),
    },
    {
      title: 'Two heaps give their XOR',
      text: 'Here are two such heaps, and a move takes 1, 3 or 4 from one of them. By themselves, heaps of 0 to 6 have the numbers 0, 1, 0, 1, 2, 3, 2.',
      link: 'h=7&w=7&a=6,7&alice=-4,0;-3,0;-1,0;0,-4;0,-3;0,-1&stuck=loses&origin=0&answers=hidden',
      task: 'Drag the piece to a losing position whose heaps differ, and both have 4 or more.',
      goal: ({ x, y, answer }) => answer === 'Bob' && x !== y && Math.min(x, y) >= 4,
      right: () =>
        "Both have the number 2, so they act like equal heaps. The pair's Grundy number is the XOR of the two. Why? A move changes one number, so it always changes the XOR. And any smaller XOR can be reached: lower the heap that has the highest bit which must go.",
      wrong({ x, y }) {
        if (x === y || Math.min(x, y) < 4) return 'The heaps must differ, and both have 4 or more.';
        return `Their numbers are ${grundyOf(x)} and ${grundyOf(y)}, and a move can make those equal.`;
      },
      reward: 'numbers=grundy',
      claims: [
        {
          says: '0, 1, 0, 1, 2, 3, 2',
          when: ({ x }) => x === 0,
          holds: ({ y, grundy }) => grundy === [0, 1, 0, 1, 2, 3, 2][y],
        },
        { says: 'the XOR of the two', holds: ({ x, y, grundy }) => grundy === (grundyOf(x) ^ grundyOf(y)) },
        {
          says: 'Both have the number 2',
          when: ({ x, y, answer }) => answer === 'Bob' && x !== y && Math.min(x, y) >= 4,
          holds: ({ x, y }) => grundyOf(x) === 2 && grundyOf(y) === 2,
        },
      ],
      solution: [
        [6, 7],
        [5, 7],
      ],
      slip: [
        [6, 7],
        [5, 6],
      ],
    },
    {
      title: 'Endless play',
      text: 'Take 2 sticks, or put 1 back, up to a heap of 7. Whoever reaches 0 wins. Label a cell only when you are sure: winning if a move leads to 0 or to a losing cell, and losing if every move leads to a winning one.',
      link: 'h=1&w=8&a=1,8&alice=0,-2;0,1&goals=1,1&origin=0&tap=label&answers=hidden',
      task: 'Label the three cells that you can be sure of.',
      goal: ({ labels, firstSlip }) => labels === 3 && !firstSlip,
      right: () =>
        'The labels stop at 3, and from 4 on it is a draw. An unlabelled cell has no move to a losing one, so nobody can force a win there. But it has a move to another unlabelled one, so nobody need lose.',
      wrong: ({ labels, firstSlip }) => (labels >= 3 ? adviceOn(firstSlip) : ''),
      pointsAt: ({ firstSlip }) => firstSlip?.cell,
      reward: '',
      claims: [{ says: 'from 4 on it is a draw', holds: ({ y, answer }) => (answer === 'Draw') === y >= 4 }],
      solution: [2, 3, 3, 4, 4].map((column) => [1, column]),
      slip: [2, 3, 4].map((column) => [1, column]),
    },
    {
      title: 'A game of your own',
      text: 'At first the piece steps up or left, so a cell is losing where the two heaps add up to an even number. On the pad below, a tap adds a step, another makes it a slide, and a third takes it away.',
      link: `h=12&w=12&a=7,10&alice=${firstOwnMoves}&stuck=loses&origin=0`,
      editsRules: true,
      ownKeys: ['alice'],
      keeps: [...allButMoves, 'a'],
      task: 'Change the moves, so that the piece stands on a losing cell.',
      goal: ({ answer, hasOwnMoves }) => hasOwnMoves && answer === 'Bob',
      right: () => 'That is your game, and its map is solved by the same backward labelling.',
      wrong: () => 'Try other moves.',
      claims: [
        {
          says: 'a cell is losing where the two heaps add up to an even number',
          holds: ({ x, y, answer }) => (answer === 'Bob') === ((x + y) % 2 === 0),
        },
      ],
      solution: ['2 left'],
      slip: ['1 up-left'],
    },
    {
      title: 'A program for it',
      text: 'The program labels backwards, in Python. It knows only a step up and a step left, and this game has other moves.',
      link: `h=12&w=12&a=7,10&alice=-1,0;0,-2;0,-1&stuck=loses&origin=0`,
      starter,
      ownKeys: ['alice'],
      keeps: allButMoves,
      task: 'Run it, and see its smallest wrong case. Mend it until it passes, then press Close.',
      goal: ({ hasPassed }) => hasPassed === true,
      right: () =>
        'It agrees with the map. A program like this can label any small game, and the last two chapters let the Lab do that for you.',
      wrong: ({ hasPassed }) =>
        hasPassed === false ? 'Its list of moves must be that of the game above.' : '',
      claims: [
        {
          says: 'this game has other moves',
          when: ({ x, y }) => x === 0 && y === 2,
          holds: ({ answer }) => answer === 'Alice',
        },
      ],
      solution: 'MOVES = [(-1, 0), (0, -1), (0, -2)]',
      slip: 'MOVES = [(-1, 0), (0, -1), (-2, 0)]',
    },
    {
      title: 'Write the rules',
      text: 'Rules can be written, too. The first line names the heap, and the second is a move: it takes t, for each t from 1 to 2. So the multiples of 3 are losing. A move that would leave less than 0 is dropped.',
      link: `${writtenRules(`n in 0..${heapsOfSquares - 1}`, '-> n - t for t in 1..2')}&at=34&width=12`,
      editsRules: true,
      keeps: ['stuck', 'draws', 'first'],
      task: 'Change the move, so that it takes any square: 1, 4, 9, 16 and so on.',
      goal: ({ firstUnlikeSquares }) => firstUnlikeSquares() === undefined,
      right: () => 'Now the losing heaps are 0, 2, 5, 7, 10 and so on. Nobody knows a formula for them.',
      wrong: ({ firstUnlikeSquares }) =>
        `The map first differs from that game at ${firstUnlikeSquares()}. A square is t * t, and t can go up to n.`,
      claims: [
        {
          says: 'the multiples of 3 are losing',
          holds: ({ x, answer }) => (answer === 'Bob') === (x % 3 === 0),
        },
        {
          says: '0, 2, 5, 7, 10',
          when: ({ x }) => x <= 10,
          holds: ({ x }) => losesWithSquares(x) === [0, 2, 5, 7, 10].includes(x),
        },
      ],
      solution: { '#written-rules': 'n in 0..39\n-> n - t * t for t in 1..n' },
      slip: { '#written-rules': 'n in 0..39\n-> n - t * t for t in 1..2' },
    },
    {
      title: 'Guess the formula',
      text: 'Here a move takes a divisor of the heap, but not 1 and not all of it. Every odd heap is losing, so n % 2 == 1 is a good guess. The field flags each heap that a guess gets wrong.',
      link: `${writtenRules('n in 1..60', '-> n - d for d in divisors(n) if 1 < d < n')}&at=36&width=10`,
      guesses: true,
      keeps: ['stuck', 'draws', 'first'],
      task: 'Type that guess. Then mend it with "or", until no flag is left.',
      goal: ({ isFormulaRight }) => isFormulaRight === true,
      right: () =>
        'The even losers are 2, 8 and 32, every other power of two. A longer range would show whether your formula knows 128. That is the way to solve a new game problem: label it, guess the pattern, and test the guess further out than you found it.',
      wrong: ({ hasFormula }) =>
        hasFormula ? 'What do the flagged heaps have in common? A list is written n in (1, 2).' : '',
      claims: [
        {
          says: 'Every odd heap is losing',
          when: ({ x }) => x % 2 === 1,
          holds: ({ answer }) => answer === 'Bob',
        },
        {
          says: 'The even losers are 2, 8 and 32',
          when: ({ x }) => x % 2 === 0,
          holds: ({ x, answer }) => (answer === 'Bob') === [2, 8, 32].includes(x),
        },
      ],
      solution: { '#conjecture': 'n % 2 == 1 or n in (2, 8, 32)' },
      slip: { '#conjecture': 'n % 2 == 1' },
    },
  ],
};
