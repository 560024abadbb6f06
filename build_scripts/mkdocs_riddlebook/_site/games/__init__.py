"""What a game brings beside its rules, found without running it. Ours are like an author's."""
