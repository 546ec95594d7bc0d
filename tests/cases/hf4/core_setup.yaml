# Model-written cases.
- id: hf4-set-up-five-may-play
  title: Five may play
  move: {ruleset: hf4, action: set-up, without: [module-1, module-2, module-3, futures],
    facts: {players: 5}}
  expect: {verdict: legal, cites: [C]}
- id: hf4-set-up-six-may-not
  title: Six may not
  move: {ruleset: hf4, action: set-up, without: [module-1, module-2, module-3, futures],
    facts: {players: 6}}
  expect: {verdict: illegal, cites: [C]}
- id: hf4-set-up-solitaire-is-in-the-appendix
  title: Solitaire is in the appendix
  move: {ruleset: hf4, action: set-up, without: [module-1, module-2, module-3, futures],
    facts: {players: 1}}
  expect: {verdict: undecidable, cites: [C]}
- id: hf4-set-up-four-disks-in-the-core-game
  title: Four disks in the core game
  move: {ruleset: hf4, action: set-up, without: [module-1, module-2, module-3, futures],
    facts: {stated_seniority_disks: 5}}
  expect: {verdict: illegal, cites: [C1], figures: {seniority_disks: 4}}
- id: hf4-set-up-five-disks-with-a-module
  title: Five disks with a module
  move: {ruleset: hf4, action: set-up, without: [module-2, module-3, futures],
    facts: {stated_seniority_disks: 5}}
  expect: {verdict: legal, cites: [M1a]}
- id: hf4-set-up-or-the-short-game
  title: Or the short game
  move: {ruleset: hf4, action: set-up, without: [module-2, module-3, futures],
    facts: {stated_seniority_disks: 4}}
  expect: {verdict: legal, cites: [C1|M1a]}
- id: hf4-set-up-seven-disks-with-futures
  title: Seven disks with Futures
  move: {ruleset: hf4, action: set-up, without: [module-3],
    facts: {stated_seniority_disks: 5}}
  expect: {verdict: illegal, cites: [M1a], figures: {seniority_disks: 7}}
- id: hf4-set-up-no-long-game-without-modules
  title: No long game without modules
  move: {ruleset: hf4, action: set-up, without: [module-1, module-2, module-3, futures],
    facts: {length: futures}}
  expect: {verdict: illegal, cites: [A1b]}
- id: hf4-set-up-crews-are-dealt
  title: Crews are dealt
  move: {ruleset: hf4, action: set-up, without: [module-1, module-2, module-3, futures],
    facts: {crews_dealt_at_random: false}}
  expect: {verdict: illegal, cites: [C2]}
- id: hf4-set-up-the-crew-starts-in-leo
  title: The Crew starts in LEO
  move: {ruleset: hf4, action: set-up, without: [module-1, module-2, module-3, futures],
    facts: {crew_in_leo: false}}
  expect: {verdict: illegal, cites: [C3]}
- id: hf4-set-up-nine-claim-disks
  title: Nine Claim disks
  move: {ruleset: hf4, action: set-up, without: [module-1, module-2, module-3, futures],
    facts: {piece: claim-disk, stated_pieces: 7}}
  expect: {verdict: illegal, cites: [C3, C3e], figures: {pieces: 9}}
- id: hf4-set-up-each-module-adds-a-wet-mass-chit
  title: Each module adds a Wet Mass Chit
  move: {ruleset: hf4, action: set-up, without: [module-3],
    facts: {piece: wet-mass-chit, stated_pieces: 3}}
  expect: {verdict: legal, cites: [1A2d|2A2f]}
- id: hf4-set-up-decks-are-shuffled-apart
  title: Decks are shuffled apart
  move: {ruleset: hf4, action: set-up, without: [module-1, module-2, module-3, futures],
    facts: {decks_shuffled: false}}
  expect: {verdict: illegal, cites: [C4]}
