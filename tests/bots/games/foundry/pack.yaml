id: foundry
name: Foundry
description: A chain of errands. Smiths gather the ore that lies about, smelt it beside a furnace, and bring ingots home.
