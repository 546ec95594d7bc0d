# Model-written cases.
- id: hf4-anchor-not-for-an-independent
  title: Not for an Independent
  move: {ruleset: hf4, action: anchor, facts: {politics: war, player: green, delegates: []}}
  expect: {verdict: illegal, cites: [3D4c]}
- id: hf4-anchor-a-loyalist-may
  title: A Loyalist may
  move: {ruleset: hf4, action: anchor, facts: {politics: war, player: yellow, delegates: []}}
  expect: {verdict: legal, cites: [3D4c], says: only Independents}
- id: hf4-anchor-an-et-home-at-hydration-4
  title: An ET Home at hydration 4
  move: {ruleset: hf4, action: anchor, facts: {politics: war, player: red, bernal: et-home-bernal, dirtside_hydration: 4}}
  expect: {verdict: legal, cites: [3F1], says: Stanford Ring}
- id: hf4-anchor-hydration-3-is-too-dry
  title: Hydration 3 is too dry
  move: {ruleset: hf4, action: anchor, facts: {politics: war, player: red, bernal: et-home-bernal, dirtside_hydration: 3}}
  expect: {verdict: illegal, cites: [3F1]}
- id: hf4-anchor-no-et-home-for-a-loyalist
  title: No ET Home for a Loyalist
  move: {ruleset: hf4, action: anchor, facts: {politics: war, player: white, bernal: et-home-bernal}}
  expect: {verdict: illegal, cites: [3F1]}
- id: hf4-anchor-no-et-home-from-a-kalpana
  title: No ET Home from a Kalpana
  move: {ruleset: hf4, action: anchor, facts: {politics: war, player: red, bernal: et-home-bernal, stanford: false}}
  expect: {verdict: illegal, cites: [3F1]}
- id: hf4-anchor-anyone-in-a-republic
  title: Anyone in a Republic
  move: {ruleset: hf4, action: anchor, facts: {politics: space-republic, bernal: et-home-bernal, dirtside_hydration: 5}}
  expect: {verdict: legal, cites: [3F5a]}
- id: hf4-anchor-nobody-in-an-empire
  title: Nobody in an Empire
  move: {ruleset: hf4, action: anchor, facts: {politics: space-empire, bernal: et-home-bernal}}
  expect: {verdict: illegal, cites: [3F5b]}
- id: hf4-anchor-no-pirate
  title: No pirate
  move: {ruleset: hf4, action: anchor, with: [age-of-piracy], facts: {bernal: et-home-bernal}}
  expect: {verdict: illegal, cites: [3Ad]}
- id: hf4-anchor-luna-in-a-republic
  title: Luna in a Republic
  move: {ruleset: hf4, action: anchor, facts: {politics: space-republic, bernal: other, at_luna: true}}
  expect: {verdict: legal, cites: [3F5a]}
- id: hf4-anchor-luna-before-the-war
  title: No Bernal anchors to Luna before a Space Republic
  move: {ruleset: hf4, action: anchor, facts: {politics: peace, bernal: other, at_luna: true}}
  expect: {verdict: illegal, cites: [2A5a, 2Ba]}
- id: hf4-anchor-white-takes-the-bribes-back
  title: White takes the bribes back
  move: {ruleset: hf4, action: anchor, facts: {politics: peace, player: white, corrupt_white_delegates: 2}}
  expect: {verdict: legal, cites: [3D6c], figures: {bribes_gained: 2}}
- id: hf4-anchor-supports-are-needed-again
  title: Supports are needed again
  move: {ruleset: hf4, action: anchor, facts: {supports: false}}
  expect: {verdict: illegal, cites: [3E9a]}
- id: hf4-keep-anchored-an-independent-without-a-petition
  title: An Independent without a petition
  move: {ruleset: hf4, action: keep-anchored, facts: {politics: war, player: gray, delegates: []}}
  expect: {verdict: illegal, cites: [3D4c, 3C3e]}
- id: hf4-keep-anchored-the-example-of-purples-permission
  title: The example of Purple's permission
  move: {ruleset: hf4, action: keep-anchored, facts: {politics: war, player: red, honor_petition: true, delegates: [{color: purple, extremist: true, permission: true}]}}
  expect: {verdict: legal, cites: [3D3a, 3D4c]}
- id: hf4-keep-anchored-a-defector-becomes-an-independent
  title: A defector becomes an Independent
  move: {ruleset: hf4, action: keep-anchored, facts: {politics: war, player: yellow, defection: earlier, delegates: []}}
  expect: {verdict: illegal, cites: [3D4c, 3B2c]}
