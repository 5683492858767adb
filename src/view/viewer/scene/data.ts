// What scene_json in view/scene_json.cpp writes. puzzle/scene.hpp and view/looks.hpp say what the members mean.

/** In the viewer a cell counts from the window's corner, and may lie outside the window. */
export interface Cell {
  row: number;
  column: number;
}

export interface Size {
  rows: number;
  columns: number;
}

export interface Point {
  x: number;
  y: number;
}

/** The width of a cell in a path, a box or a chart. */
export const CELL_UNITS = 100;

/** Whole numbers as text, for an Unpacker. */
export type Packed = string;

/** A value for each cell of the window, row by row. */
export interface PackedGrid {
  /** The values that occur, in decimal, since some are too large for a number. */
  values: string[];
  /** For each run of equal cells: the index of its value, plus the count of values for each cell after its first. */
  runs: Packed;
}

export interface Shape {
  path: string;
  fill: string;
  stroke: string;
  width: number;
}

/** By its centre, in a cell that is 100 wide. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Look {
  mark: number;
  name: string;
  shapes: Shape[];
  tint: string;
  numberColour: string;
  numberBox: Box;
}

export interface StyleData {
  light: Record<string, string>;
  dark: Record<string, string>;
  /** From the bottom up. */
  looks: Look[];
  stateMarks: number;
  badgeMarks: number;
  uncountedMarks: number;
  edgeMarks: number;
  pointer: Shape;
}

export interface TimelineData {
  /** A moment may be too large for a number. */
  spans: { first: string; length: number }[];
  /** Twice the count of edits, plus one if the change in the focus's index on the board follows. */
  frames: Packed;
  /** The change in the cell's index, and the index of the edit's kind. */
  edits: Packed;
  editKinds: [toggled: number, layer: number, added: number][];
  /** The frame that `marks` and `layers` are of. */
  shown: number;
}

export interface ReachData {
  wraps: boolean;
  /** How many runs there are in all. */
  count: number;
  /** Down and across, both signed, then the length and the steps. */
  runs: Packed;
  /** How many of the runs belong to each cell of the board; empty if all cells share them. */
  owned: Packed;
}

export interface PatternData {
  size: Size;
  steps: PackedGrid;
  meaning: string;
}

export interface LightsData {
  stateMarks: number[];
  reach: ReachData;
  keyframes: PackedGrid[];
  target: PackedGrid | null;
  proof: { weights: PackedGrid; before: string; after: string } | null;
  pattern: PatternData | null;
  turning: boolean;
}

export interface GameData {
  solution: PackedGrid | null;
  lowerBound: number;
  quietPatterns: PackedGrid[] | null;
}

export interface Bank {
  name: string;
  heading: string;
  firstRow: number;
  count: number;
  /** The index on the board of each seat's cell; empty if they sit row by row. */
  cells: number[];
}

export interface ChartData {
  width: number;
  height: number;
  /** How many cells have a place. For each of them: the changes in the index in the window, and in the centre. */
  count: number;
  cells: Packed;
  xs: Packed;
  ys: Packed;
  backdrop: Shape[];
}

export interface SceneData {
  title: string;
  facts: string;
  goal: string;
  headline: { tone: 'solved' | 'impossible' | 'unproved' | 'rejected'; text: string };
  notes: string[];
  board: Size;
  origin: number;
  corner: Cell;
  window: Size;
  banks: Bank[];
  chart: ChartData | null;
  legend: { marks: number; meaning: string }[];
  marks: PackedGrid;
  /** Without values, a layer holds the states of the lights. */
  layers: { name: string; mark: number; symbols: string[]; values: PackedGrid | null }[];
  timeline: TimelineData;
  caption: { before: string; after: string; focus: string; atStart: string };
  /** By its index on the board. */
  fault: number | null;
  /** Each stop is the change in the index on the board. */
  route: { first: string; length: number; stops: Packed }[];
  leaps: ReachData | null;
  /** In a heat map: how many stops each cell of the window has, and all of those, as in a route. */
  trails: { lengths: Packed; stops: Packed } | null;
  lights: LightsData | null;
  game: GameData | null;
  style: StyleData;
}
