# Model-written cases in which a rule of one chapter, a variant or a Future bears on another's move.
- id: hf4-cross-petition-said
  title: A petition already made needs no list of delegates
  move: {ruleset: hf4, action: boost,
    facts: {politics: war, petitioned_in: [unity]}}
  expect: {verdict: legal, cites: ["3D3"]}
- id: hf4-cross-petition-elsewhere
  title: A petition in another Ideology is no help
  move: {ruleset: hf4, action: boost,
    facts: {politics: war, petitioned_in: [honor], delegates: [], player: red}}
  expect: {verdict: illegal, cites: ["3D4b"]}
- id: hf4-cross-honor-said
  title: A petition in honor allows a trade between enemies
  move: {ruleset: hf4, action: trade,
    facts: {politics: war, player: red, opponent: yellow, honor_petition: true}}
  expect: {verdict: legal, cites: ["3D5c"]}
- id: hf4-cross-white-unasked
  title: White's extremist allows a deal with no petition
  move: {ruleset: hf4, action: trade,
    facts: {politics: war, player: white, opponent: red, petitions: false}}
  expect: {verdict: legal, cites: ["3D5c"]}
- id: hf4-cross-gray-unasked
  title: Gray's extremist allows FINAO with no petition
  move: {ruleset: hf4, action: pay-finao,
    facts: {politics: war, player: gray, petitions: false}}
  expect: {verdict: legal, cites: ["3D3"]}
- id: hf4-cross-gray-variant
  title: Without extremists Gray must petition for FINAO
  move: {ruleset: hf4, action: pay-finao, with: [modified-future-wars],
    facts: {politics: war, player: gray, petitions: false}}
  expect: {verdict: illegal, cites: ["3D5e"]}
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
- id: hf4-cross-empire-elevator
  title: A Space Empire has no ET Home to build from
  move: {ruleset: hf4, action: build-elevator,
    facts: {politics: space-empire, builder: lofstrom-loop, zone: jupiter}}
  expect: {verdict: illegal, cites: ["3F5b"]}
- id: hf4-cross-republic-flip
  title: A Space Republic has no propaganda to flip
  move: {ruleset: hf4, action: flip-propaganda,
    facts: {politics: space-republic, cause: diplomacy, extremist: false}}
  expect: {verdict: illegal, cites: ["3F5a"]}
- id: hf4-cross-variant-defect
  title: Nobody defects without extremists
  move: {ruleset: hf4, action: defect, with: [modified-future-wars],
    facts: {uncolonized_factories: 0}}
  expect: {verdict: illegal, cites: ["3Ae"]}
- id: hf4-cross-variant-victory
  title: No attack is victorious in a game without combat
  move: {ruleset: hf4, action: claim-victory, with: [modified-future-wars],
    facts: {harm: damage}}
  expect: {verdict: illegal, cites: ["3D9"]}
- id: hf4-cross-defector-seat
  title: A defector's own Ideology has changed sides too
  move: {ruleset: hf4, action: keep-delegate,
    facts: {politics: war, player: red, defection: earlier, ideology: freedom}}
  expect: {verdict: legal, cites: ["3D2a"]}
- id: hf4-cross-defector-old-seat
  title: A defector's old bloc is now the enemy's
  move: {ruleset: hf4, action: keep-delegate,
    facts: {politics: war, player: red, defection: earlier, ideology: equality}}
  expect: {verdict: illegal, cites: ["3D2a"]}
- id: hf4-cross-soft-gun
  title: A fire value does not make a soft card a gun
  move: {ruleset: hf4, action: fire,
    facts: {weapon: gun, gun_rad_hardness: 7, fire_value: 2, target: space}}
  expect: {verdict: illegal, cites: ["3E3b"]}
- id: hf4-cross-dark-mirror
  title: A fire value does not power a mirror
  move: {ruleset: hf4, action: fire,
    facts: {player: red, weapon: fighting-mirror, powersat: false, fire_value: 2, target: space}}
  expect: {verdict: illegal, cites: ["3E3c"]}
- id: hf4-cross-hold-mirror
  title: A mirror with no Powersat need not fire
  move: {ruleset: hf4, action: hold-fire,
    facts: {politics: war, range: colocated, player: red, weapon: fighting-mirror, powersat: false}}
  expect: {verdict: legal, cites: ["3D8g"]}
