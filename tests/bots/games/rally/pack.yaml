id: rally
name: Rally
description: A race through three checkpoints, in order.
