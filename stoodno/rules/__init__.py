"""From a variant file to the engine's lookup tables.

`source` turns bytes into located nodes, `shapes` reads and merges them, `settings` and `variant`
are the validated result, `sanity` checks it as a whole, and `tables` compiles it.
"""