- id: hf4-keep-anchored-the-hospital-stays
  title: The hospital stays
  move: {ruleset: hf4, action: keep-anchored, facts: {politics: war, player: red, cancer_hospital: true, delegates: []}}
  expect: {verdict: legal, cites: [3E9d]}
- id: hf4-keep-anchored-enemy-dirtsides
  title: Enemy Dirtsides
  move: {ruleset: hf4, action: keep-anchored, facts: {politics: war, bernal: other, dirtsides: all-enemy}}
  expect: {verdict: illegal, cites: [3C3e, "3E9"]}
- id: hf4-keep-anchored-damaged-dirtsides
  title: Damaged Dirtsides
  move: {ruleset: hf4, action: keep-anchored, facts: {politics: war, bernal: other, dirtsides: all-damaged}}
  expect: {verdict: illegal, cites: [3E7d]}
- id: hf4-keep-anchored-destroyed-dirtsides
  title: Destroyed Dirtsides
  move: {ruleset: hf4, action: keep-anchored, facts: {politics: war, bernal: other, dirtsides: all-destroyed}}
  expect: {verdict: illegal, cites: [3E2j]}
- id: hf4-keep-anchored-an-et-home-is-left-open
  title: An ET Home is left open
  move: {ruleset: hf4, action: keep-anchored, facts: {politics: war, player: red, bernal: et-home-bernal, delegates: []}}
  expect: {verdict: undecidable, cites: [3F1]}
- id: hf4-unanchor-the-example-of-the-dropstone
  title: The example of the dropstone
  move: {ruleset: hf4, action: unanchor, facts: {free_dirtsides: 1, dirt_refuel: true, stated_colonists_discarded: 0}}
  expect: {verdict: legal, cites: [3E9a, 3C4d], says: "still houses", figures: {dome_kept: true, genocide: false, colonists_discarded: 0}}
- id: hf4-unanchor-no-room-for-the-dome
  title: No room for the dome
  move: {ruleset: hf4, action: unanchor, facts: {free_dirtsides: 0, stated_genocide: false}}
  expect: {verdict: illegal, cites: [3E9a, 3E2m], figures: {genocide: true}}
- id: hf4-unanchor-no-room-and-no-combat
  title: No room and no combat
  move: {ruleset: hf4, action: unanchor, facts: {free_dirtsides: 0, in_combat: false, stated_genocide: true}}
  expect: {verdict: undecidable, cites: [3E9a]}
- id: hf4-unanchor-two-go-in-peace
  title: Two go in peace
  move: {ruleset: hf4, action: unanchor, facts: {politics: peace, promoted: true, stated_colonists_discarded: 1}}
  expect: {verdict: illegal, cites: [3E9a], figures: {colonists_discarded: 2}}
- id: hf4-unanchor-aqua-becomes-fts
  title: Aqua becomes FTs
  move: {ruleset: hf4, action: unanchor, facts: {aqua: 6, stated_fuel_tanks: 6}}
  expect: {verdict: legal, says: "FTs from its Aqua: 6, as stated", cites: [3E9a], figures: {fuel_tanks: 6}}
- id: hf4-unanchor-it-stays-promoted
  title: It stays promoted
  move: {ruleset: hf4, action: unanchor, facts: {promoted: true, stated_promoted: false}}
  expect: {verdict: illegal, cites: [3E9b]}
- id: hf4-unanchor-no-thrust-without-supports
  title: No thrust without supports
  move: {ruleset: hf4, action: unanchor, facts: {unsupported_thrust: true}}
  expect: {verdict: illegal, cites: [3E9a]}
- id: hf4-016
  title: A corrupt delegate in authority
  move: {ruleset: hf4, action: keep-anchored, facts: {politics: war, player: red, bernal: home-bernal, delegates: [{ideology: authority, color: red, corrupt: true}]}}
  expect: {verdict: legal, cites: [3D4c, 3D3d]}
- id: hf4-021
  title: The bloc is asked
  move: {ruleset: hf4, action: anchor, facts: {politics: war, bernal: home-bernal, petitions: false, delegates: [{ideology: authority, color: purple, extremist: true, permission: false}]}}
  expect: {verdict: needs-facts, cites: [3D4c]}
- id: hf4-024
  title: An ET Home at 4
  move: {ruleset: hf4, action: anchor, facts: {politics: war, player: gray, bernal: et-home-bernal, dirtside_hydration: 4, delegates: [{ideology: authority, color: gray, corrupt: true}]}}
  expect: {verdict: legal, cites: [3F1]}