- id: hf4-cross-hold-green-mirror
  title: Green's mirror must fire even with no Powersat
  move: {ruleset: hf4, action: hold-fire,
    facts: {politics: war, range: colocated, player: green, weapon: fighting-mirror, powersat: false}}
  expect: {verdict: illegal, cites: ["3D8g"]}
- id: hf4-cross-hold-soft
  title: A card of rad-hardness 7 has no gun to fire
  move: {ruleset: hf4, action: hold-fire,
    facts: {politics: war, range: colocated, weapon: gun, gun_rad_hardness: 7}}
  expect: {verdict: legal, cites: ["3D8g"]}
- id: hf4-cross-hold-eclipsed
  title: A raygun in a Dyson Bubble's shade need not fire
  move: {ruleset: hf4, action: hold-fire,
    facts: {politics: war, range: colocated, weapon: raygun, solar_powered: true, dyson_bubble: true}}
  expect: {verdict: legal, cites: ["3D8g"]}
- id: hf4-cross-purple-dive
  title: The book is split on Purple's manned dive-bomb
  move: {ruleset: hf4, action: launch-kamikaze,
    facts: {politics: war, player: purple, humans_aboard: true, dive_bomb: true}}
  expect: {verdict: undecidable, cites: ["3A3e"]}
- id: hf4-cross-purple-dive-shot
  title: The same doubt hangs over its attack
  move: {ruleset: hf4, action: fire,
    facts: {player: purple, weapon: kamikaze, target: site, humans_aboard: true, dive_bomb: true,
      bribe_paid: true}}
  expect: {verdict: undecidable, cites: ["3A3e"]}
- id: hf4-cross-free-comet
  title: After Footfall a comet strikes for no bribe
  move: {ruleset: hf4, action: move-dropstone,
    facts: {player: red, origin: synodic-comet, zone: mars, comet: true, bribe_paid: false}}
  expect: {verdict: legal, cites: ["3F2g"]}
- id: hf4-cross-black-hole-moonlet
  title: A Mini-Black Hole moonlet strikes in its 2nd Turn
  move: {ruleset: hf4, action: move-dropstone,
    facts: {origin: other-site, moonlet: true, origin_zone: neptune, zone: neptune, turn: 2}}
  expect: {verdict: legal, cites: ["3D7e"]}
- id: hf4-cross-black-hole-stray
  title: It strikes only in its planet's Zone
  move: {ruleset: hf4, action: move-dropstone,
    facts: {origin: other-site, moonlet: true, origin_zone: neptune, zone: uranus}}
  expect: {verdict: illegal, cites: ["3D7e"]}
- id: hf4-cross-invited-in-peace
  title: The other bloc's invitation in peace is a core matter
  move: {ruleset: hf4, action: claim-jump,
    facts: {politics: peace, relation: enemy, mobile_factory: true, permission: true}}
  expect: {verdict: undecidable, cites: ["3E8a"]}
- id: hf4-cross-prisoners-glory
  title: Prisoners give up the glory that they carry
  move: {ruleset: hf4, action: handle-prisoners,
    facts: {treatment: hold, glory_left: true}}
  expect: {verdict: illegal, cites: ["3D9d"]}
- id: hf4-cross-execution
  title: Prisoners may be executed in War
  move: {ruleset: hf4, action: handle-prisoners,
    facts: {treatment: execute}}
  expect: {verdict: legal, cites: ["3A3a"]}
- id: hf4-cross-no-diplomats
  title: A dissolved assembly scores nothing for the SSO Diplomatic
  move: {ruleset: hf4, action: score,
    facts: {result: loyalist, sso_delegates: 2, stated_bernal_vp: 2}}
  expect: {verdict: illegal, cites: ["3G1"]}
- id: hf4-trade-honor-unpetitioned
  title: Saying that honor was not petitioned settles a deal
  move: {ruleset: hf4, action: trade, facts: {politics: war, relation: enemy, honor_petition: false}}
  expect: {verdict: illegal, cites: ["3D5c"]}
- id: hf4-trade-white-needs-no-petition
  title: White's extremist deals without a petition
  move: {ruleset: hf4, action: trade, facts: {politics: war, player: white, relation: enemy, honor_petition: false}}
  expect: {verdict: legal, cites: ["3D5c"]}
