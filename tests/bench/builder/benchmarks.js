/** Each part is a file of this folder, whose `measure` takes one of its cases and resolves to figures and any `fault`. */
const PARTS = {
  publish: ["spread", "crowded"],
};

function print(results) {
  for (const [title, { peer: _peer, workload: _workload, fault: _fault, ...figures }] of Object.entries(results)) {
    console.log(title);
    console.table(figures);
  }
}

export const builder = {
  driver: new URL("driver.js", import.meta.url),
  options: { part: Object.keys(PARTS) },
  cases: ({ part }) => part.flatMap((name) => PARTS[name].map((each) => [`${name}, ${each}`, [name, each]])),
  print,
  fault: ({ workload, fault }) => fault && `${workload}: ${fault}`,
};