- id: hf4-set-up-six-aquas-in-the-core-game
  title: Six Aquas in the core game
  move: {ruleset: hf4, action: set-up, without: [module-1, module-2, module-3, futures],
    facts: {stated_starting_aqua: 6}}
  expect: {verdict: legal, cites: [C5]}
- id: hf4-set-up-the-queue-is-no-deck
  title: The queue is no deck
  move: {ruleset: hf4, action: set-up, without: [module-3],
    facts: {stated_starting_aqua: 10}}
  expect: {verdict: illegal, cites: [C5], figures: {starting_aqua: 9}}
- id: hf4-set-up-the-secretary-general-has-two-more
  title: The Secretary-General has two more
  move: {ruleset: hf4, action: set-up, without: [module-1, module-2, module-3, futures],
    facts: {secretary_general: true, stated_starting_aqua: 8}}
  expect: {verdict: legal, cites: [C5, B6a]}
- id: hf4-set-up-but-not-while-locked
  title: But not while locked
  move: {ruleset: hf4, action: set-up, without: [module-1, module-3, futures],
    facts: {secretary_general: true, stated_starting_aqua: 9}}
  expect: {verdict: illegal, cites: [C5], figures: {starting_aqua: 7}}
- id: hf4-set-up-tracks-start-at-the-top
  title: Tracks start at the top
  move: {ruleset: hf4, action: set-up, without: [module-1, module-2, module-3, futures],
    facts: {tracks_on_start: false}}
  expect: {verdict: illegal, cites: [C6]}
- id: hf4-set-up-glory-starts-low-side-up
  title: Glory starts low side up
  move: {ruleset: hf4, action: set-up, without: [module-1, module-2, module-3, futures],
    facts: {glory_low_side_up: false}}
  expect: {verdict: illegal, cites: [C7]}
- id: hf4-set-up-no-heroism-for-two
  title: No heroism for two
  move: {ruleset: hf4, action: set-up, without: [module-1, module-2, module-3, futures],
    facts: {players: 2, stated_heroism_chits: 4}}
  expect: {verdict: illegal, cites: [C7]}
- id: hf4-set-up-heroism-for-three
  title: Heroism for three
  move: {ruleset: hf4, action: set-up, without: [module-1, module-2, module-3, futures],
    facts: {players: 3, stated_heroism_chits: 4}}
  expect: {verdict: legal, cites: [C7]}
- id: hf4-set-up-a-is-the-most-clout
  title: A is the most clout
  move: {ruleset: hf4, action: set-up, without: [module-1, module-2, module-3, futures],
    facts: {clout: F, rival_clout: B, stated_first_player: true}}
  expect: {verdict: illegal, cites: [C8a, C8]}
- id: hf4-set-up-the-sunspot-cube-is-the-1st-players
  title: The Sunspot Cube is the 1st Player's
  move: {ruleset: hf4, action: set-up, without: [module-1, module-2, module-3, futures],
    facts: {own_sunspot_cube: false}}
  expect: {verdict: illegal, cites: [C8b]}
- id: hf4-set-up-the-star-starts-in-centrist
  title: The star starts in centrist
  move: {ruleset: hf4, action: set-up, without: [module-1, module-2, module-3, futures],
    facts: {stated_active_law: unity}}
  expect: {verdict: illegal, cites: [O1a, O1]}
- id: hf4-set-up-after-origins-the-table-is-missing
  title: After Origins the table is missing
  move: {ruleset: hf4, action: set-up, without: [module-1, module-2, module-3, futures],
    facts: {stated_active_law: unity, after_origins: true}}
  expect: {verdict: undecidable, cites: [O1a]}
- id: hf4-set-up-a-delegate-starts-in-its-color
  title: A delegate starts in its color
  move: {ruleset: hf4, action: set-up, without: [module-1, module-2, module-3, futures],
    facts: {delegate_color: red, ideology: honor}}
  expect: {verdict: illegal, cites: [O1b]}
