// Prints the licence of every package that the bundle is built from.
import { readFileSync } from "node:fs";

const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));
for (const [name, version] of Object.entries(dependencies)) {
  console.log(`== ${name} ${version} ==\n\n${readFileSync(`node_modules/${name}/LICENSE`, "utf8")}`);
}
