"""TeX to MathML at build time. It knows nothing of pages."""
