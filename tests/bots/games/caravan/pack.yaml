id: caravan
name: Caravan
description: An economy. One deed a turn buys camels or stalls, trades salt up to silk, or spends silk on fame.
