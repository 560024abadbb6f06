"""The languages that a site can be in. Beside this lies a folder of strings for each of ours."""
