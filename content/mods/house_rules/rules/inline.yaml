patch:
  reaches:
    inline:
      line: orthogonal
      rulings: {line: "House rule: only rows and columns are inline."}
