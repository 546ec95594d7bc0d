# Model-written cases.
- id: hf4-truce-four-bribes-shared
  title: Four bribes shared
  move: {ruleset: hf4, action: truce, facts: {player: white, shares: [3, 1], bribes: 4}}
  expect: {verdict: legal, cites: [3F3, 3F3a], figures: {cost: 4}}
- id: hf4-truce-three-are-too-few
  title: Three are too few
  move: {ruleset: hf4, action: truce, facts: {player: white, bribes: 3}}
  expect: {verdict: illegal, cites: [3F3a]}
- id: hf4-truce-heroism-makes-up-the-fourth
  title: Heroism makes up the fourth
  move: {ruleset: hf4, action: truce, facts: {player: white, bribes: 3, heroism_chits: 1}}
  expect: {verdict: legal, cites: [3B1a]}
- id: hf4-truce-an-enemy-is-left-out
  title: An enemy is left out
  move: {ruleset: hf4, action: truce, facts: {player: white, shares: [2, 2, 0]}}
  expect: {verdict: illegal, cites: [3F3a]}
- id: hf4-truce-five-enemies
  title: Five enemies
  move: {ruleset: hf4, action: truce, facts: {player: white, shares: [1, 1, 1, 1, 0]}}
  expect: {verdict: legal, cites: [3F3a]}
- id: hf4-truce-no-petition
  title: No petition
  move: {ruleset: hf4, action: truce, facts: {player: red, delegates: [], paid: 4}}
  expect: {verdict: illegal, cites: [3F3, 3D5c]}
- id: hf4-truce-not-in-anarchy
  title: Not in Anarchy
  move: {ruleset: hf4, action: truce, facts: {player: white, politics: anarchy}}
  expect: {verdict: illegal, cites: [3F3]}
- id: hf4-end-war-six-chits
  title: Six chits
  move: {ruleset: hf4, action: end-war, facts: {loyalist_chits: 6}}
  expect: {verdict: legal, cites: [3F4, 3B3], figures: {war_ends: true, winner: loyalist}}
- id: hf4-end-war-five-are-not-enough
  title: Five are not enough
  move: {ruleset: hf4, action: end-war, facts: {loyalist_chits: 1}}
  expect: {verdict: illegal, cites: [3F4]}
- id: hf4-end-war-all-in-one-bloc
  title: All in one bloc
  move: {ruleset: hf4, action: end-war, facts: {all_players_in: independence, stated_winner: independence}}
  expect: {verdict: legal, says: "Winning bloc: independence, as stated", cites: [3F4]}
- id: hf4-settle-war-a-republic
  title: A Republic
  move: {ruleset: hf4, action: settle-war, facts: {winner: independence}}
  expect: {verdict: legal, cites: [3F5, 3F5a, 3F4b], figures: {regime: space-republic, assembly_kept: true}}
- id: hf4-settle-war-the-example-of-the-dissolution
  title: The example of the dissolution
  move: {ruleset: hf4, action: settle-war, facts: {winner: loyalist, stated_assembly_kept: true}}
  expect: {verdict: illegal, cites: [3F4c], figures: {regime: space-empire}}
- id: hf4-settle-war-the-1st-player-stays
  title: The 1st Player stays
  move: {ruleset: hf4, action: settle-war, facts: {winner: loyalist, first_player_changes: true}}
  expect: {verdict: illegal, cites: [3F4c]}
- id: hf4-settle-war-the-law-goes-to-the-most
  title: The Law goes to the most
  move: {ruleset: hf4, action: settle-war, facts: {law_has_most_delegates: false}}
  expect: {verdict: illegal, cites: [3F4b]}
- id: hf4-settle-war-the-defeated-pay
  title: The defeated pay
  move: {ruleset: hf4, action: settle-war, facts: {has_extremist: false, bribes: 3, stated_bribes_forfeited: 3}}
  expect: {verdict: legal, says: "Bribes handed over: 3, as stated", cites: [3F4d], figures: {defeated: true, bribes_forfeited: 3}}
- id: hf4-end-game-space-lord
  title: Space lord
  move: {ruleset: hf4, action: end-game, facts: {won_war_this_turn: true, has_extremist: true}}
  expect: {verdict: legal, cites: [3F4g]}
- id: hf4-end-game-not-for-a-defector
  title: Not for a defector
  move: {ruleset: hf4, action: end-game, facts: {won_war_this_turn: true, has_extremist: false}}
  expect: {verdict: illegal, cites: [3F4g, 3G]}
- id: hf4-end-game-the-last-disk
  title: The last disk
  move: {ruleset: hf4, action: end-game, facts: {disks_left: 0}}
  expect: {verdict: legal, cites: [3G]}
- id: hf4-cross-pirate-truce
  title: The Age of Piracy has no truce
  move: {ruleset: hf4, action: truce, with: [age-of-piracy],
    facts: {player: white, bribes: 4}}
  expect: {verdict: illegal, cites: ["3Ad"]}
- id: hf4-cross-pirate-lord
  title: The Age of Piracy has no space lord
  move: {ruleset: hf4, action: end-game, with: [age-of-piracy],
    facts: {won_war_this_turn: true, has_extremist: true}}
  expect: {verdict: illegal, cites: ["3Ad"]}
- id: hf4-truce-honor-unpetitioned
  title: Saying that honor was not petitioned settles a truce
  move: {ruleset: hf4, action: truce, facts: {player: red, honor_petition: false, bribes: 4}}
  expect: {verdict: illegal, cites: ["3F3"]}
- id: hf4-078
  title: No space lord without an extremist
  move: {ruleset: hf4, action: end-game, facts: {won_war_this_turn: true, has_extremist: false}}
  expect: {verdict: illegal, cites: [3F4g]}
- id: hf4-r1-36
  title: A truce's bribes may be shared unevenly
  move:
    ruleset: hf4
    action: truce
    facts: {politics: war, player: red, honor_petition: true, bribes: 4, paid: 4, shares: [3, 1]}
  expect: {verdict: legal, cites: ["3F3a"]}
- id: hf4-r2-38
  title: A heroism chit makes up the price of a truce
  move:
    ruleset: hf4
    action: truce
    facts: {politics: war, player: red, delegates: [{ideology: honor, owner: you}], bribes: 3,
            heroism_chits: 1, shares: [2, 1, 1]}
  expect: {verdict: legal, cites: ["3F3a", "3B1a"]}
- id: hf4-r2-39
  title: A space lord needs an extremist
  move:
    ruleset: hf4
    action: end-game
    facts: {won_war_this_turn: yes}
  expect: {verdict: needs-facts, cites: ["3F4g"]}
- id: hf4-r3-37
  title: White buys a truce with unequal shares
  move:
    ruleset: hf4
    action: truce
    facts: {politics: war, player: white, has_extremist: true, petitions: true, bribes: 4, paid: 4, shares: [3, 1]}
  expect: {verdict: legal, cites: ["3F3a|3F3"]}
