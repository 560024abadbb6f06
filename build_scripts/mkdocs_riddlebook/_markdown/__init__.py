"""The Markdown extension.

A preprocessor finds riddlebook's syntax while line numbers are still known, and leaves a token
in its place. Markdown inside a block stays in the document, so the site's other extensions
work there. A postprocessor swaps each token for its HTML.
"""
