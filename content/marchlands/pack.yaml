id: marchlands
name: Marchlands
version: "1.0"
format: 1
description: A war on hexes for two to four. Take villages, raise a host with their gold, and bring down the enemy's Captain.
authors: [The Rulewright project]
credits:
  - The units, maps, drawings and wording are the Rulewright project's own.
  - Movement and the exchange of strikes work as they do in Battle for Wesnoth, by David White and its contributors.
book:
  verbs: [attack, shoot]
  colours: {main: "#33482b", accent: "#dcb04e"}
