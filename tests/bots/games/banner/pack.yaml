id: banner
name: Banner
description: Fetch the banner from the far camp, and stop theirs.
