id: regatta
name: Regatta
description: A race. Each boat sails to a far buoy and back to the harbour, and may risk a gust for speed.
