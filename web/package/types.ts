// The whole public surface of the package. Rows and columns in arrays count from 0.

/** A whole number. Above 2^53 a number may already have been rounded, so prefer a bigint there. */
export type Whole = number | bigint;
export type Cell = [row: number, column: number];
export type Size = number | readonly [rows: number, columns: number];

/** The text or bytes of any file that the command reads. */
export type Contents = string | Uint8Array;
/** Rows of cells, or a file. */
export type Board = readonly ArrayLike<Whole>[] | Contents;
/** Rows of periods, where null is a wall, or a file. */
export type Periods = readonly ArrayLike<Whole | null>[] | Contents;
/** Rows of states, where null is a hole; rows as strings; or one flat list, which the option `size` gives its rows. */
export type LightRows = readonly (ArrayLike<number | boolean | null> | string)[] | ArrayLike<number | boolean | null>;
export type Lights = LightRows | Contents;

/** A problem is the object of a problem file. There a square counts from 1, and a number may be a string. */
export interface KnightProblem extends Pick<KnightOptions, 'start' | 'leap' | 'wait' | 'earliest' | 'path'> {
  puzzle?: 'knight';
  periods: readonly ArrayLike<Whole | string | null>[];
  time?: Whole | string;
}

export interface FlipProblem extends FlipRule {
  puzzle?: 'flip' | 'lights-out';
  lights: LightRows;
}

export interface EvenProblem {
  puzzle?: 'even';
  coins: readonly ArrayLike<Whole | string>[];
}

/** A game with no grid. */
export type ButtonGame = FlipProblem;

export interface CommonOptions {
  format?: 'contest' | 'grid' | 'pbm' | 'json' | 'tatham' | 'problem';
  /** The rows and columns to drop from the start of a grid. */
  skip?: readonly [rows: number, columns: number];
  /** Seconds after which a proof is given up. */
  budget?: number;
  /** Hears what the command would print to standard error beside its answer. */
  onNote?: (note: string) => void;
  /** Is called now and then during long work. Throw from it to cancel. */
  onProgress?: (stage: string, fraction: number) => void;
}

export interface KnightOptions extends CommonOptions {
  time?: Whole;
  start?: Readonly<Cell>;
  leap?: readonly [number, number];
  /** In any second the knight may stay where it is, open or not. */
  wait?: boolean;
  /** Asks for the first second on each square; with `path`, for a route that ends then. */
  earliest?: boolean;
  /** Asks for one route to this square. */
  path?: Readonly<Cell>;
}

export interface FlipRule {
  /** The name of a known game, such as "xl-25", which gives the rule and the target. */
  game?: string;
  /** The cells are hexagons, in rows that are centred on each other. */
  hex?: boolean;
  /** The text of an edge list or of graph6, or a list of edges, in which a node with no edge stands alone. */
  graph?: Contents | readonly (readonly number[])[];
  distance?: Whole;
  /** A name such as "knight", or the steps that a press adds, as rows or as in "010/110/000". */
  pattern?: string | readonly (readonly number[])[];
  torus?: boolean;
  states?: number;
  /** "off", "on", "same", one state or symbol for every light, or a board of the values to reach. */
  target?: string | number | LightRows;
  symbols?: string;
  hole?: string;
  size?: Size;
  /** Nothing wraps: a press adds, and each light must reach its target exactly. */
  counters?: boolean;
  /** In place of a pattern: for each button its lights, once for each step. */
  buttons?: readonly ArrayLike<number>[];
  /** Or for each button its steps, of either sign, for each light. */
  matrix?: readonly (ArrayLike<number> | readonly ArrayLike<number>[])[];
}

export interface KnownGame {
  name: string;
  title: string;
  /** The rule and the goal, each in a sentence. */
  about: string;
  goal: string;
  /** Empty if the game has no names for its states. */
  stateNames: string[];
  /** What may be chosen without making it another game. The target and the symbols always may be. */
  adjustable: ('size' | 'states' | 'torus' | 'buttons')[];
  /** The game with every light at 0, and its whole rule. */
  problem: FlipProblem;
  /** For a preview: the lights after one press, in rows of `columns`, or at `places`, in widths of a light. */
  sample: number[];
  columns: number;
  places?: [x: number, y: number][];
}

export interface FlipOptions extends CommonOptions, FlipRule {
  fewest?: boolean;
  explain?: boolean;
  /** With `size` and a board of null: every light starts on. */
  allOn?: boolean;
  count?: boolean;
  all?: boolean;
  quietPatterns?: boolean;
  nullity?: boolean;
  /** How `check` and `show` read an output. For `solve`, "grid" adds the member `grid`. */
  outputFormat?: 'contest' | 'grid' | 'pbm';
}

export interface EvenOptions extends CommonOptions {
  fewest?: boolean;
}

export interface Recipe extends CommonOptions {
  family?: string;
  seed?: Whole;
  size?: Size;
  density?: number;
}

export interface KnightRecipe extends Recipe, Omit<KnightOptions, 'path' | 'earliest'> {
  maxPeriod?: Whole;
}

export interface FlipRecipe extends Recipe, FlipRule {
  like?: Lights | FlipProblem;
  /** A range, such as `[3, 12]`, makes `levels` that rise from one end to the other. */
  presses?: number | readonly [number, number];
  unique?: boolean;
  symmetry?: 'mirror' | 'turn' | 'top-bottom';
  levels?: number;
}

