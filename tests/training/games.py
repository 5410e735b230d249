"""Which games the weights are fitted on. The rest show how they do on rules that they never met."""

import stoodno

TRAINED_ON = (
    *("101-classic", "101-seven-nine-king", "101-house", "101-polish", "makao", "makao-full"),
    *("mau-mau", "prsi", "crazy-eights", "pesten", "bridge-125", "uno-style"),
)
LEFT_OUT = tuple(name for name in stoodno.list_variants() if name not in TRAINED_ON)
