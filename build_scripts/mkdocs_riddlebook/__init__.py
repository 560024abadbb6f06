"""The `riddlebook` MkDocs plugin and command. Everything in this package is private."""
