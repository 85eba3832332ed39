// Where each cell of a board is drawn. Boxes are {x, y, w, h}, in fractions of the whole board.

const GRID_MARGIN = 0.035;
const NAME_PLATE = 0.048;
const GAP = 0.012;

function gridPlan(board) {
  const { left, top, right, bottom } = board.box;
  const margin = GRID_MARGIN * Math.max(right - left, bottom - top);
  const [width, height] = [right - left + 2 * margin, bottom - top + 2 * margin];
  const [cellWidth, cellHeight] = [0, 1].map((axis) => 2 * Math.max(...board.outline.map((corner) => corner[axis])));
  const box = (x, y, w = cellWidth, h = cellHeight) =>
    ({ x: (margin + x - left - w / 2) / width, y: (margin + y - top - h / 2) / height, w: w / width, h: h / height });
  const boxes = new Map(board.cells.map(({ name, x, y }) => [name, box(x, y)]));
  const labels = [
    ...Object.entries(board.below).map(([text, x]) => ({ text, box: box(x, bottom + margin / 2, 1, margin) })),
    ...Object.entries(board.beside).map(([text, y]) => ({ text, box: box(left - margin / 2, y, margin, 1) })),
  ];
  const outline = board.outline.map(([x, y]) => `${50 + (100 * x) / cellWidth}% ${50 + (100 * y) / cellHeight}%`);
  const view = [left - margin, top - margin, width, height];
  return { aspect: width / height, boxes, labels, sides: [], view, outline: `polygon(${outline})` };
}

/** Each team has a block of lines whose first line faces the middle. Team 1 sits at the bottom. */
function linesPlan(board) {
  const teams = [...new Set(board.cells.map((cell) => cell.side))].sort();
  const across = board.box.right - board.box.left;
  const near = teams.length > 3 ? [teams[0], teams.at(-1)] : [teams[0]];
  const far = teams.filter((team) => !near.includes(team));
  const boxes = new Map();
  const sides = [];
  for (const bank of [near, far]) {
    for (const [index, team] of bank.entries()) {
      const w = Math.min((1 - GAP * (bank.length - 1)) / bank.length, across / (far.length > 1 ? 6.5 : 4));
      const x = (1 - w * bank.length - GAP * (bank.length - 1)) / 2 + index * (w + GAP);
      const side = { x, y: bank === near ? 0.5 + GAP : 0, w, h: 0.5 - GAP };
      const cells = board.cells.filter((cell) => cell.side === team);
      const fromFront = (cell) => Math.abs(cell.y - cells[0].y);
      const depth = fromFront(cells.at(-1)) + 1;
      const [cellWidth, cellHeight] = [(w - GAP) / across, (side.h - NAME_PLATE - GAP / 2) / depth];
      for (const cell of cells) {
        const y = bank === near ? side.y + GAP / 2 + fromFront(cell) * cellHeight : NAME_PLATE + (depth - 1 - fromFront(cell)) * cellHeight;
        boxes.set(cell.name, { x: x + GAP / 2 + (cell.x - cells[0].x) * cellWidth, y, w: cellWidth, h: cellHeight });
      }
      sides.push({ team, box: side, near: bank === near });
    }
  }
  return { aspect: null, boxes, labels: [], sides };
}

export function planBoard(board) {
  return board.kind === "lines" ? linesPlan(board) : gridPlan(board);
}

/** Where a piece on those boxes is drawn: in their middle, and larger if they are many. */
export function tokenBox(boxes) {
  const middle = (axis, side) => boxes.reduce((sum, box) => sum + box[axis] + box[side] / 2, 0) / boxes.length;
  const scale = Math.floor(Math.sqrt(boxes.length));
  const [w, h] = [boxes[0].w * scale, boxes[0].h * scale];
  return boxes.length === 1 ? boxes[0] : { x: middle("x", "w") - w / 2, y: middle("y", "h") - h / 2, w, h };
}

export function boxStyle({ x, y, w, h }) {
  return { left: `${x * 100}%`, top: `${y * 100}%`, width: `${w * 100}%`, height: `${h * 100}%` };
}

/** The cell that an arrow key leads to: the nearest that way, keeping as straight as it can. */
export function cellToward(boxes, from, [dx, dy]) {
  const centre = ({ x, y, w, h }) => [x + w / 2, y + h / 2];
  const [fromX, fromY] = centre(boxes.get(from));
  let best = { name: from, distance: Infinity };
  for (const [name, box] of boxes) {
    const [x, y] = centre(box);
    const ahead = (x - fromX) * dx + (y - fromY) * dy;
    const distance = ahead + 2 * Math.abs((x - fromX) * dy + (y - fromY) * dx);
    if (ahead > 1e-6 && distance < best.distance) best = { name, distance };
  }
  return best.name;
}
