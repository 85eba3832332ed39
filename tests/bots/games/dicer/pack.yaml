id: dicer
name: Dicer
description: Roll on for more, or bank what you have.
