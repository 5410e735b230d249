"""From a variant file to the engine's `Ruleset`.

`loader` finds the files, and `reading` turns them into values. `layers` lays a file over its
parent, and `house` puts the house rules among them. `resolution` builds the result and `sanity`
checks it. `settings` and `variant` are what comes out, and `compile` makes the ruleset for one size
of table.
"""
