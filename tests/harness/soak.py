"""How hard the harness works. SOUNDNESS_SEEDS above 1 makes it a soak, which takes none of the short cuts."""

import os

SEEDS = range(max(1, int(os.environ.get("SOUNDNESS_SEEDS", "1"))))
IS_SOAK = len(SEEDS) > 1
# For samples that are slow to make or to solve.
FEWER_SEEDS = range(max(1, len(SEEDS) // 3))
# Outside a soak, the dearest tests take half of their samples or genres.
EVERY_OTHER = slice(None, None, 1 if IS_SOAK else 2)
