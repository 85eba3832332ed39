id: orchard
name: Orchard
description: Fetching and carrying. Pickers fill baskets at trees, and take them round a pond to a press.
