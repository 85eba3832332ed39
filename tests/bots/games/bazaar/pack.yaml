id: bazaar
name: Bazaar
description: Build a deck that can buy estates.
