id: steeplechase
name: Steeplechase
description: A race. Both horses must reach the far edge; a gallop takes wind, and so does the mud.
