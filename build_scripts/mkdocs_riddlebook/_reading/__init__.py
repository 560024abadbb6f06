"""The first stage: a page's text becomes data with line numbers. No author's code runs."""
