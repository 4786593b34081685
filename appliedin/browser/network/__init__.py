"""The proxy that all of the browser's traffic passes through, and the guards built on it."""
