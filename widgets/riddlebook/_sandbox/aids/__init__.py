"""What an exercise's checks can call, to run the reader's program for themselves."""
