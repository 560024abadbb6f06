"""The stock games. A lesson names one with hyphens: `hot-cold` is `hot_cold/`.

Within a folder imports are relative, so that an author can copy it to `widgets/` as it is.
"""
