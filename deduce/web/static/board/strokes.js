// What a press, a drag and a release do with each kind of layer.

import { CELL, isDenial, valueSaid } from "./layers.js";
import { Move } from "./move.js";
import { beside, nodeNear, Path } from "./path.js";

/**
 * @typedef {import("./layers.js").Point} Point
 * @typedef {import("./layers.js").Layer} Layer
 * @typedef {import("./tools.js").Tool} Tool
 * @typedef {import("./board.js").Desk} Desk
 * @typedef {{point: Point, isOther: boolean, adds: boolean}} Press With the other button; with Shift or Ctrl.
 * @typedef {{moveTo: (point: Point) => void, end: () => void, cancel: () => void}} Stroke
 */

// In cells from a node: how far along a stretch a tap on it is at least, and how far beside it at most.
const TAP_ALONG = 0.15;
const TAP_ALONG_IF_CELLS_ARE_TAPPED = 0.33;
const TAP_BESIDE = 0.34;
// A press that travels further, in cells, is no tap.
const TAP_SLIP = 0.35;

/**
 * @param {Layer} layer
 * @param {Point} point
 * @param {number} least
 */
function stretchAt(layer, point, least) {
  const node = nodeNear(point, layer.joinsCorners);
  const offsets = [0, 1].map((axis) => (point[axis] - node[axis]) / CELL);
  const axes = Math.abs(offsets[0]) > Math.abs(offsets[1]) ? [0, 1] : [1, 0];
  for (const axis of axes) {
    const target = layer.between(node, beside(node, axis, Math.sign(offsets[axis]) || 1));
    const isAlong = target && (!endsAt(target, node) || Math.abs(offsets[axis]) > least);
    if (isAlong && Math.abs(offsets[1 - axis]) < TAP_BESIDE) return target;
  }
  return undefined;
}

/**
 * @param {import("./layers.js").Target} target
 * @param {Point} node
 */
function endsAt(target, node) {
  return target.ends?.some(([x, y]) => x === node[0] && y === node[1]);
}

/**
 * A tap that is on no line goes to the board's first layer of cells, so that one tool plays Yajilin.
 * @param {Desk} desk
 * @param {Tool} tool
 * @param {Press} press
 * @param {Move} move
 */
function tapAmongLines(desk, tool, press, move) {
  const inCells = desk.tools.layers.find((layer) => layer.kind !== "line");
  const isCramped = inCells && !tool.layer.joinsCorners;
  const target = stretchAt(tool.layer, press.point, isCramped ? TAP_ALONG_IF_CELLS_ARE_TAPPED : TAP_ALONG);
  if (target) return move.brush(tool, target);
  if (!inCells) return;
  const [first, second] = desk.tools.of(inCells);
  const isSecond = inCells.kind === "cycle" && tool !== desk.tools.of(tool.layer)[0];
  cellStroke(desk, isSecond ? second : first, press, move).end();
}

/** @type {(desk: Desk, tool: Tool, press: Press, move: Move) => Omit<Stroke, "cancel">} */
function lineStroke(desk, tool, press, move) {
  const path = new Path(press.point, tool.layer.joinsCorners);
  let [isTap, isFirst] = [true, true];
  desk.selection.select([]);
  return {
    moveTo(point) {
      isTap &&= Math.hypot(point[0] - press.point[0], point[1] - press.point[1]) < TAP_SLIP * CELL;
      for (const { from, to } of path.stepsTo(point)) {
        const target = tool.layer.between(from, to);
        // A drag that strays along another bridge's water does not mean that bridge.
        if (target && (isFirst || endsAt(target, from))) move.brush(tool, target);
        isFirst = false;
      }
    },
    end: () => isTap && tapAmongLines(desk, tool, press, move),
  };
}

/**
 * A blank cell that can have only one colour lends it, as the cells round a galaxy's centre do.
 * @param {import("./layers.js").Target} target
 * @param {string[]} marks
 */
function paintIn(target, marks) {
  const painted = marks.find((mark) => !isDenial(mark));
  if (painted) return valueSaid(target, painted);
  return target.values.length === 1 ? target.values[0] : undefined;
}

/**
 * What is done to each cell of a drag that begins in this one.
 * @type {(desk: Desk, tool: Tool, press: Press, move: Move) => (cell: number) => void}
 */
function cellAction({ selection, tools }, tool, { point, adds }, move) {
  const { layer } = tool;
  const first = selection.cellAt(point) ?? -1;
  /** @type {(act: (target: import("./layers.js").Target) => void, selects: boolean) => (cell: number) => void} */
  const marking = (act, selects) => (cell) => {
    layer.targetsIn(cell).forEach(act);
    selection.select(selects ? [cell] : []);
  };
  const isTypedIn = tools.layers.some(({ takesNotes }) => takesNotes);
  if (layer.kind === "cycle") return marking((target) => move.brush(tool, target), isTypedIn);
  if (tool.does === "erase") return marking((target) => move.write(target, []), false);
  const [source] = layer.kind === "paint" && tool.does === "write" && !adds ? layer.targetsIn(first) : [];
  const paint = source && paintIn(source, move.marksOn(source));
  if (paint) return marking((target) => move.say(target, `=${paint.name}`), true);
  if (adds && selection.cells.includes(first)) return (cell) => selection.remove(cell);
  if (!adds) selection.select([]);
  return (cell) => selection.add(cell);
}

/** @type {(desk: Desk, tool: Tool, press: Press, move: Move) => Omit<Stroke, "cancel">} */
function cellStroke(desk, tool, press, move) {
  const path = new Path(press.point, false);
  const act = cellAction(desk, tool, press, move);
  /** @param {Point} point */
  const visit = (point) => {
    const cell = desk.selection.cellAt(point);
    if (cell !== undefined) act(cell);
  };
  visit(press.point);
  return {
    moveTo(point) {
      for (const { to } of path.stepsTo(point)) visit(to);
    },
    end() {},
  };
}

/**
 * @param {Desk} desk
 * @param {Press} press
 * @returns {Stroke}
 */
export function beginStroke(desk, press) {
  const { inHand } = desk.tools;
  const tool = press.isOther ? desk.tools.other(inHand) : inHand;
  const move = new Move(desk.position);
  const stroke = (tool.layer.kind === "line" ? lineStroke : cellStroke)(desk, tool, press, move);
  return { ...stroke, cancel: () => move.takeBack() };
}
