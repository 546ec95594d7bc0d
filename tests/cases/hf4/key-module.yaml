- id: hf4-002
  title: An ally's delegate without consent
  move: {ruleset: hf4, action: boost, facts: {politics: war, player: red, delegates: [{ideology: unity, color: yellow, extremist: true, permission: false}, {ideology: unity, color: green, permission: false}]}}
  expect: {verdict: illegal, cites: [3D3c, 3D4b]}
- id: hf4-003
  title: An ally's consent is asked
  move: {ruleset: hf4, action: boost, facts: {politics: war, player: white, delegates: [{ideology: unity, color: yellow, extremist: true}, {ideology: unity, color: yellow}]}}
  expect: {verdict: needs-facts, cites: [3D3c]}
- id: hf4-004
  title: The Lofstrom Loop needs no petition
  move: {ruleset: hf4, action: boost, facts: {politics: war, player: white, launcher: you, petitions: false, delegates: [{ideology: unity, color: yellow, extremist: true, permission: false}]}}
  expect: {verdict: legal, cites: [3D4b]}
- id: hf4-005
  title: The price of a boost is a core rule
  move: {ruleset: hf4, action: boost, facts: {politics: war, player: yellow, has_extremist: true, paid: 3}}
  expect: {verdict: undecidable, cites: [3D4b]}
- id: hf4-007
  title: One Aqua for a White-Side card
  move: {ruleset: hf4, action: free-market, facts: {politics: war, player: yellow, side: white, cards_sold: 1, stated_price: 3, delegates: [{ideology: freedom, color: red, extremist: true, permission: false}]}}
  expect: {verdict: illegal, cites: [3D4a], figures: {price: 1}}
  figure_names: {aqua: price}
- id: hf4-009
  title: Ceres is unrestricted
  move: {ruleset: hf4, action: promote, facts: {politics: war, player: white, zone: ceres, petitions: false, delegates: [{ideology: individuality, color: gray, extremist: true, permission: false}]}}
  expect: {verdict: legal, cites: [3D4e]}
- id: hf4-010
  title: Golden Apples frees FINAO
  move: {ruleset: hf4, action: pay-finao, facts: {politics: war, player: yellow, golden_apples: true, stated_payee: golden-apples-player, petitions: false, delegates: [{ideology: individuality, color: gray, extremist: true, permission: false}]}}
  expect: {verdict: legal, cites: [3F2f]}
- id: hf4-012
  title: Your own delegate in honor
  move: {ruleset: hf4, action: trade, facts: {politics: war, player: yellow, opponent: green, delegates: [{ideology: honor, color: yellow}, {ideology: honor, color: white, extremist: true, permission: false}]}}
  expect: {verdict: legal, cites: [3D3b, 3D5c]}
- id: hf4-013
  title: Unity does not open LEO
  move: {ruleset: hf4, action: fly, facts: {politics: war, player: green, space: leo, delegates: [{ideology: authority, color: purple, extremist: true, permission: false}, {ideology: unity, color: green, corrupt: true}]}}
  expect: {verdict: illegal, cites: [3D5b]}
- id: hf4-014
  title: Room but no petition
  move: {ruleset: hf4, action: exomigrate, facts: {politics: war, player: white, colonists_in_play: 2, anchored_bernals: 1, promoted_anchored: 1, unanchored_bernals: 1, petitions: false, delegates: [{ideology: freedom, color: red, extremist: true, permission: false}]}}
  expect: {verdict: illegal, cites: [3D5a], figures: {colonist_limit: 3}}
- id: hf4-015
  title: Corruption outlasts Anarchy
  move: {ruleset: hf4, action: lobby, facts: {politics: peace, corrupt: true, aqua: 5, paid: 1}}
  expect: {verdict: illegal, cites: [3A3f]}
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
- id: hf4-022
  title: An elevator at Mars
  move: {ruleset: hf4, action: build-elevator, facts: {builder: lofstrom-loop, lander_burns: 1, politics: war, player: red, zone: mars, petitions: false, delegates: [{ideology: authority, color: purple, extremist: true, permission: false}]}}
  expect: {verdict: illegal, cites: [3F1g]}
- id: hf4-023
  title: The epic hazard roll is in Module 1
  move: {ruleset: hf4, action: build-elevator, facts: {builder: lofstrom-loop, lander_burns: 1, politics: space-republic, player: red, zone: jupiter, roll: 2}}
  expect: {verdict: undecidable, cites: [3F1g]}
- id: hf4-027
  title: Three Aqua are too few
  move: {ruleset: hf4, action: suborn, facts: {politics: war, player: red, bribes: 2, aqua: 3, color: yellow}}
  expect: {verdict: illegal, cites: [3D2b], figures: {bribe_cost: 1, cost: 4}}
  figure_names: {bribes: bribe_cost, aqua: cost}
- id: hf4-028
  title: A heroism chit for your own
  move: {ruleset: hf4, action: suborn, facts: {politics: anarchy, player: green, bribes: 0, heroism_chits: 1, aqua: 1, own: true, paid: 0}}
  expect: {verdict: legal, cites: [3D2b, 3B1a], figures: {bribe_cost: 1, cost: 0}}
  figure_names: {bribes: bribe_cost, aqua: cost}
