id: roads
name: Roads
description: A small game of named spaces.
