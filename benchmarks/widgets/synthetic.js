// Stands where the Playwright driver looks for the engine, and works the page with synthetic events alone.
import { giveFile, syntheticDriver } from '../../appliedin/engine/driver/synthetic.js';
import { createEngine } from '../../appliedin/engine/index.js';

export function start(phrases, resume) {
  const attach = async (el, { name, type }) => giveFile(el, new File([resume], name, { type }));
  const engine = createEngine({ phrases, driver: { ...syntheticDriver, attach, pickPlace: async () => null } });
  window[Symbol.for('appliedin')] = { call: async (name, args) => ({ result: (await engine[name](...args)) ?? null }) };
}