- id: hf4-029
  title: Only one in a Turn
  move: {ruleset: hf4, action: suborn, facts: {politics: war, player: gray, bribes: 2, aqua: 6, own: true, suborned_this_turn: 1}}
  expect: {verdict: illegal, cites: [3D2b]}
- id: hf4-030
  title: White without Module 2
  move: {ruleset: hf4, action: suborn, without: [module-2], facts: {politics: war, player: red, bribes: 2, aqua: 6, color: white, white_has_home: false}}
  expect: {verdict: illegal, cites: [3D6c]}
- id: hf4-031
  title: White without a Bernal
  move: {ruleset: hf4, action: suborn, facts: {politics: war, player: red, bribes: 2, aqua: 6, color: white, white_has_home: false}}
  expect: {verdict: legal, cites: [3D6c, 3D2b], figures: {bribe_cost: 1, cost: 4}}
  figure_names: {bribes: bribe_cost, aqua: cost}
- id: hf4-032
  title: White's Bernal is asked
  move: {ruleset: hf4, action: suborn, facts: {politics: war, player: red, bribes: 2, aqua: 6, color: white, white_has_home: null}}
  expect: {verdict: needs-facts, cites: [3D6c]}
- id: hf4-033
  title: A passed Hazard Roll
  move: {ruleset: hf4, action: sabotage, facts: {politics: war, player: gray, opponent: yellow, kind: hazard, bribes: 1, bribe_paid: true}}
  expect: {verdict: legal, cites: [3D1b], figures: {bribe_cost: 1}}
  figure_names: {bribes: bribe_cost}
- id: hf4-035
  title: A Factory is owed
  move: {ruleset: hf4, action: defect, facts: {politics: war, has_extremist: true, uncolonized_factories: 1, stated_factories_forfeited: 0}}
  expect: {verdict: illegal, cites: [3B3c], figures: {factories_forfeited: 1}}
- id: hf4-036
  title: A sneak attack
  move: {ruleset: hf4, action: declare-combat, facts: {politics: war, player: green, opponent: gray, defection: this-turn, bribes: 1, bribe_paid: true, raygun: false, sneak_attack: true, stated_first: attacker}}
  expect: {verdict: legal, cites: [3B3c], figures: {bribe_cost: 1}}
  figure_names: {bribes: bribe_cost}
- id: hf4-038
  title: None after a surrender
  move: {ruleset: hf4, action: declare-combat, facts: {politics: war, player: green, opponent: gray, defection: forced, bribes: 1, bribe_paid: true, raygun: false, sneak_attack: true, stated_first: attacker}}
  expect: {verdict: illegal, cites: [3B3c]}
- id: hf4-063
  title: Piracy across the blocs is free
  move: {ruleset: hf4, action: declare-combat, with: [piracy], facts: {politics: peace, player: green, opponent: yellow, bribe_paid: false}}
  expect: {verdict: legal, cites: [3Ac], figures: {bribe_cost: 0}}
  figure_names: {bribes: bribe_cost}
- id: hf4-039
  title: Nine beats eight
  move: {ruleset: hf4, action: war-outbreak, facts: {politics: peace, cause: industrialize, seniority_disks: 3, stock_price: 8, stated_outbreak: true, roll: 6}}
  expect: {verdict: legal, cites: [3C1], figures: {total: 9}}
- id: hf4-040
  title: Eight does not
  move: {ruleset: hf4, action: war-outbreak, facts: {politics: peace, cause: industrialize, seniority_disks: 3, stock_price: 8, stated_outbreak: true, roll: 5}}
  expect: {verdict: illegal, cites: [3C1], figures: {total: 8}}
- id: hf4-043
  title: A boulder with a water thruster
  move: {ruleset: hf4, action: dislodge, facts: {politics: war, player: gray, origin: synodic-comet, site: {hydration: 3}, thruster_grade: water, base_thrust: 3}}
  expect: {verdict: illegal, cites: [3D7c]}
- id: hf4-049
  title: No jammers in defense
  move: {ruleset: hf4, action: combat-order, without: [module-2], facts: {politics: war, player: red, opponent: yellow, role: defender, raygun: true, jammers: true, stated_first: defender}}
  expect: {verdict: illegal, cites: [3D6a]}
- id: hf4-046
  title: A dropstone at L2
  move: {ruleset: hf4, action: fire, facts: {politics: war, player: red, opponent: yellow, weapon: dropstone, target: anchored-bernal, bribes: 1, bribe_paid: true, roll: 5, stated_fire_value: 5}}
  expect: {verdict: legal, cites: [3E6b, 3E6a, 3E6c], figures: {bribe_cost: 1, fire_value: 5}}
  figure_names: {bribes: bribe_cost, fv: fire_value}
