# Model-written cases from the book.
- id: hf3-set-up-both-disks-begin-on-start
  title: Both disks begin on start
  move: {ruleset: hf3, action: set-up, facts: {part: politics-and-sunspot}}
  expect: {verdict: legal, cites: [A1], says: Both disks begin on their start}
- id: hf3-set-up-disk-begins-elsewhere
  title: A disk begins elsewhere
  move: {ruleset: hf3, action: set-up, facts: {part: politics-and-sunspot, disks_on_start: false}}
  expect: {verdict: illegal, cites: [A1]}
- id: hf3-set-up-luna-begins-busted
  title: Luna begins busted
  move: {ruleset: hf3, action: set-up, facts: {part: luna}}
  expect: {verdict: legal, cites: [A2], says: Both Luna sites begin busted}
- id: hf3-set-up-one-luna-site-left-open
  title: One Luna site is left open
  move: {ruleset: hf3, action: set-up, facts: {part: luna, luna_sites_busted: 1}}
  expect: {verdict: illegal, cites: [A2]}
- id: hf3-set-up-crews-dealt-at-random
  title: Crews are dealt at random
  move: {ruleset: hf3, action: set-up, facts: {part: factions}}
  expect: {verdict: legal, cites: [A3], says: Crews are dealt at random}
- id: hf3-set-up-shared-privilege-means-redeal
  title: A shared privilege means a redeal
  move: {ruleset: hf3, action: set-up, facts: {part: factions, shared_privilege: true}}
  expect: {verdict: illegal, cites: [A3]}
- id: hf3-set-up-six-small-cubes-each
  title: Six small cubes each
  move: {ruleset: hf3, action: set-up, facts: {part: pieces, piece: small-cube, stated_pieces: 6}}
  expect: {verdict: legal, cites: [A4], figures: {pieces: 6}, says: Each player takes a fixed supply}
- id: hf3-set-up-nine-claim-disks-and-not
  title: Nine claim disks and not ten
  move: {ruleset: hf3, action: set-up, facts: {part: pieces, piece: claim-disk, stated_pieces: 10}}
  expect: {verdict: illegal, cites: [A4], remedy: {stated_pieces: 9}}
- id: hf3-set-up-three-wet-mass-indicators
  title: Three wet mass indicators
  move: {ruleset: hf3, action: set-up, facts: {part: pieces, stated_wet_mass_indicators: 2}}
  expect: {verdict: illegal, cites: [A5], figures: {wet_mass_indicators: 3}}
- id: hf3-set-up-four-wt-start
  title: Four WT to start
  move: {ruleset: hf3, action: set-up, facts: {part: starting-wt, stated_starting_wt: 4}}
  expect: {verdict: legal, cites: [A6], figures: {starting_wt: 4}, says: Each player starts with 4 WT}
- id: hf3-set-up-nine-wt-only-in-quick
  title: Nine WT only in the quick start
  move: {ruleset: hf3, action: set-up, facts: {part: starting-wt, stated_starting_wt: 9}}
  expect: {verdict: illegal, cites: [A6]}
- id: hf3-set-up-quick-start-gives-wt-for
  title: Quick start gives a WT for each deck
  move: {ruleset: hf3, action: set-up, with: [quick-start], facts: {part: starting-wt}}
  expect: {verdict: legal, cites: [A1.1], figures: {starting_wt: 9}, says: In the quick start each player}
- id: hf3-set-up-quick-start-with-two-decks
  title: Quick start with two decks out
  move: {ruleset: hf3, action: set-up, with: [quick-start], without: [colonist,freighter], facts: {part: starting-wt, stated_starting_wt: 9}}
  expect: {verdict: illegal, cites: [A1.1], figures: {starting_wt: 7}}
- id: hf3-set-up-basic-game-has-three-decks
  title: The basic game has three decks
  move: {ruleset: hf3, action: set-up, without: [support], facts: {part: decks}}
  expect: {verdict: legal, cites: [A8, R], figures: {decks: 3}, says: This game has 3 patent decks}
- id: hf3-set-up-no-deck-lies-purple-side
  title: No deck lies purple side up
  move: {ruleset: hf3, action: set-up, facts: {part: decks, purple_side_up: true}}
  expect: {verdict: illegal, cites: [A8]}
- id: hf3-set-up-bernal-stack-weighs-11
  title: The Bernal stack weighs 11
  move: {ruleset: hf3, action: set-up, facts: {part: crew-and-bernal, crew_starts_in: bernal}}
  expect: {verdict: legal, cites: [A7], figures: {dry_mass: 11}, says: Crew and Bernal begin together in}
- id: hf3-set-up-crew-does-not-start-in
  title: The Crew does not start in hand
  move: {ruleset: hf3, action: set-up, facts: {part: crew-and-bernal, crew_starts_in: hand}}
  expect: {verdict: illegal, cites: [A7]}
- id: hf3-set-up-without-bernals-crew-starts-in
  title: Without Bernals the Crew starts in hand
  move: {ruleset: hf3, action: set-up, without: [bernal], facts: {part: crew-and-bernal, crew_starts_in: hand}}
  expect: {verdict: legal, cites: [A]}
- id: hf3-set-up-without-bernals-crew-not-in
  title: Without Bernals the Crew is not in LEO
  move: {ruleset: hf3, action: set-up, without: [bernal], facts: {part: crew-and-bernal, crew_starts_in: leo}}
  expect: {verdict: illegal, cites: [R3]}
- id: hf3-set-up-tracks-begin-on-start
  title: Tracks begin on start
  move: {ruleset: hf3, action: set-up, facts: {part: exploitation-tracks}}
  expect: {verdict: legal, cites: [A9], says: All five exploitation tracks begin on}
