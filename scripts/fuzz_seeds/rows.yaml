puzzles:
  - &grid
    board:
      T E A
      Qu I N
    hide: [1. tea, quit/quite]
  - {<<: *grid, scoring: {3: 1}, paper: 6x9in}
