# Model-written moves at the edges of rules, and the permissions that a ruling must name.

- id: hf3-corner-bernal-green
  title: Green's promoted Bernal has its own privilege
  move: {ruleset: hf3, action: use-privilege, facts: {privilege: bernal-privilege, bernal_promoted: true, player: green}}
  expect: {verdict: legal, cites: [Q2.9.2]}

- id: hf3-corner-bernal-orange
  title: Orange's promoted Bernal has its own privilege
  move: {ruleset: hf3, action: use-privilege, facts: {privilege: bernal-privilege, bernal_promoted: true, player: orange}}
  expect: {verdict: legal, cites: [Q2.9.3]}

- id: hf3-corner-bernal-purple
  title: Purple's promoted Bernal has its own privilege
  move: {ruleset: hf3, action: use-privilege, facts: {privilege: bernal-privilege, bernal_promoted: true, player: purple}}
  expect: {verdict: legal, cites: [Q2.9.4]}

- id: hf3-corner-bernal-red
  title: Red's promoted Bernal has its own privilege
  move: {ruleset: hf3, action: use-privilege, facts: {privilege: bernal-privilege, bernal_promoted: true, player: red}}
  expect: {verdict: legal, cites: [Q2.9.5]}

- id: hf3-corner-bernal-white
  title: White's promoted Bernal has its own privilege
  move: {ruleset: hf3, action: use-privilege, facts: {privilege: bernal-privilege, bernal_promoted: true, player: white}}
  expect: {verdict: legal, cites: [Q2.9.6]}

- id: hf3-corner-dump-on-lander
  title: Fuel, unlike cargo, may be dumped on a Lander Burn
  move: {ruleset: hf3, action: jettison, facts: {what: fuel, on_lander_burn: true, fuel_steps: 1, fuel_aboard: 3}}
  expect: {verdict: legal, cites: [G2.1], figures: {fuel_left: 2}}

- id: hf3-corner-ocean-odds
  title: An Ocean Search on size 6 succeeds 15 times in 36
  move: {ruleset: hf3, action: search-site, facts: {search_for: ocean, site: {claim: you, size: 6}, buggy_present: true}}
  expect: {verdict: legal, cites: [M1.5.1~2], figures: {odds: 5/12}}

- id: hf3-corner-lunar-flyby
  title: The Moon gives one free burn
  move: {ruleset: hf3, action: fly, facts: {net_thrust: 1, route: [lunar-flyby]}}
  expect: {verdict: legal, cites: [H6.3.4], figures: {free_burns: 1}, says: A moon-shaped flyby}

- id: hf3-corner-sail-as-cargo
  title: A carried sail is lost to an aerobrake
  move: {ruleset: hf3, action: fly, facts: {net_thrust: 1, sail: as-cargo, route: [aerobrake]}}
  expect: {verdict: legal, cites: [Q2.3.3, H5.3.1], says: A parachute is a crash hazard}

- id: hf3-corner-missile-spent
  title: A fired missile is given up
  move: {ruleset: hf3, action: fire, facts: {weapon: missile, missile_kept: false}}
  expect: {verdict: legal, cites: [J4.2]}

- id: hf3-corner-cudos-by-crew
  title: The Crew finds CUDOS with no Colonists in the game
  move: {ruleset: hf3, action: claim-glory, without: [colonist], facts: {glory: search-for-cudos, site: {science: tno-science}, explorer: crew, returned_to: leo}}
  expect: {verdict: legal, cites: [M1.4]}

- id: hf3-corner-ocean-by-crew
  title: The Crew brings an ocean's news home with no Colonists in the game
  move: {ruleset: hf3, action: claim-glory, without: [colonist], facts: {glory: submersible-prospectors, explorer: crew, returned_to: leo}}
  expect: {verdict: legal, cites: [M1.6]}

- id: hf3-corner-printing-no-swaps
  title: 3D Printing pays for ET Production with no Freighters in the game
  move: {ruleset: hf3, action: venture-income, without: [freighter], facts: {ventures: [space-3d-printing], et_productions: 1, digital_swaps: 0}}
  expect: {verdict: legal, cites: [M2.2], figures: {income: 1}}

- id: hf3-corner-six-can-hit
  title: One die can still beat rad-hardness 5
  move: {ruleset: hf3, action: fire, facts: {weapon: raygun, rad_hardness: 5, stated_hit: true}}
  expect: {verdict: needs-facts, asks: roll, cites: [J3.1], figures: {roll_needed: 6}}

- id: hf3-corner-one-discard
  title: One discard brings a hand of four under the limit
  move: {ruleset: hf3, action: research, facts: {hand_size: 4, discards: 1}}
  expect: {verdict: legal, cites: [G10]}

- id: hf3-corner-full-load
  title: A cargo of 23 fits an otherwise empty Rocket
  move: {ruleset: hf3, action: transfer-cargo, facts: {to_stack: rocket, cargo_mass: 23}}
  expect: {verdict: legal, cites: [G1.1]}

- id: hf3-corner-buggy-ties
  title: A buggy whose ground speed only ties does not attack
  move: {ruleset: hf3, action: fire, facts: {weapon: buggy, on_site: true, buggy_isru: [2], net_thrust: 0, opponent_thrust: 2, target: card}}
  expect: {verdict: illegal, cites: [J5.1.3]}

- id: hf3-corner-takings-just-pay
  title: Income earlier in the turn just pays for the extra operations
  move: {ruleset: hf3, action: take-turn, facts: {colonists: 2, wt: 1, steps: [income, {do: other-operation, by: colonist, specialty: science}, {do: other-operation, by: colonist, specialty: science}]}}
  expect: {verdict: legal, cites: [I1.5], figures: {cost: 3}}
