# Model-written cases from the book.
- id: hf3-end-game-busted-stars-count
  title: Busted Stars count
  move: {ruleset: hf3, action: end-game, facts: {call: end-is-triggered, players: 4, stars_scored: 2, busted_stars: 1}}
  expect: {verdict: legal, cites: [N1], figures: {trigger: 3, stars: 3}, says: With 4 players it takes 3 Stars}
- id: hf3-end-game-two-stars-of-three-do-not-trigger
  title: Two Stars of three do not trigger
  move: {ruleset: hf3, action: end-game, facts: {call: end-is-triggered, players: 4, stars_scored: 2}}
  expect: {verdict: illegal, cites: [N1]}
- id: hf3-end-game-trigger-is-not-denied
  title: The trigger is not denied
  move: {ruleset: hf3, action: end-game, facts: {call: end-is-not-triggered, players: 5, stars_scored: 4}}
  expect: {verdict: illegal, cites: [N1]}
- id: hf3-end-game-one-event-is-not-enough
  title: One event is not enough
  move: {ruleset: hf3, action: end-game, facts: {call: game-is-over, events: 1}}
  expect: {verdict: illegal, cites: [N1, O3]}
- id: hf3-end-game-two-events-end-it
  title: Two events end it
  move: {ruleset: hf3, action: end-game, facts: {call: game-is-over, events: 2, final_election: true}}
  expect: {verdict: legal, cites: [N1, N2]}
- id: hf3-end-game-no-play-after-second-event
  title: No play after the second event
  move: {ruleset: hf3, action: end-game, facts: {call: play-goes-on, events: 2}}
  expect: {verdict: illegal, cites: [N1]}
- id: hf3-end-game-play-goes-on-after-first
  title: Play goes on after the first
  move: {ruleset: hf3, action: end-game, facts: {call: play-goes-on, events: 1, stated_rounds: 3}}
  expect: {verdict: legal, cites: [N1]}
- id: hf3-end-game-one-more-round-is-too-few
  title: One more round is too few
  move: {ruleset: hf3, action: end-game, facts: {call: play-goes-on, events: 0, stated_rounds: 1}}
  expect: {verdict: illegal, cites: [N1]}
- id: hf3-end-game-footfall-ends-it-at-once
  title: Footfall ends it at once
  move: {ruleset: hf3, action: end-game, facts: {call: game-is-over, footfall: true}}
  expect: {verdict: legal, cites: [N1]}
- id: hf3-end-game-election-is-not-skipped
  title: The election is not skipped
  move: {ruleset: hf3, action: end-game, facts: {call: game-is-over, footfall: true, final_election: false}}
  expect: {verdict: illegal, cites: [N2]}
- id: hf3-end-game-six-factories-for-three-players
  title: Six factories for three players
  move: {ruleset: hf3, action: end-game, without: [endgame], facts: {call: end-is-triggered, players: 3, factories: 6, stated_rounds: 1}}
  expect: {verdict: legal, cites: [R7.1], figures: {trigger: 6}, says: With 3 players it takes 6 factories}
- id: hf3-end-game-six-are-too-few-for-four
  title: Six are too few for four
  move: {ruleset: hf3, action: end-game, without: [endgame], facts: {call: end-is-triggered, players: 4, factories: 6}}
  expect: {verdict: illegal, cites: [R7.1], figures: {trigger: 7}}
- id: hf3-end-game-four-trigger-for-two
  title: Four trigger for two
  move: {ruleset: hf3, action: end-game, without: [endgame], facts: {call: end-is-not-triggered, players: 2, factories: 4}}
  expect: {verdict: illegal, cites: [R7.1]}
- id: hf3-end-game-everyone-gets-final-turn
  title: Everyone gets a final turn
  move: {ruleset: hf3, action: end-game, without: [endgame], facts: {call: game-is-over, progress: round-finished}}
  expect: {verdict: illegal, cites: [R7.1]}
- id: hf3-end-game-and-only-one
  title: And only one
  move: {ruleset: hf3, action: end-game, without: [endgame], facts: {call: play-goes-on, progress: everyone-had-a-final-turn}}
  expect: {verdict: illegal, cites: [R7.1]}
- id: hf3-end-game-no-election-without-module
  title: No election without the module
  move: {ruleset: hf3, action: end-game, without: [endgame], facts: {call: game-is-over, final_election: true}}
  expect: {verdict: illegal, cites: [R7]}
