// Prints what Khronos's validator finds in a file. NODE_PATH must lead to npm's gltf-validator.
const bytes = new Uint8Array(require("fs").readFileSync(process.argv[2]));
require("gltf-validator").validateBytes(bytes).then((report) => console.log(JSON.stringify(report.issues.messages)));
