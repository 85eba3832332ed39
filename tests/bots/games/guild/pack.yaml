id: guild
name: Guild
description: Turn wool into cloth and cloth into coats, with two deeds a turn.
