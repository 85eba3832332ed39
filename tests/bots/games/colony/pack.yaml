id: colony
name: Colony
description: Hire diggers, put them to work, and spend the gold on a monument.
