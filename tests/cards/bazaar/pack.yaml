id: bazaar
description: A deck builder for two or three, with answers played from the hand and secret discards.
