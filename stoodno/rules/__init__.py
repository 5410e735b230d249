"""From a variant file to the engine's `Ruleset`.

`loader` finds the files, and `reading` turns them into values. `resolution` lays a file over its
parent, `sanity` checks the whole, `settings` and `variant` are the validated result, and `compile`
makes the ruleset for one size of table.
"""
