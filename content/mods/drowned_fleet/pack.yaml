id: drowned_fleet
name: The Drowned Fleet
version: "1.0"
format: 1
description: A faction of sunken sailors, who flood the slots that their enemies stand in.
authors: [The Rulewright project]
requires: [untold]