- id: hf3-set-up-track-begins-at-10
  title: A track begins at 10
  move: {ruleset: hf3, action: set-up, facts: {part: exploitation-tracks, tracks_on_start: false}}
  expect: {verdict: illegal, cites: [A9]}
- id: hf3-set-up-any-way-picking-first-player
  title: Any way of picking the first player
  move: {ruleset: hf3, action: set-up, facts: {part: turn-order}}
  expect: {verdict: legal, cites: [A10], says: Pick the starting player as you}
- id: hf3-set-up-turn-order-does-not-rotate
  title: Turn order does not rotate
  move: {ruleset: hf3, action: set-up, facts: {part: turn-order, turn_order_changes: true}}
  expect: {verdict: illegal, cites: [A10]}
- id: hf3-set-up-six-glories-and-four-ventures
  title: Six Glories and four Ventures
  move: {ruleset: hf3, action: set-up, facts: {part: glories-and-ventures, glory_side: orange, stated_glories: 6, stated_ventures: 4}}
  expect: {verdict: legal, cites: [A11], says: Lay out 6 Glories and 4}
- id: hf3-set-up-yellow-sides-without-endgame
  title: Yellow sides without the endgame
  move: {ruleset: hf3, action: set-up, without: [endgame], facts: {part: glories-and-ventures, glory_side: orange}}
  expect: {verdict: illegal, cites: [A11, R7]}
- id: hf3-idea-turn-first-idea-turn-costs-2
  title: The first idea turn costs 2
  move: {ruleset: hf3, action: idea-turn, with: [quick-start], facts: {very_first: true, paid: 1}}
  expect: {verdict: illegal, cites: [A1.2], figures: {cost: 2}}
- id: hf3-idea-turn-full-hand-may-draw
  title: A full hand may draw
  move: {ruleset: hf3, action: idea-turn, with: [quick-start], facts: {very_first: false, hand_size: 5, wt: 1}}
  expect: {verdict: legal, cites: [A1.2, A1~2], figures: {cost: 1}, says: An idea turn buys the top}
- id: hf3-idea-turn-no-wt-and-no-idea
  title: No WT and no idea
  move: {ruleset: hf3, action: idea-turn, with: [quick-start], facts: {very_first: false, wt: 0}}
  expect: {verdict: illegal, cites: [A1.2]}
- id: hf3-idea-turn-no-supports-come-with-it
  title: No supports come with it
  move: {ruleset: hf3, action: idea-turn, with: [quick-start], facts: {cards_taken: 2}}
  expect: {verdict: illegal, cites: [A1.2]}
- id: hf3-idea-turn-sunspot-disk-stays
  title: The Sunspot disk stays
  move: {ruleset: hf3, action: idea-turn, with: [quick-start], facts: {moves_sunspot: true}}
  expect: {verdict: illegal, cites: [A1.2]}
- id: hf3-idea-turn-regular-turn-ends-them
  title: A regular turn ends them
  move: {ruleset: hf3, action: idea-turn, with: [quick-start], facts: {regular_turn_taken: true}}
  expect: {verdict: illegal, cites: [A1.3]}
- id: hf3-idea-turn-only-in-variant
  title: Only in the variant
  move: {ruleset: hf3, action: idea-turn, facts: {very_first: false}}
  expect: {verdict: illegal, cites: [A1.2]}
- id: hf3-set-up-figure-alone
  title: A starting figure is checked with no part named
  move: {ruleset: hf3, action: set-up, facts: {stated_starting_wt: 4}}
  expect: {verdict: legal, cites: [A6]}
- id: hf3-set-up-crew-without-bernals
  title: Without Bernals the Crew's place is given by chapter R
  move: {ruleset: hf3, action: set-up, without: [bernal], facts: {part: crew-and-bernal}}
  expect: {verdict: legal, cites: [R3]}
- id: hf3-idea-first-regular-turn-starts
  title: The first regular turn decides the starting player
  move: {ruleset: hf3, action: idea-turn, with: [quick-start], facts: {very_first: false,
    old_starter_kept: true}}
  expect: {verdict: illegal, cites: [A1.3]}
- id: hf3-set-up-bernals-cannot-be-kept-without-supports
  title: Bernals cannot be kept without supports
  move: {ruleset: hf3, action: set-up, facts: {modules_kept: [bernal]}}
  expect: {verdict: illegal, cites: [R, R1]}
- id: hf3-set-up-no-module-stays-once-supports-are-out
  title: No module stays once supports are out
  move: {ruleset: hf3, action: set-up, without: [support], facts: {modules_kept: [freighter]}}
  expect: {verdict: illegal, cites: [R1]}
- id: hf3-set-up-supports-with-one-other-module
  title: Supports with one other module
  move: {ruleset: hf3, action: set-up, facts: {modules_kept: [support, combat]}}
  expect: {verdict: legal, cites: [R], says: "Any modules may be left out, but the Support module only together with all the others"}
- id: hf3-r1-32
  title: The first idea costs two
  move:
    ruleset: hf3
    action: idea-turn
    with: [quick-start]
    facts: {very_first: true, wt: 1, paid: 1, deck: thruster}
  expect: {verdict: illegal, cites: [A1.2], figures: {cost: 2}}
- id: hf3-r3-01
  title: The opening idea turn is not had for 1 WT
  move:
    ruleset: hf3
    action: idea-turn
    with: [quick-start]
    facts: {very_first: true, paid: 1, deck: reactor, wt: 9}
  expect: {verdict: illegal, cites: [A1.2]}
- id: hf3-with-no-bernals-no-dry-mass-is-marked
  title: With no Bernals no dry mass is marked
  move: {ruleset: hf3, action: set-up, without: [bernal], facts: {stated_dry_mass: 11}}
  expect: {verdict: illegal, cites: [R3]}
