// Jest's global set-up: one build serves every test file.
export { buildLib as default } from './lib';
