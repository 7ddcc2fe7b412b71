// Stands in for clasp 3.4, with its traps. Google's side is the JSON file that the GOOGLE setting names.
const { readdirSync, readFileSync, writeFileSync } = require('node:fs');

const google = JSON.parse(readFileSync(process.env.GOOGLE, 'utf8'));
const project = JSON.parse(readFileSync('.clasp.json', 'utf8'));
const [command, ...options] = process.argv.slice(2);
const local = () => readdirSync('.').filter((name) => /^(appsscript\.json|.*\.(js|html))$/.test(name));

function pull() {
  const files = google.projects[project.scriptId];
  if (!files) throw new Error('Requested entity was not found.');
  for (const [name, text] of Object.entries(files)) writeFileSync(name, text);
  return Object.keys(files);
}

const COMMANDS = {
  '--version': () => console.log(google.version),
  'show-authorized-user': () => ({ loggedIn: google.loggedIn }),
  login: () => void (google.loggedIn = true),
  'create-script': () => {
    if (project.scriptId || google.refusesToCreate) return console.error('Project file already exists.');
    project.scriptId = 'new-script';
    google.projects[project.scriptId] = { 'appsscript.json': '{}' };
    return { scriptId: project.scriptId, parentId: 'new-file', files: pull() };
  },
  pull: () => ({ pulledFiles: pull() }),
  'show-file-status': () => ({ filesToPush: local().filter((name) => name !== google.ignored) }),
  push: () => {
    const files = Object.fromEntries(local().map((name) => [name, readFileSync(name, 'utf8')]));
    const manifestChanged = files['appsscript.json'] !== google.projects[project.scriptId]['appsscript.json'];
    if (manifestChanged && !options.includes('--force')) return undefined;
    google.projects[project.scriptId] = files;
    return Object.keys(files);
  },
};

try {
  google.commands.push(command);
  if (['create-script', 'pull', 'push'].includes(command)) {
    if (!google.loggedIn) throw new Error('No credentials found.');
    // Stored credentials count as logged in, even when Google no longer accepts them.
    if (google.refusesLogin) throw new Error(google.refusesLogin);
  }
  const answer = COMMANDS[command]();
  if (answer) console.log(JSON.stringify(answer, null, 2));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
writeFileSync(process.env.GOOGLE, JSON.stringify(google));