- id: hf4-050
  title: Gray goo takes the Bernal
  move: {ruleset: hf4, action: fire, facts: {politics: war, player: gray, relation: enemy, weapon: raygun, gray_goo: true, isru: 2, range: adjacent, target: anchored-bernal, bribe_paid: true, roll: 15, rad_hardness: 6, stated_card_lost: true, stated_genocide: true}}
  expect: {verdict: legal, cites: [3E2f, 3D6e], figures: {fire_value: 13}}
  figure_names: {fv: fire_value}
- id: hf4-051
  title: An equal zap does nothing
  move: {ruleset: hf4, action: fire, facts: {politics: war, player: gray, relation: enemy, weapon: raygun, gray_goo: true, isru: 2, range: adjacent, target: anchored-bernal, bribe_paid: true, roll: 8, rad_hardness: 6, stated_card_lost: true, stated_genocide: true}}
  expect: {verdict: illegal, cites: [3E2f], figures: {fire_value: 6}}
  figure_names: {fv: fire_value}
- id: hf4-052
  title: A landing Rocket is overloaded
  move: {ruleset: hf4, action: fire, facts: {politics: war, relation: enemy, role: defender, weapon: factory-gun, target: site, manned: false, landing: true, roll: 5, stated_column: G, stated_effects: [overload], stated_glitch_rolls: 3}}
  expect: {verdict: legal, cites: [3E2l, 3E2d, 3E3b], figures: {fire_value: 3, glitch_rolls: 3}}
  figure_names: {fv: fire_value}
- id: hf4-053
  title: Collateral takes both cards
  move: {ruleset: hf4, action: fire, facts: {politics: war, relation: enemy, role: defender, weapon: factory-gun, target: site, manned: true, roll: 2, glitch_dice: [4], rad_hardness: 4, stated_card_lost: true}}
  expect: {verdict: legal, cites: [3E3b, 3E2i], figures: {fire_value: 6}}
  figure_names: {fv: fire_value}
- id: hf4-059
  title: The amat bomb's row is cut
  move: {ruleset: hf4, action: fire, without: [module-2], facts: {politics: war, player: purple, relation: enemy, weapon: amat-bomb, component: crew, range: adjacent, target: site, manned: false, paid: 1, roll: 6, stated_effects: [destroy]}}
  expect: {verdict: undecidable, cites: ["3E2"], figures: {fire_value: 6}}
  figure_names: {fv: fire_value}
- id: hf4-066
  title: Anarchy in War
  move: {ruleset: hf4, action: hold-fire, facts: {politics: anarchy-in-war, player: green, opponent: yellow, range: colocated, weapon: gun, target: space}}
  expect: {verdict: legal, cites: [3C3]}
- id: hf4-069
  title: The bare chit first
  move: {ruleset: hf4, action: flip-propaganda, facts: {politics: war, cause: attack, harm: damage, ideology: unity, extremist: true, bare_enemy_chits: 1}}
  expect: {verdict: illegal, cites: [3D9a]}
- id: hf4-071
  title: The thruster is asked
  move: {ruleset: hf4, action: claim-victory, facts: {politics: war, harm: decommission, takes_prisoners: true}}
  expect: {verdict: needs-facts, cites: [3D9c]}
- id: hf4-072
  title: The Colonist's bloc is asked
  move: {ruleset: hf4, action: keep-colonist, facts: {politics: war, player: red, petitions: false, delegates: [{ideology: honor, color: white, extremist: true, permission: false}]}}
  expect: {verdict: needs-facts, cites: [3D5d]}
- id: hf4-073
  title: No Felony against an ally
  move: {ruleset: hf4, action: prospect, facts: {politics: war, player: gray, opponent: green, permission: false}}
  expect: {verdict: illegal, cites: [3A3a]}
- id: hf4-074
  title: An ally must buy
  move: {ruleset: hf4, action: sell-at-bernal, facts: {politics: peace, player: red, relation: ally, individuality: true, matching_dirtside: false, stock_price: 8, refused: true, stated_price: 8}}
  expect: {verdict: legal, cites: [3B4b, 3B4d], figures: {price: 8}}
  figure_names: {aqua: price}
- id: hf4-075
  title: A repair without a refinery
  move: {ruleset: hf4, action: industrialize, facts: {repair: true, robonaut: true, operational: true}}
  expect: {verdict: legal, cites: [3E7h]}
- id: hf4-078
  title: No space lord without an extremist
  move: {ruleset: hf4, action: end-game, facts: {won_war_this_turn: true, has_extremist: false}}
  expect: {verdict: illegal, cites: [3F4g]}
- id: hf4-079
  title: A truce
  move: {ruleset: hf4, action: score, facts: {result: truce, bribes: 3, factories: [{stock_price: 5}, {stock_price: 5}], stated_bribe_vp: 6, stated_stock_vp: 4}}
  expect: {verdict: legal, cites: [3G1], figures: {bribe_vp: 6, stock_vp: 4}}
  figure_names: {stock_price_vp: stock_vp}
- id: hf4-080
  title: Bribes under the Loyalists
  move: {ruleset: hf4, action: score, facts: {result: loyalist, bribes: 3, stated_bribe_vp: 3}}
  expect: {verdict: illegal, cites: [3G1], figures: {bribe_vp: 0}}
