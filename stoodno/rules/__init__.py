"""From a variant file to the engine's lookup tables.

`loader` finds the files and `source` turns their bytes into located `nodes`. `shapes` says how a
value is read, merged and written; `sections`, `selections`, `lines`, `scoring`, `decks` and
`examples` hold the particular shapes. `resolution` lays a file over its parent, `sanity` checks
the whole, `settings` and `variant` are the validated result, and `tables` compiles it.
"""
