"""All that concerns a whole site: its assets, its cards, its theme and its other plugins."""