- id: hf4-truce-honor-unpetitioned
  title: Saying that honor was not petitioned settles a truce
  move: {ruleset: hf4, action: truce, facts: {player: red, honor_petition: false, bribes: 4}}
  expect: {verdict: illegal, cites: ["3F3"]}
- id: hf4-sell-at-bernal-wartime-needs-no-law
  title: A wartime sale does not turn on the Law
  move: {ruleset: hf4, action: sell-at-bernal, facts: {matching_dirtside: false, politics: war, relation: ally, individuality: false}}
  expect: {verdict: legal, cites: ["3B4"]}
- id: hf4-fire-frostline-wet-enough
  title: Hydration 3 is enough for a frostline target
  move: {ruleset: hf4, action: fire, facts: {weapon: dropstone, frostline: true, bribe_paid: true, target: site, site.hydration: 3, zone: jupiter}}
  expect: {verdict: legal, cites: ["3D7g"]}
- id: hf4-fire-frostline-asks-hydration
  title: A frostline shot at a Site turns on its Hydration
  move: {ruleset: hf4, action: fire, facts: {weapon: dropstone, frostline: true, bribe_paid: true, target: site}}
  expect: {verdict: needs-facts, cites: ["3D7g"], asks: site.hydration}
- id: hf4-fire-frostline-wrong-zone
  title: A frostline shot misses the Mars Zone
  move: {ruleset: hf4, action: fire, facts: {weapon: dropstone, frostline: true, bribe_paid: true, target: anchored-bernal, zone: mars}}
  expect: {verdict: illegal, cites: ["3D7g"]}
- id: hf4-fire-colony-is-manned
  title: A Colony makes its Site manned
  move: {ruleset: hf4, action: fire, facts: {weapon: gun, gun_rad_hardness: 8, target: site, colony_on_factory: true, roll: 5, stated_effects: [damage]}}
  expect: {verdict: illegal, cites: ["3E2"], figures: {column: F}}
- id: hf4-fire-beehive-not-in-space
  title: Beehive Ark shields nothing in space
  move: {ruleset: hf4, action: fire, facts: {weapon: raygun, target: space, beehive_ark: true}}
  expect: {verdict: legal, cites: ["3E1d"]}
- id: hf4-fire-marines-locked
  title: No Home Bernal, no marines
  move: {ruleset: hf4, action: fire, facts: {player: white, weapon: marines, target: site, home: none}}
  expect: {verdict: illegal, cites: ["3A3h"]}
- id: hf4-fire-germs-locked
  title: No Home Bernal, no germs
  move: {ruleset: hf4, action: fire, facts: {player: yellow, weapon: kamikaze, biological: true, target: site, home: none}}
  expect: {verdict: illegal, cites: ["3A3h"]}
- id: hf4-fire-goo-locked
  title: No Home Bernal, no goo
  move: {ruleset: hf4, action: fire, facts: {player: gray, weapon: raygun, gray_goo: true, target: site, home: none}}
  expect: {verdict: illegal, cites: ["3A3h"]}
- id: hf4-fire-bombs-locked
  title: No Home Bernal, no bombs
  move: {ruleset: hf4, action: fire, facts: {player: purple, weapon: amat-bomb, target: site, home: none}}
  expect: {verdict: illegal, cites: ["3A3h"]}
- id: hf4-fire-martyrs-locked
  title: No Home Bernal, no martyrs
  move: {ruleset: hf4, action: fire, facts: {player: purple, weapon: kamikaze, humans_aboard: true, target: site, home: none}}
  expect: {verdict: illegal, cites: ["3A3h"]}
- id: hf4-combat-order-jammers-locked
  title: No Home Bernal, no jammers
  move: {ruleset: hf4, action: combat-order, facts: {player: red, jammers: true, home: none}}
  expect: {verdict: illegal, cites: ["3A3h"]}
- id: hf4-fire-heroism-pays
  title: A heroism chit pays for a dropstone
  move: {ruleset: hf4, action: fire, facts: {player: red, weapon: dropstone, target: site, bribes: 0, heroism_chits: 1}}
  expect: {verdict: legal, cites: ["3B1a"]}
