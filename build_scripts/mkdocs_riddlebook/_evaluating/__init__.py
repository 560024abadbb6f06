"""The second stage: asks the workshop for whatever an author's code has to say."""
