id: fleets
description: Boats are placed in secret, and found by firing at cells.
