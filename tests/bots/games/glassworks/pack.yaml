id: glassworks
name: Glassworks
