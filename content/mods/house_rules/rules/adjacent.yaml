patch:
  reaches:
    adjacent:
      line: orthogonal
      rulings: {line: "House rule: squares that touch only at a corner are not adjacent."}
