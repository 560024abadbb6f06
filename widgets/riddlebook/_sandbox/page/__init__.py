"""What only a run in the page needs: its worker, its waits and its limits."""
