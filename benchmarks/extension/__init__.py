"""The extension in real Chromium with the real host: `python -m benchmarks.extension`."""
