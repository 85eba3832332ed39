id: quarry
name: Quarry
description: Fetching and carrying. Porters take stones from the pit to their own edge, and can shove a load off another.
