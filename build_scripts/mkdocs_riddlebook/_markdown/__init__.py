"""The Markdown extension.

A preprocessor takes a page through the three stages while line numbers are still known, and leaves
a token wherever our HTML goes. Markdown inside a block stays in the document, so the site's other
extensions work there. A postprocessor swaps each token for its HTML.
"""
