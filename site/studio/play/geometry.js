// Where each cell of a board is drawn. Boxes are {x, y, w, h}, in fractions of the whole board.

const GRID_MARGIN = 0.035;
const NAME_PLATE = 0.048;
const GAP = 0.012;

function gridPlan(board) {
  const units = Math.max(board.columns, board.rows);
  const [width, height] = [board.columns, board.rows].map((cells) => cells + 2 * GRID_MARGIN * units);
  const box = (column, row) => ({
    x: (GRID_MARGIN * units + column) / width,
    y: (GRID_MARGIN * units + board.rows - 1 - row) / height,
    w: 1 / width,
    h: 1 / height,
  });
  const boxes = new Map(board.cells.map((cell) => [cell.name, box(cell.column, cell.row)]));
  const corner = box(0, board.rows - 1);
  const labels = board.cells.flatMap(({ name, column, row }) => [
    ...(row ? [] : [{ text: name.replace(/\d+$/, ""), box: { ...boxes.get(name), y: 1 - corner.y, h: corner.y } }]),
    ...(column ? [] : [{ text: name.replace(/^\D+/, ""), box: { ...boxes.get(name), x: 0, w: corner.x } }]),
  ]);
  return { aspect: width / height, boxes, labels, sides: [] };
}

/** Each team has a block of lines whose first line faces the middle. Team 1 sits at the bottom. */
function linesPlan(board) {
  const teams = [...new Set(board.cells.map((cell) => cell.owner))].sort();
  const near = teams.length > 3 ? [teams[0], teams.at(-1)] : [teams[0]];
  const far = teams.filter((team) => !near.includes(team));
  const boxes = new Map();
  const sides = [];
  for (const bank of [near, far]) {
    for (const [index, team] of bank.entries()) {
      const w = Math.min((1 - GAP * (bank.length - 1)) / bank.length, board.columns / (far.length > 1 ? 6.5 : 4));
      const x = (1 - w * bank.length - GAP * (bank.length - 1)) / 2 + index * (w + GAP);
      const side = { x, y: bank === near ? 0.5 + GAP : 0, w, h: 0.5 - GAP };
      const [cellWidth, cellHeight] = [(w - GAP) / board.columns, (side.h - NAME_PLATE - GAP / 2) / board.rows];
      for (const { name, column, row } of board.cells.filter((cell) => cell.owner === team)) {
        const y = bank === near ? side.y + GAP / 2 + row * cellHeight : NAME_PLATE + (board.rows - 1 - row) * cellHeight;
        boxes.set(name, { x: x + GAP / 2 + column * cellWidth, y, w: cellWidth, h: cellHeight });
      }
      sides.push({ team, box: side, near: bank === near });
    }
  }
  return { aspect: null, boxes, labels: [], sides };
}

export function planBoard(board) {
  return board.kind === "lines" ? linesPlan(board) : gridPlan(board);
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
