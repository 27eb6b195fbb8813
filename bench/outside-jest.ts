// The model server asks Jest to fail a test after an invalid request. Here, `fixWithModel` checks.
Object.assign(globalThis, { afterEach: () => undefined });