export interface EvenRecipe extends Recipe {
  maxCoins?: Whole;
}

export interface KnightAnswer {
  puzzle: 'knight';
  proved?: boolean;
  method?: string;
  count?: number;
  squares?: Cell[];
  /** If not proved, the true set holds all of `certain` and lies within `possible`. */
  certain?: Cell[];
  possible?: Cell[];
  /** Null for a square that is not reached by second T. Above 2^53 a second is in decimal digits. */
  earliest?: (number | string | null)[][];
  path?: Cell[];
  reachable?: boolean;
}

export interface FlipAnswer {
  puzzle: 'flip';
  possible?: boolean;
  proved?: boolean;
  lower_bound?: number;
  count?: number;
  /** A cell, or a button's index, once for each press. */
  presses?: Cell[] | number[];
  /** With `outputFormat: "grid"`, the presses of each cell or button. */
  grid?: number[][] | number[];
  proof?: number[][] | number[];
  /** In decimal digits. */
  solutions?: string;
  all?: number[][][] | number[][];
  quiet_patterns?: number[][][] | number[][];
  nullity?: number;
}

export interface EvenAnswer {
  puzzle: 'even';
  proved?: boolean;
  lower_bound?: number;
  count: number;
  moves: [fromRow: number, fromColumn: number, toRow: number, toColumn: number][];
}

export interface Verdict {
  status: 'accepted' | 'wrong' | 'malformed';
  /** The line that the command prints. */
  message: string;
}

export interface ShowOptions {
  /** The kind of file to draw. The default is "svg". */
  output?: 'svg' | 'html' | 'txt';
  at?: Whole;
  /** An output to draw, up to its first illegal step. */
  answer?: Contents;
  /** Draws only the board and its goal. */
  hideSolution?: boolean;
}

/** Each call blocks until it is done. Bad input, a job past a limit and a spent budget throw a GridsmithError. */
export interface Puzzle<Input, Options, Answer, RecipeOptions, Problem = unknown> {
  /** The members of `solve --json`. An answer that the budget cut short has `proved: false`. */
  solve(board: Input, options?: Options): Answer;
  /** The whole problem, as the object of its problem file. */
  read(board: Input, options?: Options): Problem;
  /** Judges the text of an output, or what `solve` returned, accepting any right answer. */
  check(board: Input, output: Contents | Answer, options?: Options): Verdict;
  /** Null for a legal contest test, and otherwise its first fault. */
  validate(test: Contents): string | null;
  /** The text of a board, as the command writes it. A bitmap is not text, so there is no "pbm". */
  gen(options?: RecipeOptions & { format?: 'contest' | 'grid' | 'json' | 'tatham' | 'problem' }): string;
  show(board: Input, options?: Options & ShowOptions): string;
}

/** The members that its levels share, and the levels. */
export interface Pack extends FlipRule {
  /** `par` is the fewest presses, and `solution` has so many. */
  levels: (FlipProblem & { par: number; solution: number[][] | number[] })[];
}

/** A list of boards, a pack, or a file that holds several. */
export type ManyLights = readonly (LightRows | FlipProblem)[] | Pack | Contents;

export interface FlipCalls {
  /** Only the sum of the fewest presses, as `count`. */
  solve(boards: ManyLights, options: FlipOptions & { many: true; total: true }): FlipAnswer;
  solve(boards: ManyLights, options: FlipOptions & { many: true }): FlipAnswer[];
  read(boards: ManyLights, options: FlipOptions & { many: true }): FlipProblem[];
  check(boards: ManyLights, output: Contents | FlipAnswer[], options: FlipOptions & { many: true }): Verdict;
  /** As `solve` with `many`. Boards under one rule share the work. */
  solveMany(boards: ManyLights, options?: FlipOptions): FlipAnswer[];
  /** As `gen`, but as data, with each level's par and solution. */
  genPack(options: FlipRecipe & { levels: number }): Pack;
  /** The games that the option `game` takes. */
  games(): KnownGame[];
  /** The number of quiet patterns of a board of this size. */
  nullity(size: Size, rule?: FlipRule & CommonOptions): number;
}

export interface RunOptions {
  /** Standard input. */
  input?: Contents;
  /** The files that the words name. No real file is read or written. */
  files?: Record<string, Contents>;
  onProgress?: CommonOptions['onProgress'];
}

export interface Outcome {
  exitCode: number;
  /** The bytes of standard output, or of the file that `--output` names. */
  output: Uint8Array;
  /** The lines of standard error, without the program's name. */
  messages: string[];
}

export interface Gridsmith {
  /** Runs a command line, such as `["solve", "flip", "--many"]`, and gives the native command's bytes. */
  run(words: readonly string[], options?: RunOptions): Outcome;
  knight: Puzzle<Periods | KnightProblem, KnightOptions, KnightAnswer, KnightRecipe, KnightProblem>;
  flip: FlipCalls & Puzzle<Lights | FlipProblem | null, FlipOptions, FlipAnswer, FlipRecipe, FlipProblem>;
  even: Puzzle<Board | EvenProblem, EvenOptions, EvenAnswer, EvenRecipe, EvenProblem>;
}
