id: yard
name: The Yard
description: A game with next to no rules, to which each test adds its own.
