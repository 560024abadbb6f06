"""What a build finds on disk: the site's code, the browser runtime, and the cache."""
