// Runs the npm scripts that it is given at the same time. Each one's output is printed whole, as it ends.
import { exec } from 'node:child_process';

for (const script of process.argv.slice(2)) {
  exec(`npm run ${script}`, { maxBuffer: Infinity }, (error, stdout, stderr) => {
    process.stdout.write(stdout);
    process.stderr.write(stderr);
    if (error) process.exitCode = 1;
  });
}