- id: hf4-025
  title: No ET Home at 3
  move: {ruleset: hf4, action: anchor, facts: {politics: war, player: gray, bernal: et-home-bernal, dirtside_hydration: 3, delegates: [{ideology: authority, color: gray, corrupt: true}]}}
  expect: {verdict: illegal, cites: [3F1]}
- id: hf4-r1-19
  title: A Loyalist anchors at home with no petition
  move:
    ruleset: hf4
    action: anchor
    facts: {politics: war, player: yellow, bloc: loyalist, bernal: home-bernal, delegates: [],
      petitions: false}
  expect: {verdict: legal, cites: ["3D4c"]}
- id: hf4-r1-37
  title: An ET Home Bernal turns on dirtside hydration
  move:
    ruleset: hf4
    action: anchor
    facts: {politics: war, player: red, bloc: independence, bernal: et-home-bernal, stanford: true}
  expect: {verdict: needs-facts, cites: ["3F1"], asks: dirtside_hydration}
- id: hf4-r3-16
  title: An Independent needs a petition to anchor at home
  move:
    ruleset: hf4
    action: anchor
    facts: {politics: war, player: green, bloc: independence, petitions: false, bernal: home-bernal}
  expect: {verdict: illegal, cites: ["3D4c"]}
- id: hf4-r3-36
  title: An ET Home Bernal waits on its hydration
  move:
    ruleset: hf4
    action: anchor
    facts: {politics: war, player: gray, bloc: independence, bernal: et-home-bernal, stanford: true}
  expect: {verdict: needs-facts, cites: ["3F1"]}
- id: hf4-boost-no-second-bernal-reaches-an-et-home-in-the-empire
  title: No second Bernal reaches an ET Home in the Empire
  move: {ruleset: hf4, action: boost, facts: {politics: space-empire, destination: et-home-bernal, second_bernal: true}}
  expect: {verdict: illegal, cites: [3F5b]}
- id: hf4-free-market-no-et-home-market-in-the-empire
  title: No ET Home market in the Empire
  move: {ruleset: hf4, action: free-market, facts: {politics: space-empire, side: black, et_home: true}}
  expect: {verdict: illegal, cites: [3F5b]}
- id: hf4-keep-anchored-no-et-home-stays-in-the-empire
  title: No ET Home stays in the Empire
  move: {ruleset: hf4, action: keep-anchored, facts: {politics: space-empire, bernal: et-home-bernal}}
  expect: {verdict: illegal, cites: [3F5b]}
- id: hf4-keep-anchored-no-et-home-before-the-war
  title: No ET Home before the War
  move: {ruleset: hf4, action: keep-anchored, facts: {politics: peace, bernal: et-home-bernal, player: red}}
  expect: {verdict: illegal, cites: [3F1]}
- id: hf4-anchor-only-white-collects-those-bribes
  title: Only White collects those bribes
  move: {ruleset: hf4, action: anchor, facts: {politics: peace, corrupt_white_delegates: 1, player: red, stated_bribes_gained: 1}}
  expect: {verdict: illegal, cites: [3D6c]}
- id: hf4-radiation-roll-no-et-home-cycler-in-the-empire
  title: No ET Home Cycler in the Empire
  move: {ruleset: hf4, action: radiation-roll, facts: {cycler_nearby: true, politics: space-empire}}
  expect: {verdict: illegal, cites: [3F5b]}
- id: hf4-dirt-refuel-a-damaged-dirtside-sends-up-no-dirt
  title: A damaged Dirtside sends up no dirt
  move: {ruleset: hf4, action: dirt-refuel, facts: {dug_by: dirtside, dirt_thruster: true, damaged: true}}
  expect: {verdict: illegal, cites: [3E7d]}
- id: hf4-refuel-an-opponents-dirtside-refuels-only-by-consent
  title: An opponent's Dirtside refuels only by consent
  move: {ruleset: hf4, action: refuel, without: [module-1, module-3, futures], facts: {method: bernal, site: {factory: opponent}, permission: false}}
  expect: {verdict: illegal, cites: [I5b]}
- id: hf4-transfer-cargo-cargo-rises-from-a-dirtside-only-in-a-later-version
  title: Cargo rises from a Dirtside only in a later version
  move: {ruleset: hf4, action: transfer-cargo, without: [module-1, module-3, futures], facts: {up_to_bernal: true}}
  expect: {verdict: illegal, cites: [G1], later: legal}
- id: hf4-build-bernal-the-example-of-the-second-bernal-at-l5
  title: The example of the second Bernal at L5
  move: {ruleset: hf4, action: build-bernal, without: [module-1, module-3, futures], facts: {home: home-bernal, aqua: 10, paid: 10}}
  expect: {verdict: legal, cites: [2B1c]}
