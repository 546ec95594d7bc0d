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
- id: hf3-end-game-trigger-alone-can-be-checked
  title: The trigger alone can be checked
  move: {ruleset: hf3, action: end-game, facts: {stated_trigger: 3, players: 4}}
  expect: {verdict: legal, cites: [N1], figures: {trigger: 3}}
- id: hf3-end-game-last-election-alone-can-be-checked
  title: The last election alone can be checked
  move: {ruleset: hf3, action: end-game, facts: {final_election: true}}
  expect: {verdict: legal, cites: [N2]}
- id: hf3-end-game-skipping-election-alone-can-be-checked
  title: Skipping the election alone can be checked
  move: {ruleset: hf3, action: end-game, without: [endgame], facts: {final_election: false}}
  expect: {verdict: legal, cites: [R7]}
- id: hf3-end-game-footfall-is-named-as-cause
  title: Footfall is named as the cause
  move: {ruleset: hf3, action: end-game, facts: {call: game-is-over, footfall: true}}
  expect: {verdict: legal, cites: [N1], says: Footfall ends the game at once}
- id: hf3-score-domes-alone-need-no-factories
  title: Domes alone need no factories
  move: {ruleset: hf3, action: score, facts: {domes: 2, stated_vp: 4}}
  expect: {verdict: legal, cites: [N3], figures: {vp: 4}}
- id: hf3-score-dirtside-raises-question-of-promotion
  title: A Dirtside raises the question of promotion
  move: {ruleset: hf3, action: score, facts: {has_dirtside: true, stated_vp: 1}}
  expect: {verdict: needs-facts, cites: [N3], asks: bernal_promoted}
- id: hf3-119
  title: The sixth factory triggers the end
  move: {ruleset: hf3, action: end-game, without: [endgame], facts: {call: end-is-triggered, players: 3, factories: 6, stated_rounds: 1, final_election: false}}
  expect: {verdict: legal, cites: [R7.1, R7], figures: {trigger: 6}}
  figure_names: {factories_needed: trigger}
- id: hf3-r1-12
  title: A whole score without Futures
  move:
    ruleset: hf3
    action: score
    without: [endgame]
    facts: {player: red, claim_disks: 3, factories: [{same_letter: 1, science: science},
      {same_letter: 3}], domes: 1, other_cubes: 1, bernal_promoted: false, ersatz_bernal: false,
      award_cards: 0, in_power: you, stated_vp: 31}
  expect: {verdict: legal, cites: [N3], figures: {vp: 31}}
- id: hf3-r2-08
  title: Five factories do not end a short game of three
  move:
    ruleset: hf3
    action: end-game
    without: [endgame]
    facts: {call: end-is-triggered, players: 3, factories: 5}
  expect: {verdict: illegal, cites: [R7.1]}
- id: hf3-r2-33
  title: A promoted Bernal with no Dirtside scores nothing
  move:
    ruleset: hf3
    action: score
    facts: {player: green, claim_disks: 4, factories: [{same_letter: 1, science: tno-science}, {same_letter: 3, science: none}], domes: 1, ersatz_bernal: true, bernal_promoted: true, has_dirtside: false, in_power: opponent, stated_vp: 29}
  expect: {verdict: legal, cites: [N3], figures: {vp: 29}}
- id: hf3-r2-40
  title: One event does not end the game
  move:
    ruleset: hf3
    action: end-game
    facts: {call: game-is-over, players: 4, stars_scored: 2, busted_stars: 1, events: 1}
  expect: {verdict: illegal, cites: [N1|O3]}
- id: hf3-r3-39
  title: A tie on VP and WT is left open
  move:
    ruleset: hf3
    action: break-tie
    facts: {wt: 3, opponent_wt: 3, vp_lead: 0, stated_winner: you}
  expect: {verdict: undecidable, cites: [N3.1]}
- id: hf3-end-triggered-by-zero-events
  title: Saying that no event has passed makes the end triggered
  move: {ruleset: hf3, action: end-game, facts: {call: end-is-not-triggered, players: 4, events: 0}}
  expect: {verdict: needs-facts, cites: [N1]}
- id: hf3-red-in-power-under-capitalism
  title: Red scores 5 VP for power under Capitalism
  move: {ruleset: hf3, action: score, facts: {factories: [{same_letter: 1}], in_power: you, politics: capitalism, player: red, stated_vp: 17}}
  expect: {verdict: illegal, cites: [N3, B19.1], figures: {vp: 12}}
- id: hf3-score-too-many-cubes
  title: A player has seven cubes
  move: {ruleset: hf3, action: score, facts: {factories: [{same_letter: 1}], other_cubes: 7}}
  expect: {verdict: illegal, cites: [A4]}
- id: hf3-score-ersatz-no-module
  title: No Ersatz-Bernal scores without its module
  move: {ruleset: hf3, action: score, without: [bernal], facts: {factories: [], ersatz_bernal: true, stated_vp: 0}}
  expect: {verdict: illegal, cites: [R3]}
- id: hf3-end-unfinished-round-asks
  title: An unfinished round says nothing of the trigger
  move: {ruleset: hf3, action: end-game, without: [endgame], facts: {call: end-is-not-triggered, players: 2, progress: round-unfinished}}
  expect: {verdict: needs-facts, cites: [R7.1], asks: factories}
- id: hf3-no-rounds-follow-footfall
  title: No rounds follow Footfall
  move: {ruleset: hf3, action: end-game, facts: {call: game-is-over, footfall: true, stated_rounds: 2}}
  expect: {verdict: illegal, cites: [N1]}
- id: hf3-eleven-disks-are-too-many
  title: Eleven disks are too many
  move: {ruleset: hf3, action: score, facts: {factories: [], claim_disks: 9, disks_off_the_map: 2, stated_vp: 9}}
  expect: {verdict: illegal, cites: [A4]}
- id: hf3-fuel-is-beside-the-point-with-no-tie
  title: Fuel is beside the point with no tie
  move: {ruleset: hf3, action: break-tie, facts: {vp_lead: 3, counts_fuel: true}}
  expect: {verdict: legal, cites: [N3]}
