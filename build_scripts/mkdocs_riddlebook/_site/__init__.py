"""What a build finds on disk: the site's code, the browser runtime, the cache, and the assets."""