- id: hf4-core-rule-module-4-is-not-at-hand
  title: Module 4 is not at hand
  move: {ruleset: hf4, action: core-rule,
    facts: {topic: module-4}}
  expect: {verdict: undecidable, cites: [A2d], says: not at hand}
- id: hf4-core-rule-module-5-is-not-at-hand
  title: Module 5 is not at hand
  move: {ruleset: hf4, action: core-rule,
    facts: {topic: module-5}}
  expect: {verdict: undecidable, cites: [A2d], says: not at hand}
- id: hf4-core-rule-the-variants-are-not-at-hand
  title: The variants are not at hand
  move: {ruleset: hf4, action: core-rule, without: [module-1, module-2, module-3, futures],
    facts: {topic: variants}}
  expect: {verdict: undecidable, cites: [A2d], says: not at hand}
- id: hf4-core-rule-the-purge-numbers-are-on-the-placard
  title: The purge numbers are on the placard
  move: {ruleset: hf4, action: core-rule, without: [module-1, module-2, module-3, futures],
    facts: {topic: purge-die-numbers}}
  expect: {verdict: undecidable, cites: [K2e], figures: {section: K2e}}
- id: hf4-core-rule-the-cube-limit
  title: The cube limit
  move: {ruleset: hf4, action: core-rule, without: [module-1, module-2, module-3, futures],
    facts: {topic: cube-limit}}
  expect: {verdict: legal, cites: [I7f, A], figures: {section: I7f}}
- id: hf4-core-rule-futures
  title: Futures
  move: {ruleset: hf4, action: core-rule,
    facts: {topic: future-requirements}}
  expect: {verdict: legal, cites: [1D], figures: {section: 1D}}
- id: hf4-set-up-glory-circles
  title: Glory starts on its circles
  move: {ruleset: hf4, action: set-up, without: [module-1, module-2, module-3, futures],
    facts: {glory_low_side_up: false}}
  expect: {verdict: illegal, cites: [C7, B7j]}
- id: hf4-set-up-count-rocket
  title: One rocket too many
  move: {ruleset: hf4, action: set-up, without: [module-1, module-2, module-3, futures],
    facts: {piece: rocket, stated_pieces: 3}}
  expect: {verdict: illegal, cites: [C3a], figures: {pieces: 2}}
- id: hf4-set-up-count-dry-mass-chit
  title: One dry mass chit too many
  move: {ruleset: hf4, action: set-up, without: [module-1, module-2, module-3, futures],
    facts: {piece: dry-mass-chit, stated_pieces: 2}}
  expect: {verdict: illegal, cites: [C3b], figures: {pieces: 1}}
- id: hf4-set-up-count-cube
  title: One cube too many
  move: {ruleset: hf4, action: set-up, without: [module-1, module-2, module-3, futures],
    facts: {piece: cube, stated_pieces: 8}}
  expect: {verdict: illegal, cites: [C3c], figures: {pieces: 7}}
- id: hf4-set-up-count-dome
  title: One dome too many
  move: {ruleset: hf4, action: set-up, without: [module-1, module-2, module-3, futures],
    facts: {piece: dome, stated_pieces: 8}}
  expect: {verdict: illegal, cites: [C3d], figures: {pieces: 7}}
- id: hf4-set-up-count-outpost-chit
  title: One outpost chit too many
  move: {ruleset: hf4, action: set-up, without: [module-1, module-2, module-3, futures],
    facts: {piece: outpost-chit, stated_pieces: 3}}
  expect: {verdict: illegal, cites: [C3f], figures: {pieces: 2}}
- id: hf4-core-rule-politics
  title: Politics
  move: {ruleset: hf4, action: core-rule, without: [module-1, module-2, module-3, futures],
    facts: {topic: fundraise-and-laws}}
  expect: {verdict: legal, cites: [O]}
- id: hf4-core-rule-freighters
  title: Freighters
  move: {ruleset: hf4, action: core-rule, without: [module-3],
    facts: {topic: freighters}}
  expect: {verdict: legal, cites: [1B]}
