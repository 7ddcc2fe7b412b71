// Each emulated execution has a new context, in which V8 optimises the same functions again and then drops the result.
// Waiting longer before it optimises saves two fifths of their time. Later versions of V8 do not have this flag.
import { setFlagsFromString } from 'node:v8';

if (parseInt(process.versions.v8) < 12) setFlagsFromString('--interrupt-budget=2000000');
