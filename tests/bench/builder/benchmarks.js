/** Each part is a file of this folder, whose `measure` takes one of its cases and resolves to figures and any `fault`. */
const PARTS = {
  parts: ["busy", "idle", "most"],
  publish: ["spread", "crowded"],
  scripts: ["strolling", "restless", "most"],
};
const UNSHOWN = ["peer", "workload", "fault"];

function print(results) {
  for (const [title, result] of Object.entries(results)) {
    console.log(title);
    console.table(Object.fromEntries(Object.entries(result).filter(([key]) => !UNSHOWN.includes(key))));
  }
}

export const builder = {
  driver: new URL("driver.js", import.meta.url),
  options: { part: Object.keys(PARTS) },
  cases: ({ part }) => part.flatMap((name) => PARTS[name].map((each) => [`${name}, ${each}`, [name, each]])),
  print,
  fault: ({ workload, fault }) => fault && `${workload}: ${fault}`,
};