- id: hf3-score-whole-score
  title: A whole score
  move: {ruleset: hf3, action: score, facts: {factories: [{same_letter: 1, science: tno-science}, {same_letter: 2, science: science}, {track: 6}], claim_disks: 5, other_cubes: 1, domes: 2, ersatz_bernal: true, bernal_promoted: true, has_dirtside: true, award_vp: 7, in_power: you, future_vp: 12, disks_off_the_map: 1}}
  expect: {verdict: legal, cites: [N3], figures: {vp: 69, factory_vp: 36, exploitation_vp: 24, science_vp: 6}, says: That comes to 69 VP. Disks}
- id: hf3-score-tno-site-gives-four-and-not-six
  title: A TNO site gives four and not six
  move: {ruleset: hf3, action: score, facts: {factories: [{same_letter: 3, science: tno-science}], stated_science_vp: 6}}
  expect: {verdict: illegal, cites: [N3]}
- id: hf3-score-bernal-needs-dirtside
  title: A Bernal needs a Dirtside
  move: {ruleset: hf3, action: score, facts: {factories: [], bernal_promoted: true, has_dirtside: false, stated_vp: 1}}
  expect: {verdict: illegal, cites: [N3]}
- id: hf3-score-busted-star-gives-nothing
  title: A busted Star gives nothing
  move: {ruleset: hf3, action: score, facts: {factories: [], busted_stars: 1, stated_vp: 8}}
  expect: {verdict: illegal, cites: [N3, O3]}
- id: hf3-score-track-is-asked
  title: The track is asked
  move: {ruleset: hf3, action: score, facts: {factories: [{science: none}], stated_vp: 12}}
  expect: {verdict: needs-facts, cites: [N3], asks: factories.0.same_letter}
- id: hf3-score-stars-value-is-on-board
  title: A Star's value is on the board
  move: {ruleset: hf3, action: score, facts: {factories: [], futures: 1}}
  expect: {verdict: undecidable, cites: [N3]}
- id: hf3-score-glorys-value-is-on-card
  title: A Glory's value is on the card
  move: {ruleset: hf3, action: score, facts: {factories: [], award_cards: 1}}
  expect: {verdict: undecidable, cites: [N3]}
- id: hf3-break-tie-richer-wins-tie
  title: The richer wins a tie
  move: {ruleset: hf3, action: break-tie, facts: {wt: 5, opponent_wt: 4}}
  expect: {verdict: legal, cites: [N3.1], says: A tie goes to the most WT}
- id: hf3-break-tie-poorer-does-not
  title: The poorer does not
  move: {ruleset: hf3, action: break-tie, facts: {wt: 4, opponent_wt: 5}}
  expect: {verdict: illegal, cites: [N3.1]}
- id: hf3-break-tie-one-vp-beats-any-wt
  title: One VP beats any WT
  move: {ruleset: hf3, action: break-tie, facts: {vp_lead: 1, wt: 0, opponent_wt: 9}}
  expect: {verdict: legal, cites: [N3]}
- id: hf3-break-tie-leader-is-not-passed-over
  title: The leader is not passed over
  move: {ruleset: hf3, action: break-tie, facts: {vp_lead: -1}}
  expect: {verdict: illegal, cites: [N3]}
- id: hf3-break-tie-double-tie-is-open
  title: A double tie is open
  move: {ruleset: hf3, action: break-tie, facts: {wt: 3, opponent_wt: 3, stated_winner: shared}}
  expect: {verdict: undecidable, cites: [N3.1]}
- id: hf3-break-tie-unconverted-fuel-does-not-count
  title: Unconverted fuel does not count
  move: {ruleset: hf3, action: break-tie, facts: {counts_fuel: true}}
  expect: {verdict: illegal, cites: [N3.1]}
- id: hf3-end-game-election-follows
  title: The election follows
  move: {ruleset: hf3, action: end-game, facts: {call: game-is-over, events: 2}}
  expect: {verdict: legal, cites: [N2]}
- id: hf3-score-colony-is-worth-two
  title: A colony is worth two
  move: {ruleset: hf3, action: score, facts: {factories: [], domes: 1}}
  expect: {verdict: legal, cites: [N3], figures: {vp: 2}, says: That comes to 2 VP}
