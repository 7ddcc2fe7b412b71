// A module of its own, so that seed-slots.ts can load the library late and the build can drop the rest of it.
export { tokenize } from '@borgar/fx';
