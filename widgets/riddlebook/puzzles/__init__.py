"""The mathematics behind the stock games. Nothing here knows of views."""
