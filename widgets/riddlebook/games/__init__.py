"""The stock games. A lesson names one with hyphens: `hot-cold` is `hot_cold/`."""