- id: hf4-fire-cargo-zap-no-genocide
  title: Zapping a Bernal's cargo is no genocide
  move: {ruleset: hf4, action: fire, facts: {weapon: raygun, target: anchored-bernal, fire_value: 6, rad_hardness: 3, bernal_card: false, stated_genocide: true}}
  expect: {verdict: illegal, cites: ["3E2m"]}
- id: hf4-fire-survivor-loses-dome
  title: A Bernal that survives the overload can still lose its dome
  move: {ruleset: hf4, action: fire, facts: {weapon: gun, target: anchored-bernal, fire_value: 2, rad_hardness: 8, free_dirtsides: 0, stated_genocide: true}}
  expect: {verdict: legal, cites: ["3E2m"], figures: {genocide: true}}
- id: hf4-fire-pirate-mass-beam
  title: Mass Beam is in doubt in the Age of Piracy
  move: {ruleset: hf4, action: fire, with: [age-of-piracy], facts: {weapon: gun, gun_rad_hardness: 8, mass_beam: true, target: space, bribe_paid: true, stated_dice: 1}}
  expect: {verdict: undecidable, cites: ["3Ad", "3F2"]}
- id: hf4-destroy-dropstone-pirate-starship
  title: A starship Future is in doubt in the Age of Piracy
  move: {ruleset: hf4, action: destroy-dropstone, with: [age-of-piracy], facts: {starship: true}}
  expect: {verdict: undecidable, cites: ["3Ad", "3F2"]}
- id: hf4-use-ability-pirate-et-home
  title: An ET Home Bernal unlocks nothing in the Age of Piracy
  move: {ruleset: hf4, action: use-ability, with: [age-of-piracy], facts: {ability: faction-weapon, politics: peace, home: et-home-bernal}}
  expect: {verdict: illegal, cites: ["3A3h"]}
- id: hf4-move-dropstone-pirate-purple-pays
  title: Purple pays for a strike in the Age of Piracy
  move: {ruleset: hf4, action: move-dropstone, with: [age-of-piracy], facts: {origin: himalia-moonlet, zone: jupiter, player: purple, bribe_paid: false}}
  expect: {verdict: illegal, cites: ["3Ad"], figures: {bribe_cost: 1}}
- id: hf4-move-dropstone-future-wars
  title: No dropstone flies in Modified Future Wars
  move: {ruleset: hf4, action: move-dropstone, with: [modified-future-wars], facts: {origin: himalia-moonlet, zone: jupiter}}
  expect: {verdict: illegal, cites: ["3Ae"]}
- id: hf4-claim-future-future-wars-no-dropstone
  title: Without combat, Footfall needs no dropstone
  move: {ruleset: hf4, action: claim-future, with: [modified-future-wars], facts: {future: footfall, comet_dislodged: false, bribe_paid: false}}
  expect: {verdict: legal, cites: ["3C2"]}
- id: hf4-dislodge-future-needs-comet
  title: A moonlet does not complete New Venus
  move: {ruleset: hf4, action: dislodge, facts: {origin: himalia-moonlet, for_future: true}}
  expect: {verdict: illegal, cites: ["3F2g"]}
- id: hf4-score-honor-counts-chits
  title: The honor Law asks how many chits the glory is
  move: {ruleset: hf4, action: score, facts: {result: independence, active_law: honor, printed_glory: 3, stated_vp: 5}}
  expect: {verdict: needs-facts, cites: ["3G1"], asks: glory_chits}
- id: hf4-score-honor-without-glory
  title: The honor Law gives nothing without glory
  move: {ruleset: hf4, action: score, facts: {result: independence, active_law: honor, claim_disks: 1}}
  expect: {verdict: legal, cites: ["3G1"], figures: {vp: 1}}
- id: hf4-score-modules-off
  title: No stars or elevators score without Modules 1 and 2
  move: {ruleset: hf4, action: score, without: [module-1, module-2], facts: {result: loyalist, factories: [{stock_price: 8, elevator: true}], future_vp: 12}}
  expect: {verdict: legal, cites: ["3G1"], figures: {vp: 9}}
- id: hf4-break-tie-no-gold
  title: No gold breaks a tie without Module 1
  move: {ruleset: hf4, action: break-tie, without: [module-1], facts: {aqua: 2, gold_beads: 1, opponent_aqua: 3}}
  expect: {verdict: legal, cites: ["3G1"], figures: {winner: opponent}}
