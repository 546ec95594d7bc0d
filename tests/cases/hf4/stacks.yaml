# Model-written cases.
- id: hf4-hold-cards-hands-are-open
  title: Hands are open
  move: {ruleset: hf4, action: hold-cards, facts: {hidden: true}}
  expect: {verdict: illegal, cites: [E1b]}
- id: hf4-hold-cards-no-hand-limit-forces-a-discard
  title: No Hand limit forces a Discard
  move: {ruleset: hf4, action: hold-cards, facts: {hidden: false, forced_to_discard: true}}
  expect: {verdict: illegal, cites: [E1a, E2a]}
- id: hf4-hold-cards-a-large-hand-is-allowed
  title: A large Hand is allowed
  move: {ruleset: hf4, action: hold-cards, facts: {hidden: false}}
  expect: {verdict: legal, cites: [E1a]}
- id: hf4-create-stack-a-second-rocket
  title: A second Rocket
  move: {ruleset: hf4, action: create-stack, facts: {new_stack: rocket, rocket_in_play: true}}
  expect: {verdict: illegal, cites: [E5b, E3a, E2b]}
- id: hf4-create-stack-whether-a-rocket-is-in-play-is-asked
  title: Whether a Rocket is in play is asked
  move: {ruleset: hf4, action: create-stack, facts: {new_stack: rocket}}
  expect: {verdict: needs-facts, cites: [E5b], asks: rocket_in_play}
- id: hf4-create-stack-a-second-freighter-has-no-figure
  title: A second Freighter has no Figure
  move: {ruleset: hf4, action: create-stack, facts: {new_stack: freighter, rocket_in_play: true}}
  expect: {verdict: illegal, cites: [E2b]}
- id: hf4-create-stack-a-rocket-needs-no-thruster
  title: A Rocket needs no thruster
  move: {ruleset: hf4, action: create-stack, facts: {new_stack: rocket, rocket_in_play: false, has_thruster: false}}
  expect: {verdict: legal, cites: [E5, E5a]}
- id: hf4-create-stack-fts-count-toward-dry-mass
  title: FTs count toward Dry Mass
  move: {ruleset: hf4, action: create-stack, facts: {new_stack: rocket, rocket_in_play: false, cargo_mass: 5, cargo_tanks: 2, stated_dry_mass: 5}}
  expect: {verdict: illegal, cites: [E5c, Fa, B2b], figures: {dry_mass: 7}}
- id: hf4-create-stack-a-weightless-rocket-has-dry-mass-1
  title: A weightless Rocket has Dry Mass 1
  move: {ruleset: hf4, action: create-stack, facts: {new_stack: rocket, rocket_in_play: false, cargo_mass: 0, stated_dry_mass: 1}}
  expect: {verdict: legal, cites: [F2a]}
- id: hf4-create-stack-the-glossarys-sail-flies-dry-on-7
  title: The glossary's Sail flies dry on 7
  move: {ruleset: hf4, action: create-stack, facts: {new_stack: rocket, rocket_in_play: false, cargo_mass: 7, stated_wet_mass: 7}}
  expect: {verdict: legal, cites: [E5d], figures: {dry_mass: 7, wet_mass: 7}}
- id: hf4-create-stack-an-empty-outpost
  title: An empty Outpost
  move: {ruleset: hf4, action: create-stack, facts: {new_stack: outpost, empty: true}}
  expect: {verdict: illegal, cites: [E2e, E2]}
- id: hf4-create-stack-a-stack-is-made-where-its-cards-are
  title: A Stack is made where its cards are
  move: {ruleset: hf4, action: create-stack, facts: {new_stack: outpost, colocated: false}}
  expect: {verdict: illegal, cites: [G1d, E2c]}
- id: hf4-create-stack-a-third-outpost-during-the-turn
  title: A third Outpost during the Turn
  move: {ruleset: hf4, action: create-stack, facts: {new_stack: outpost, outposts: 2}}
  expect: {verdict: legal, cites: [E3d, E6d, E6, E6b, E6c]}
- id: hf4-create-stack-a-swap-at-any-distance
  title: A swap at any distance
  move: {ruleset: hf4, action: create-stack, facts: {new_stack: rocket, method: swap-rocket-and-outpost, colocated: false}}
  expect: {verdict: legal, cites: [G1e, E2d]}
- id: hf4-create-stack-a-parked-rocket-loses-its-fuel
  title: A parked Rocket loses its Fuel
  move: {ruleset: hf4, action: create-stack, facts: {new_stack: outpost, method: convert-whole-stack, keeps_fuel: true}}
  expect: {verdict: illegal, cites: [G1e]}
- id: hf4-create-stack-the-leo-stack-has-no-figure
  title: The LEO Stack has no Figure
  move: {ruleset: hf4, action: create-stack, facts: {new_stack: leo}}
  expect: {verdict: legal, cites: [E4, E3b]}
- id: hf4-keep-outposts-three-outposts-as-the-turn-ends
  title: Three Outposts as the Turn ends
  move: {ruleset: hf4, action: keep-outposts, facts: {outposts: 3}}
  expect: {verdict: illegal, cites: [E3d, E6d, E3]}
- id: hf4-keep-outposts-two-outposts-as-the-turn-ends
  title: Two Outposts as the Turn ends
  move: {ruleset: hf4, action: keep-outposts, facts: {outposts: 2}}
  expect: {verdict: legal, cites: [E3d, E3c]}
- id: hf4-keep-outposts-three-outposts-in-mid-turn
  title: Three Outposts in mid-Turn
  move: {ruleset: hf4, action: keep-outposts, facts: {outposts: 3, turn_ends: false}}
  expect: {verdict: legal, cites: [E3d]}
