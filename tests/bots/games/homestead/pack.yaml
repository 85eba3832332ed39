id: homestead
name: Homestead
description: An economy. Farms and mills pay every turn, but only statues count at the end.
