id: proving_ground
name: Proving Ground
description: A small game that has every name that the words' examples use, and sets every field of the language.