- id: hf4-keep-outposts-two-rockets-are-kept
  title: Two Rockets are kept
  move: {ruleset: hf4, action: keep-outposts, facts: {rockets: 2}}
  expect: {verdict: illegal, cites: [E5b]}
- id: hf4-keep-outposts-two-freighters-are-kept
  title: Two Freighters are kept
  move: {ruleset: hf4, action: keep-outposts, facts: {freighters: 2}}
  expect: {verdict: illegal, cites: [E3e]}
- id: hf4-keep-outposts-three-bernals-are-kept
  title: Three Bernals are kept
  move: {ruleset: hf4, action: keep-outposts, facts: {bernals: 3}}
  expect: {verdict: illegal, cites: [E3f, E3g]}
- id: hf4-decommission-a-patent-returns-to-the-hand
  title: A patent returns to the Hand
  move: {ruleset: hf4, action: decommission, without: [module-1, module-2, module-3, futures], facts: {component: thruster, cause: hazard-roll, stated_destination: bottom-of-deck}}
  expect: {verdict: illegal, cites: [E7], figures: {destination: hand}}
- id: hf4-decommission-an-ft-goes-to-the-pool
  title: An FT goes to the Pool
  move: {ruleset: hf4, action: decommission, facts: {component: ft, cause: jettison}}
  expect: {verdict: legal, cites: [E7], figures: {destination: pool}}
- id: hf4-decommission-a-lost-crew-goes-to-leo
  title: A lost Crew goes to LEO
  move: {ruleset: hf4, action: decommission, without: [module-1, module-2, module-3, futures], facts: {component: crew-or-colonist, cause: belt-roll, stated_destination: hand}}
  expect: {verdict: illegal, cites: [E7c], figures: {destination: returns-to-bank}}
- id: hf4-decommission-a-lost-colonist-goes-under-the-queue
  title: A lost Colonist goes under the queue
  move: {ruleset: hf4, action: decommission, facts: {component: crew-or-colonist, colonist: true, cause: hazard-roll}}
  expect: {verdict: legal, cites: [2C2a], figures: {destination: bottom-of-deck}}
- id: hf4-decommission-a-crew-is-not-sent-home-at-will
  title: A Crew is not sent home at will
  move: {ruleset: hf4, action: decommission, without: [module-1, module-2, module-3, futures], facts: {component: crew-or-colonist, voluntary: true}}
  expect: {verdict: illegal, cites: [E7c]}
- id: hf4-decommission-the-felonious-may-send-a-crew-home
  title: The Felonious may send a Crew home
  move: {ruleset: hf4, action: decommission, facts: {component: crew-or-colonist, privilege: felonious}}
  expect: {verdict: legal, cites: [E7c, B6a]}
- id: hf4-decommission-one-murder-in-a-turn
  title: One murder in a Turn
  move: {ruleset: hf4, action: decommission, without: [module-1, module-2, module-3, futures], facts: {component: crew-or-colonist, voluntary: true, politics: anarchy, murders: 1}}
  expect: {verdict: illegal, cites: [E7c]}
- id: hf4-decommission-settling-is-no-murder
  title: Settling is no murder
  move: {ruleset: hf4, action: decommission, facts: {component: crew-or-colonist, cause: build-colony}}
  expect: {verdict: legal, cites: [E7c]}
- id: hf4-decommission-a-heavy-radiator-ablates-in-a-crash
  title: A heavy radiator ablates in a crash
  move: {ruleset: hf4, action: decommission, facts: {component: heavy-radiator, cause: hazard-roll}}
  expect: {verdict: legal, cites: [E7d], figures: {destination: turns-to-light-side}}
- id: hf4-decommission-a-flare-takes-a-heavy-radiator-whole
  title: A flare takes a heavy radiator whole
  move: {ruleset: hf4, action: decommission, facts: {component: heavy-radiator, cause: solar-flare, stated_destination: turns-to-light-side}}
  expect: {verdict: illegal, cites: [E7d], figures: {destination: hand}}
- id: hf4-decommission-fuel-goes-with-the-last-thruster
  title: Fuel goes with the last thruster
  move: {ruleset: hf4, action: decommission, facts: {component: thruster, cause: belt-roll, last_thruster: true, fuel_to_tanks: true}}
  expect: {verdict: illegal, cites: [E7a]}
- id: hf4-decommission-fts-go-with-the-last-card
  title: FTs go with the last card
  move: {ruleset: hf4, action: decommission, facts: {component: other, cause: glitch-roll, keeps_tanks: true}}
  expect: {verdict: illegal, cites: [E7b]}
- id: hf4-decommission-the-sungrazer-burns-all
  title: The sungrazer burns all
  move: {ruleset: hf4, action: decommission, facts: {component: heavy-radiator, cause: sungrazer}}
  expect: {verdict: legal, cites: [B7h], figures: {destination: hand}}
- id: hf4-use-bank-the-bank-of-the-core-game
  title: The Bank of the core game
  move: {ruleset: hf4, action: use-bank, without: [module-1, module-2, module-3, futures], facts: {home: none, stated_place: leo}}
  expect: {verdict: legal, cites: [F1c]}
- id: hf4-use-bank-aqua-leaves-leo-for-a-home-bernal
  title: Aqua leaves LEO for a Home Bernal
  move: {ruleset: hf4, action: use-bank, facts: {home: home-bernal, stated_place: leo}}
  expect: {verdict: illegal, cites: [2B3a]}
