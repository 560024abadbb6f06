"""The `riddlebook` command, and the starter site that it writes."""
