id: moor
name: The Moor
description: A small game on hexes, with every word of maps and terrain.
