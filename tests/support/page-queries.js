/** @file Questions about the running game. Each is sent to the page alone, so none may call another. */

export function snapshot() {
  const { game, view } = window.tilehold ?? {};
  if (!game?.stage || game.link.status !== "online" || !game.model.holdings || !view.camera) return undefined;
  if (document.querySelector(".loading:not(.done)")) return undefined;
  const { model, stage } = game;
  const { scene, catalogue } = stage;
  const all = [...model.entities.values()];
  const entities = all
    .filter(({ spot, drop, part }) => !spot && !drop && !part)
    .map(({ id, x, y, npc, health, wounds, persona }) => {
      const kind = catalogue.npcs[npc - 1];
      const { name, max_health: maxHealth = kind.health } = kind ?? model.profiles.get(id);
      return { ...kind, id, x, y, name: persona?.name || name, maxHealth, health: health ?? maxHealth - wounds };
    });
  const own = entities.find(({ id }) => id === model.you);
  return {
    ...own,
    ...model.holdings,
    zone: model.welcome.zone,
    weapon: model.profiles
      .get(model.you)
      .worn.map((item) => catalogue.items[item].family)
      .find(Boolean),
    target: game.target,
    attacking: model.vitals.target,
    isWorking: Boolean(model.vitals.work),
    isStill:
      ["x", "y"].every((axis) => view.shift[axis] === view.wantedShift[axis]) &&
      (view.shift.x + view.shift.y === 0 || Boolean(document.querySelector(".window"))) &&
      !scene.destination?.steered &&
      !scene.own.place.striding &&
      scene.own.place.x === own.x &&
      scene.own.place.y === own.y,
    others: entities.filter((entity) => entity !== own),
    spots: all.filter(({ spot }) => spot).map((entity) => ({ ...catalogue.spots[entity.spot - 1], ...entity })),
    parts: all
      .filter(({ part }) => part)
      .map(({ id, x, y, part, state }) => ({ ...catalogue.parts[part - 1], id, x, y, isOn: state === 1 })),
    drops: all.filter(({ drop }) => drop).map(({ id, x, y, drop }) => ({ id, x, y, ...drop })),
    portals: stage.map.portals,
  };
}

/** The shortest way over the tiles that it holds, through no portal. Without its start. */
export function findRoute([from, to]) {
  const map = window.tilehold.game.stage?.scene.ground;
  // A portal has taken the player since they last looked.
  if (!map) return [];
  const routes = new Map([[`${from.x},${from.y}`, [from]]]);
  for (const route of routes.values()) {
    const { x, y } = route.at(-1);
    if (x === to.x && y === to.y) return route.slice(1);
    if (route.length > 1 && map.isPortal(x, y)) continue;
    for (const [dx, dy] of [
      [0, 1],
      [1, 0],
      [0, -1],
      [-1, 0],
    ]) {
      const next = { x: x + dx, y: y + dy };
      const key = `${next.x},${next.y}`;
      if (!map.isBlocked(next.x, next.y) && !routes.has(key)) routes.set(key, [...route, next]);
    }
  }
  return undefined;
}

/** The last of the tiles that shows bare, under no panel and no figure, and where. */
export function findBareTile(tiles) {
  const { view } = window.tilehold;
  const points = tiles.map((tile) => {
    const foot = view.camera.footOf(tile);
    return { tile, x: foot.x / devicePixelRatio, y: (foot.y - view.camera.tileHeight / 2) / devicePixelRatio };
  });
  // With room to spare, since a browser moves a tap onto any button near it.
  const isCanvas = ({ x, y }) =>
    [-16, 0, 16].every((dx) => [-16, 0, 16].every((dy) => document.elementFromPoint(x + dx, y + dy) === view.canvas));
  return points.findLast(
    (at) =>
      isCanvas(at) &&
      view.subjectsAt({ clientX: at.x, clientY: at.y }, 14).every((it) => !it.verb && (!it.kind || "state" in it)),
  );
}

export function findRunway([dx, dy, length]) {
  const { map, scene } = window.tilehold.game.stage;
  const isOpen = ({ x, y }) => !map.isBlocked(x, y) && !map.isPortal(x, y);
  const starts = new Map([["here", scene.own.walker.end]]);
  for (const { x, y } of starts.values()) {
    const line = Array.from({ length: length + 1 }, (_, step) => ({ x: x + dx * step, y: y + dy * step }));
    if (line.every(isOpen)) return { start: line[0], end: line[length] };
    const around = [-1, 1].flatMap((by) => [
      { x: x + by, y },
      { x, y: y + by },
    ]);
    for (const next of around.filter(isOpen)) starts.set(`${next.x},${next.y}`, next);
  }
  throw new Error("the map has no such runway");
}

export function findFigure(id) {
  const { view } = window.tilehold;
  const box = [...view.figures, ...view.props].find(({ subject }) => subject.id === id)?.box;
  const point = box && {
    x: (box.x + box.width / 2) / devicePixelRatio,
    y: (box.y + box.height / 2) / devicePixelRatio,
  };
  // With room to spare, as for a tile.
  const isCanvas = (dx, dy) => document.elementFromPoint(point.x + dx, point.y + dy) === view.canvas;
  return point && [-16, 0, 16].every((dx) => [-16, 0, 16].every((dy) => isCanvas(dx, dy))) ? point : undefined;
}

/** The controls on show that are under 44 pixels, or that stick out sideways. */
export const findAwkwardControls = () =>
  [...document.querySelectorAll("button, input")]
    .filter((control) => control.checkVisibility() && !control.closest(".log, .chat:not(:focus-within)"))
    .filter((control) => {
      const { left, right, width, height } = control.getBoundingClientRect();
      return width < 44 || height < 44 || left < 0 || right > innerWidth;
    })
    .map((control) => control.ariaLabel ?? control.textContent);

/** Whether a figure has a pixel of that colour, or undefined if it is not on the screen. */
export function showsColour([id, colour]) {
  const { view } = window.tilehold;
  const box = view.figures.find(({ subject }) => subject.id === id)?.box;
  if (!box) return undefined;
  const copy = new OffscreenCanvas(box.width, box.height).getContext("2d");
  copy.drawImage(view.canvas, -box.x, -box.y);
  const { data } = copy.getImageData(0, 0, box.width, box.height);
  return data.some((_, at) => at % 4 === 0 && colour.every((value, channel) => data[at + channel] === value));
}

export const isFoldedAway = (name) =>
  [...document.querySelectorAll(".menu .folded button")].some((it) => it.ariaLabel === name && !it.checkVisibility());
